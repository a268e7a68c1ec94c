"""The attacks and spells of a turn: which the rules allow, what each throws, and what its dice do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.in_hand import weapons_at_hand
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import WEAPONS
from rollkeep.combat.rules.attack_rolls import AttackRoll, attacks_in_a_turn, rolls_of_a_plan
from rollkeep.combat.rules.hits import (
    AttackResult,
    Dice,
    is_a_hit,
    next_roll,
    resolve_attack,
    total_of,
    wounds_healed,
)
from rollkeep.combat.rules.plans import Plan, as_a_casting, is_within_the_raises, legal_plans
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.events import Action
from rollkeep.errors import IllegalMoveError


class DeclaredAction(NamedTuple):
    """A declared action is worked out in a scene: it has its actor, its target and its rolls, but no dice."""

    actor: Fighter
    target: Fighter
    plan: Plan
    situation: Situation
    rolls: list[AttackRoll]

    @classmethod
    def of(cls, action: Action, scene: Scene) -> "DeclaredAction":
        """An action that makes no sense raises `RollkeepError`. One that the rules forbid is taken."""
        turn = scene.require_turn()
        actor = scene.fighter(turn.who)
        if not actor.is_standing:
            raise IllegalMoveError(Phrase("{name} is out of the fight", name=actor.name))
        target = scene.present_fighter(action.target)
        situation = _situation(actor, target, weapon_or_spell_of(actor, action.weapon), scene)
        plan = action.plan
        if situation.spell_of(actor.character):
            plan = as_a_casting(plan)
        elif plan.stance is Stance.DEFENSE:
            raise IllegalMoveError(Phrase("nobody attacks in the Defense stance"))
        rolls = rolls_of_a_plan(actor.character, target.character, plan, situation, turn.attacks_made == 0)
        return cls(actor, target, plan, situation, rolls)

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

    def results(self, dice: Sequence[Dice]) -> list[AttackResult]:
        """This raises `IllegalMoveError` if there are too few dice, or too many."""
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

    def _result_of(self, attack_roll: AttackRoll, attack: Dice, damage: Dice | None) -> AttackResult:
        if self.deals_damage:
            return resolve_attack(attack_roll, attack, damage)
        if self.heals and is_a_hit(total_of(attack), attack_roll.tn):
            healed = wounds_healed(total_of(attack), attack_roll.tn, self.target.wounds)
            return AttackResult(attack_roll.tn, attack, wounds=-healed)
        return AttackResult(attack_roll.tn, attack)


def legal_actions(scene: Scene) -> list[Action]:
    return [action for target in scene.line_up for action in legal_actions_on(target, scene)]


def legal_actions_on(target: Fighter, scene: Scene) -> Iterator[Action]:
    """The weapon in hand comes first, and the plainest of its plans."""
    for actions in actions_by_weapon(target, scene).values():
        yield from actions


def actions_by_weapon(target: Fighter, scene: Scene) -> dict[str | None, Iterator[Action]]:
    """The weapon in hand is None. There may be thousands of actions, so each is made only when asked for."""
    turn = scene.turn
    if turn is None:
        return {}
    actor = scene.fighter(turn.who)
    holds_its_stance = scene.holds_its_stance(actor)
    if not scene.is_to_act(actor) or (holds_its_stance and actor.full_defense is not None):
        return {}

    def actions_with(weapon: str | None) -> Iterator[Action]:
        situation = _situation(actor, target, weapon, scene)
        if not _reaches(actor, target, situation, scene):
            return
        for plan in legal_plans(actor.character, situation):
            keeps_the_stance = not holds_its_stance or plan.stance is actor.stance
            has_the_void = not plan.void or actor.may_spend_void(scene.round)
            if keeps_the_stance and has_the_void:
                yield Action(target.name, plan, weapon)

    return {weapon: actions_with(weapon) for weapon in _weapons_and_spells(actor, target, turn.attacks_made)}


def objection_to(action: Action, scene: Scene) -> Phrase | None:
    """This says why the rules do not allow an action, which the game master may still play."""
    turn = scene.require_turn()
    actor = scene.fighter(turn.who)
    name = actor.name
    if turn.is_spent:
        return Phrase("{name} has acted already", name=name)
    if action.is_a_defence:
        return _objection_to_the_stance(Stance.DEFENSE, action.full_defense, actor, scene)
    declared = DeclaredAction.of(action, scene)
    if turn.attacks_made and action.weapon:
        return Phrase("a turn keeps one weapon")
    if declared.spell and not actor.slots_for(declared.spell):
        return Phrase("{name} has no slot left for that spell", name=name)
    if not is_within_the_raises(declared.plan, actor.character, declared.situation):
        return Phrase("that takes more raises than {name} may call", name=name)
    if declared.plan.void and not actor.may_spend_void(scene.round):
        return Phrase("{name} has spent a Void point this round", name=name)
    if not _reaches(actor, declared.target, declared.situation, scene):
        return Phrase("no melee attack reaches one who hangs back, or comes from one")
    return _objection_to_the_stance(declared.plan.stance, False, actor, scene)


def _objection_to_the_stance(
    stance: Stance, is_full_defense: bool, actor: Fighter, scene: Scene
) -> Phrase | None:
    is_its_stance = stance is actor.stance and is_full_defense == (actor.full_defense is not None)
    if is_its_stance or not scene.holds_its_stance(actor):
        return None
    return Phrase("{name} has taken another stance for this round", name=actor.name)


def _reaches(actor: Fighter, target: Fighter, situation: Situation, scene: Scene) -> bool:
    """Only a spell or a ranged weapon reaches a fighter who is covered, or from one."""
    if situation.spell_of(actor.character) or situation.armed(actor.character).profile.ranged:
        return True
    return not scene.is_covered(actor) and not scene.is_covered(target)


def _weapons_and_spells(actor: Fighter, target: Fighter, attacks_made: int) -> list[str | None]:
    """Nobody attacks the fallen, or heals the dead. Any other spell is cast on its caster."""
    is_an_enemy = target.side is not actor.side and target.is_standing
    can_be_healed = (
        target.side is actor.side and target.wounds > 0 and not target.is_dead and not target.has_left
    )
    found: list[str | None] = [None] if is_an_enemy else []
    if attacks_made:
        return found
    if is_an_enemy:
        _, *others = weapons_at_hand(actor.character)
        found += others
    for key, spell in actor.character.spells.items():
        if spell.damage:
            suits_the_target = is_an_enemy
        elif spell.heal:
            suits_the_target = can_be_healed
        else:
            suits_the_target = target.name == actor.name
        if suits_the_target and actor.can_cast(spell):
            found.append(key)
    return found


def _situation(actor: Fighter, target: Fighter, weapon: str | None, scene: Scene) -> Situation:
    faster = scene.is_faster(actor, target)
    return target.as_the_target_of(
        Situation(actor.wounds, weapon, faster, fear=scene.fear_of(actor), bonus=actor.bonus)
    )


def weapon_or_spell_of(actor: Fighter, weapon: str | None) -> str | None:
    """An action's name for it gives its key. This raises `RollkeepError` for a name that is unknown."""
    if weapon is None:
        return None
    known = [*actor.character.weapons, *actor.character.spells, *WEAPONS]
    return resolve_name(Phrase("the weapon"), weapon, known)
