"""The rules of an iaijutsu duel, which the exact odds and a duel that is played both follow."""

from rollkeep.combat.character.abilities import USUAL_FOCUS_STEP
from rollkeep.combat.character.effects.table import CENTER_ON_AN_ACTION
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.rules.contests import Roller
from rollkeep.dice.pool import ExtraDice, Pool

MARGIN_TO_WIN_THE_ASSESSMENT = 10
_DICE_FOR_THE_ASSESSMENT = ExtraDice(rolled=1, kept=1)


def centered(duellist: Roller) -> Roller:
    """Center's bonus goes on the Focus, and again on the Strike or its damage."""
    return duellist._replace(effects=(*duellist.effects, CENTER_ON_AN_ACTION))


def focus_pool(duellist: Roller, has_won_the_assessment: bool) -> Pool:
    pool = duellist.in_a_contest("focus")
    if not has_won_the_assessment:
        return pool
    pool = pool.plus(*_DICE_FOR_THE_ASSESSMENT)
    for source in InForce(duellist.character).sources("assessment_prize"):
        pool = pool.plus(source.rolled, source.kept)
    return pool


def focus_step(duellist: Roller) -> int:
    """With this margin of Focus a duellist strikes first, and each further one gives a free raise."""
    return InForce(duellist.character, effects=duellist.effects).lowest("focus_step", USUAL_FOCUS_STEP)
