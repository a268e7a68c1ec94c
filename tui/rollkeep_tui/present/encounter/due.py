"""The rolls that the tracker asks for, in words."""

from collections.abc import Sequence

from rollkeep.combat.rules.contests import Check, chance_to_win
from rollkeep.encounter import Action
from rollkeep.encounter.state.duel import PlayedDuel
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.due import DueRoll, Occasion
from rollkeep.encounter.tracker.duels import free_raises_of_the_strike
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import percent


def title_of(due: Sequence[DueRoll], scene: Scene) -> str:
    if scene.duel:
        return tr("Duel: {stage}", stage=due[0].about)
    if due[0].occasion is Occasion.CONTROL:
        return tr("{name}'s turn, in a grapple", name=due[0].who)
    return tr("Recovery, before round {number}", number=scene.round)


def stakes_in_words(duel: PlayedDuel) -> str:
    first, second = duel.names
    if duel.is_to_the_death:
        return tr("{first} and {second} duel to the death.", first=first, second=second)
    return tr("{first} and {second} duel to first blood.", first=first, second=second)


def due_table(due: Sequence[DueRoll]) -> Table[Action]:
    """In a contest, the chance is that of the higher total."""
    rows = []
    for roll, other in zip(due, reversed(due), strict=True):
        chance = chance_to_win(roll.pool, other.pool) if roll.tn is None else Check(roll.pool, roll.tn).chance
        tn = "" if roll.tn is None else str(roll.tn)
        rows.append((roll.who, say(roll.about), say(roll.pool.thrown), tn, percent(chance, 0)))
    outcome = tr("higher") if due[0].tn is None else tr("chance")
    header = (tr("fighter"), tr("rolls for"), tr("throw"), tr("TN"), outcome)
    return Table[Action](header, rows, labels=2, keys=[None] * len(rows)).without_empty_columns()


def how_to_roll(scene: Scene) -> str:
    if scene.duel is None:
        return tr("t throws, and d takes real dice.")
    return tr("t throws; d takes real dice, a Void point and other choices.")


def free_raises_in_words(scene: Scene) -> str:
    count = free_raises_of_the_strike(scene.duel) if scene.duel else 0
    return (
        tr_counted("{count} free raise lowers the TN.", "{count} free raises lower the TN.", count)
        if count
        else ""
    )


def what_to_throw(roll: DueRoll) -> str:
    if roll.tn is None:
        return say(roll.pool.thrown)
    return tr("{pool} at TN {tn}", pool=roll.pool.thrown, tn=roll.tn)
