"""An attack or a spell in a turn: what it throws, and what its dice do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.effect import Effects, Until
from rollkeep.combat.character.effects.passing import RollKind, after_a_roll, without
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import WEAPONS
from rollkeep.combat.rules.attack_rolls import AttackRoll, attacks_in_a_turn, rolls_of_a_plan
from rollkeep.combat.rules.contests import ROLL_OF_A_MANOEUVRE, Check, check_to_resist, resists
from rollkeep.combat.rules.hits import (
    AttackResult,
    Dice,
    is_a_hit,
    next_roll,
    resolve_attack,
    total_of,
    wounds_healed,
)
from rollkeep.combat.rules.manoeuvres import Manoeuvre
from rollkeep.combat.rules.plans import Plan, as_a_casting
from rollkeep.combat.rules.restrictions import is_free_to_draw
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import CombatMove
from rollkeep.encounter.state.scene import Scene, Turn
from rollkeep.encounter.tracker.events import Action, Strike
from rollkeep.encounter.tracker.outcomes import (
    Outcome,
    actor_in,
    gaining,
    having_rolled,
    less_a_void_point,
    passing,
    totals_of,
    wins_the_contest,
    with_wounds,
)
from rollkeep.encounter.tracker.turns import attacks_left
from rollkeep.errors import IllegalMoveError


class DeclaredAction(NamedTuple):
    """A declared action is worked out in a scene: it has its actor, targets and rolls, but no dice."""

    scene: Scene
    actor: Fighter
    struck: list[Fighter]  # the target, and then any others of a spell
    plan: Plan
    situation: Situation
    rolls: list[AttackRoll]

    @classmethod
    def of(cls, action: Action, scene: Scene) -> "DeclaredAction":
        """An action that makes no sense raises `RollkeepError`. One that the rules forbid is taken."""
        actor = actor_in(scene)
        named = [scene.present_fighter(name) for name in (action.target, *action.others)]
        struck = list({each.name: each for each in named}.values())
        weapon = weapon_or_spell_of(actor, action.weapon)
        situation = scene.situation_of(actor, struck[0], weapon, action.manoeuvre, action.other_raises)
        plan = action.plan
        if situation.spell_of(actor.character) and action.manoeuvre:
            raise IllegalMoveError(Phrase("a spell calls no manoeuvre"))
        if situation.spell_of(actor.character):
            plan = as_a_casting(plan)
        elif plan.stance is Stance.DEFENSE:
            raise IllegalMoveError(Phrase("nobody attacks in the Defense stance"))
        elif action.others:
            raise IllegalMoveError(Phrase("only a spell has several targets"))
        is_the_first = scene.require_turn().attacks_made == 0
        rolls = rolls_of_a_plan(actor.character, struck[0].character, plan, situation, is_the_first)
        return cls(scene, actor, struck, plan, situation, rolls)

    @property
    def target(self) -> Fighter:
        return self.struck[0]

    @property
    def spell(self) -> Spell | None:
        return self.situation.spell_of(self.actor.character)

    @property
    def deals_damage(self) -> bool:
        return self.spell is None or self.spell.damage is not None

    @property
    def heals(self) -> bool:
        return self.spell is not None and self.spell.heal

    @property
    def attacks(self) -> int:
        """The actor makes so many attacks in the whole turn."""
        return attacks_in_a_turn(self.actor.character, self.plan.stance, self.situation)

    @property
    def move(self) -> CombatMove:
        spell = self.situation.weapon if self.spell else None
        return CombatMove(self.plan, spell, other_calls=self.situation.other_calls)

    @property
    def manoeuvre(self) -> Manoeuvre | None:
        return self.situation.other_calls.manoeuvre

    @property
    def effects_given(self) -> Effects:
        return self.move.effects_given(self.actor.character)

    @property
    def contest(self) -> list[tuple[Fighter, Check]]:
        """These rolls follow a hit, with the wounds of before it. A TN of 0 stands for the first total."""
        actor = self.scene.roller(self.actor)
        actor = actor._replace(effects=after_a_roll(actor.effects, RollKind.ACTION))
        if self.manoeuvre:
            rollers = ((self.actor, actor), (self.target, self.scene.roller(self.target)))
            return [(fighter, Check(each.in_a_contest(ROLL_OF_A_MANOEUVRE), 0)) for fighter, each in rollers]
        spell = self.spell
        if spell is None or spell.resist is None:
            return []
        of_the_targets = [(each, check_to_resist(spell, self.scene.roller(each))) for each in self.struck]
        if isinstance(spell.resist, int):
            return of_the_targets
        return [(self.actor, Check(actor.in_a_contest(spell.resist), 0)), *of_the_targets]

    def losers_of(self, dice: Sequence[Dice]) -> list[Fighter]:
        """These targets get the effects. This raises `IllegalMoveError` for too few dice, or too many."""
        contest = self.contest
        totals = totals_of(dice, needed=len(contest))
        if not contest:
            return self.struck
        if self.manoeuvre:
            return self.struck if wins_the_contest(dice) else []
        is_opposed = len(contest) > len(self.struck)
        return [
            target
            for (target, check), total in list(zip(contest, totals, strict=True))[-len(self.struck) :]
            if not resists(total, totals[0] if is_opposed else check.tn)
        ]

    def results(self, dice: Sequence[Dice]) -> list[AttackResult]:
        """These are for the first target. This raises `IllegalMoveError` for too few dice, or too many."""
        most = 2 * len(self.rolls) if self.deals_damage else 1
        if len(dice) > most:
            raise IllegalMoveError(
                Phrase.counted("this takes {count} total at most", "this takes {count} totals at most", most)
            )
        coming = iter(dice)
        results: list[AttackResult] = []
        while attack_roll := next_roll(self.rolls, results, self.target.wounds_to_drop):
            attack = next(coming, None)
            if attack is None:
                missing = (
                    Phrase("give the total of the Extra Attack too") if results else Phrase("give a total")
                )
                raise IllegalMoveError(missing)
            results.append(self._result_of(attack_roll, attack, next(coming, None)))
        return results

    def wounds_of_another(self, other: Fighter, result: AttackResult) -> int:
        """A spell's one damage roll meets the reduction of each of its targets."""
        situation = self.scene.situation_of(self.actor, other, self.situation.weapon)
        (attack_roll,) = rolls_of_a_plan(self.actor.character, other.character, self.plan, situation)
        return 0 if result.damage is None else attack_roll.protection.wounds(total_of(result.damage))

    def _result_of(self, attack_roll: AttackRoll, attack: Dice, damage: Dice | None) -> AttackResult:
        if self.deals_damage:
            return resolve_attack(attack_roll, attack, damage)
        if self.heals and is_a_hit(total_of(attack), attack_roll.tn):
            healed = wounds_healed(total_of(attack), attack_roll.tn, self.target.wounds)
            return AttackResult(attack_roll.tn, attack, wounds=-healed)
        return AttackResult(attack_roll.tn, attack)


def outcome_of_a_strike(strike: Strike, scene: Scene) -> Outcome:
    declared = DeclaredAction.of(strike.action, scene)
    results = declared.results(strike.dice)
    first = results[0]
    after = _after_a_try(declared)
    if first.damage is not None:
        after = having_rolled(after, RollKind.DAMAGE, declared.actor.name)
    if declared.spell is None:
        after = with_its_armor_tn_counted(after, declared.target.name)
    wounds = {declared.target.name: [result.wounds for result in results]}
    wounds |= {other.name: [declared.wounds_of_another(other, first)] for other in declared.struck[1:]}
    after = with_wounds(after, wounds)
    if first.is_a_hit and declared.effects_given:
        after = _with_the_effects(declared, strike.contest, after)
    return Outcome(after, tuple(results))


def with_its_armor_tn_counted(scene: Scene, name: str) -> Scene:
    """Round 1's stance is open only until the fighter is attacked."""
    target = scene.fighter(name)
    return (
        scene.with_fighter(target, has_declared_a_stance=True)
        if scene.may_declare_a_stance(target)
        else scene
    )


def turn_after_drawing(turn: Turn, actor: Fighter, situation: Situation) -> Turn:
    """An attack with another weapon first draws it, which is a simple action unless it is free."""
    armed = situation.for_the_attacker(actor.character, Stance.ATTACK)
    if armed.weapon.key == actor.character.weapon or is_free_to_draw(armed):
        return turn
    return turn._replace(simple_actions=turn.simple_actions + 1)


def _after_a_try(declared: DeclaredAction) -> Scene:
    """Whatever its dice say, an action changes the stance, the weapon, Void, a slot and the turn."""
    scene = declared.scene
    actor = declared.actor
    turn = turn_after_drawing(scene.require_turn(), actor, declared.situation)
    armed = declared.situation.armed(actor.character)
    if armed.weapon == "unarmed" and scene.cannot_use_its_weapon(actor):  # which it is still to take up again
        armed = actor.character
    if declared.plan.void:
        actor = less_a_void_point(actor, scene)
    if declared.spell:
        actor = replace(actor, rings_cast=(*actor.rings_cast, declared.spell.ring))
    scene = scene.with_fighter(actor, character=armed, stance=declared.plan.stance)
    scene = passing(scene, actor.name, without, Until.NEW_STANCE)
    scene = having_rolled(scene, RollKind.ACTION, actor.name)

    turn = turn._replace(is_stance_settled=True, attacks_made=turn.attacks_made + 1, last_plan=declared.plan)
    return replace(scene, turn_begun=turn._replace(is_spent=attacks_left(turn, declared.attacks) < 1))


def _with_the_effects(declared: DeclaredAction, contest: Sequence[Dice], scene: Scene) -> Scene:
    """The contest may be left out if the blow has put all its targets Down."""
    if declared.contest and not contest:
        if all(scene.fighter(each.name).is_down for each in declared.struck):
            return scene
        raise IllegalMoveError(Phrase("that hits, so give the totals of the contest too"))
    losers = declared.losers_of(contest)
    scene = having_rolled(scene, RollKind.TEST, *(fighter.name for fighter, _ in declared.contest))
    for loser in losers:
        scene = gaining(scene, loser.name, *declared.effects_given)
    return scene


def weapon_or_spell_of(actor: Fighter, weapon: str | None) -> str | None:
    """An action's name for it gives its key. This raises `RollkeepError` for a name that is unknown."""
    if weapon is None:
        return None
    known = [*actor.character.weapons, *actor.character.spells, *WEAPONS]
    return resolve_name(Phrase("the weapon"), weapon, known)
