"""An iaijutsu duel, played stage by stage."""

from dataclasses import replace

from rollkeep.base import Phrase, checked_between
from rollkeep.combat.character.effects.passing import RollKind
from rollkeep.combat.character.effects.table import CENTER_ON_DAMAGE
from rollkeep.combat.rules.attack_rolls import AttackRoll, Piercing, armor_tn_of, rolls_of_a_plan
from rollkeep.combat.rules.duel import MARGIN_TO_WIN_THE_ASSESSMENT, centered, focus_pool, focus_step
from rollkeep.combat.rules.hits import resolve_attack
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Situation
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import Target
from rollkeep.encounter.state.duel import DuelStage, PlayedDuel
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.events import Challenge, DuelStep
from rollkeep.encounter.tracker.outcomes import Outcome, having_rolled, standing_one, totals_of, with_wounds
from rollkeep.errors import IllegalMoveError

MOST_FREE_RAISES = 30
STAGE_NAMES = {
    DuelStage.ASSESSMENT: Phrase("Assessment"),
    DuelStage.FOCUS: Phrase("Focus"),
    DuelStage.STRIKE: Phrase("Strike"),
    DuelStage.ANSWER: Phrase("Strike"),
}


def after_a_challenge(challenge: Challenge, scene: Scene) -> Scene:
    first, second = (standing_one(scene.fighter(name)).name for name in (challenge.who, challenge.other))
    if first == second:
        raise IllegalMoveError(Phrase("name another fighter as the target"))
    return _at_a_stage(scene, PlayedDuel(first, second, challenge.to_the_death))


def require_a_duel(scene: Scene) -> PlayedDuel:
    if scene.duel is None:
        raise IllegalMoveError(Phrase("no duel is being fought"))
    return scene.duel


def pools_of_a_contest(scene: Scene) -> list[Pool]:
    """Both duellists roll the Assessment, or the Focus."""
    duel = require_a_duel(scene)
    rollers = {name: scene.roller(scene.fighter(name)) for name in duel.names}
    if duel.stage is DuelStage.ASSESSMENT:
        return [each.in_a_contest("assessment") for each in rollers.values()]
    return [focus_pool(centered(each), name == duel.assessment_won_by) for name, each in rollers.items()]


def free_raises_of_the_strike(duel: PlayedDuel) -> int:
    return duel.free_raises if duel.stage is DuelStage.STRIKE else 0


def roll_of_a_strike(scene: Scene, center_on_damage: bool = False, raises_on_damage: int = 0) -> AttackRoll:
    """In a kharmic strike, the second strikes with the wounds of before the first."""
    duel = require_a_duel(scene)
    striker, target = map(scene.fighter, duel.striker_and_target)
    free_raises = free_raises_of_the_strike(duel)
    checked_between(Phrase("the raises on damage"), raises_on_damage, 0, free_raises)
    roller = scene.roller(striker)
    if duel.is_kharmic and duel.stage is DuelStage.ANSWER:
        roller = roller._replace(wounds=duel.wounds_before)
    roller = (
        roller._replace(effects=(*roller.effects, CENTER_ON_DAMAGE)) if center_on_damage else centered(roller)
    )

    situation = Situation(effects=roller.effects, target_effects=scene.effects_on(target))
    (with_the_weapon,) = rolls_of_a_plan(
        striker.character, target.character, Plan(increased_damage=raises_on_damage), situation
    )
    pool, tn = roller.check("strike", armor_tn_of(target.character, situation, Piercing()))
    tn = Target(tn, free_raises=free_raises - raises_on_damage).to_meet(pool)
    return with_the_weapon._replace(pool=pool, tn=tn)


def outcome_of_a_step(step: DuelStep, scene: Scene) -> Outcome:
    duel = require_a_duel(scene)
    if duel.is_striking:
        return _outcome_of_a_strike(step, duel, scene)
    mine, theirs = totals_of(step.dice, needed=2)
    leader, other = duel.names if mine >= theirs else duel.names[::-1]
    margin = abs(mine - theirs)
    if duel.stage is DuelStage.ASSESSMENT:
        winner = leader if margin >= MARGIN_TO_WIN_THE_ASSESSMENT else None
        duel = duel._replace(stage=DuelStage.FOCUS, assessment_won_by=winner)
    else:
        duel = _after_the_focus(duel._replace(first=leader, second=other), margin, scene)
    return Outcome(_at_a_stage(having_rolled(scene, RollKind.ACTION, *duel.names), duel))


def _after_the_focus(duel: PlayedDuel, margin: int, scene: Scene) -> PlayedDuel:
    """A kharmic strike ends a duel to first blood, and nobody wins it. An unskilled Strike has no raises."""
    first = scene.roller(scene.fighter(duel.first))
    steps = margin // focus_step(first)
    is_kharmic = steps == 0
    has_raises = not is_kharmic and not first.in_a_contest("strike").unskilled
    return duel._replace(
        stage=DuelStage.OVER if is_kharmic and not duel.is_to_the_death else DuelStage.STRIKE,
        is_kharmic=is_kharmic,
        free_raises=min(steps - 1, MOST_FREE_RAISES) if has_raises else 0,
        wounds_before=scene.fighter(duel.second).wounds,
    )


def _outcome_of_a_strike(step: DuelStep, duel: PlayedDuel, scene: Scene) -> Outcome:
    striker, target = duel.striker_and_target
    if len(step.dice) != 1:
        totals_of(step.dice, needed=2)
    attack, damage, *_ = (*step.dice, None)
    assert attack is not None
    result = resolve_attack(
        roll_of_a_strike(scene, step.center_on_damage, step.raises_on_damage), attack, damage
    )
    scene = having_rolled(scene, RollKind.ACTION, striker)
    if result.is_a_hit:
        scene = having_rolled(scene, RollKind.DAMAGE, striker)
    if result.is_a_hit and not duel.is_to_the_death:
        duel = duel._replace(stage=DuelStage.OVER, winner=striker)
    else:
        duel = duel._replace(stage=DuelStage.ANSWER if duel.stage is DuelStage.STRIKE else DuelStage.OVER)
    return Outcome(replace(with_wounds(scene, {target: [result.wounds]}), last_duel=duel), (result,))


def _at_a_stage(scene: Scene, duel: PlayedDuel) -> Scene:
    """Each stage is a round of its own for a Void point."""
    for name in duel.names:
        scene = scene.with_fighter(scene.fighter(name), void_round=0)
    return replace(scene, last_duel=duel, last_hits=())
