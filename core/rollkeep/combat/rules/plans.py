"""What a fighter may choose in a turn."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, checked_member, quote
from rollkeep.combat.character.abilities import USUAL_FEINT_COST
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.rules.restrictions import CASTING, attacking_in, objection_of_an_effect
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.errors import RollkeepError

_RAISES_FOR_AN_EXTRA_ATTACK = 5
_MOST_DICE_BOUGHT = 30
_MOST_FREE_RAISES = 20  # with those of effects
_NO_OR_YES = (False, True)
_CASTING = Phrase("Casting")

STANCE_NAMES = {
    Stance.ATTACK: Phrase("Attack"),
    Stance.FULL_ATTACK: Phrase("Full Attack"),
    Stance.DEFENSE: Phrase("Defense"),
}


class Plan(NamedTuple):
    """A plan is a stance, the manoeuvres called, and whether a Void point is spent on the attack roll.

    A spell is cast in the Defense stance, and its `increased_damage` is the dice bought with raises.
    """

    stance: Stance = Stance.ATTACK
    increased_damage: int = 0
    feint: bool = False
    extra_attack: bool = False
    void: bool = False

    @property
    def raises(self) -> int:
        """The manoeuvres take so many raises, called or free, unless an ability or a spell changes that."""
        return _raises_for_manoeuvres(self, USUAL_FEINT_COST)


class Tactics(StrEnum):
    """Plain tactics always attack with no manoeuvre. The best choose whatever wins most often."""

    PLAIN = "plain"
    BEST = "best"


class Matchup(NamedTuple):
    """A matchup is the tactics of the first fighter, and those of the second."""

    mine: Tactics
    theirs: Tactics

    @classmethod
    def of(cls, mine: str, theirs: str) -> "Matchup":
        """This raises `RollkeepError` for unknown tactics."""
        what = Phrase("tactics")
        return cls(checked_member(what, mine, Tactics), checked_member(what, theirs, Tactics))


def checked_plan(given: Plan) -> Plan:
    """This raises `RollkeepError` for a field of the wrong kind. Whether the rules allow it is not asked."""
    plan = checked_instance("plan", given, Plan)
    return plan._replace(
        stance=checked_member("stance", plan.stance, Stance),
        increased_damage=checked_between("increased_damage", plan.increased_damage, 0, _MOST_DICE_BOUGHT),
        feint=checked_flag("feint", plan.feint),
        extra_attack=checked_flag("extra_attack", plan.extra_attack),
        void=checked_flag("void", plan.void),
    )


def as_a_casting(plan: Plan) -> Plan:
    """A spell is cast in the Defense stance, with no Feint and no Extra Attack."""
    return plan._replace(stance=Stance.DEFENSE, feint=False, extra_attack=False)


def legal_plans(attacker: Character, situation: Situation) -> Iterator[Plan]:
    """The plainest legal plan comes first. A spell that is too slow for a turn raises `RollkeepError`."""
    spell = situation.spell_of(attacker)
    if spell is None:
        return _plans_for_a_weapon(attacker, situation)
    if situation.other_calls.manoeuvre or objection_to_a_stance(Stance.DEFENSE, attacker, situation):
        return iter(())
    return _plans_for_a_spell(attacker, spell)


def objection_to_a_stance(stance: Stance, attacker: Character, situation: Situation) -> Phrase | None:
    """This says which effect forbids the spell of this situation, or its weapon in this stance."""
    if not situation.effects:
        return None
    needed = CASTING if situation.spell_of(attacker) else attacking_in(stance)
    return objection_of_an_effect(situation.for_the_attacker(attacker, stance), *needed)


def is_within_the_raises(plan: Plan, attacker: Character, situation: Situation) -> bool:
    """This says whether the attacker may call all that the plan needs, with any free raises."""
    if spell := situation.spell_of(attacker):
        can_buy_the_dice = not plan.increased_damage or spell.raises_per_die is not None
        return can_buy_the_dice and raises_for(plan, attacker, situation) <= raise_limit(attacker)
    most_raises = _most_raises(situation.for_the_attacker(attacker, plan.stance))
    return raises_for(plan, attacker, situation) <= most_raises


def plans_under(tactics: str, fighter: Character, situation: Situation) -> list[Plan]:
    """A whole fight has only these plans: Void is kept for wounds, and no attack is extra."""
    if tactics == Tactics.PLAIN:
        return [Plan()]
    return [plan for plan in legal_plans(fighter, situation) if not plan.extra_attack and not plan.void]


def words_for(plan: Plan, spell: str = _CASTING) -> tuple[str, ...]:
    """The stance or the spell comes first, and then all else that is called."""
    is_a_spell = plan.stance is Stance.DEFENSE
    words = [spell if is_a_spell else STANCE_NAMES[plan.stance]]
    if plan.increased_damage:
        words.append(Phrase("+{count}k0 damage", count=plan.increased_damage))
    if plan.feint:
        words.append(Phrase("Feint"))
    if plan.extra_attack:
        words.append(Phrase("Extra Attack"))
    if plan.void:
        words.append(Phrase("Void"))
    return tuple(words)


def stances_of(plans: list[Plan]) -> list[Stance]:
    """Each stance comes once, in the order of the plans."""
    return list(dict.fromkeys(plan.stance for plan in plans))


def raises_for(plan: Plan, attacker: Character, situation: Situation) -> int:
    """This attacker needs so many raises for the plan, called or free."""
    if spell := situation.spell_of(attacker):
        return spell.raises_for(plan.increased_damage) + situation.other_calls.raises
    in_force = situation.for_the_attacker(attacker, plan.stance)
    of_the_plan = _raises_for_manoeuvres(plan, in_force.lowest("feint_cost", USUAL_FEINT_COST))
    return of_the_plan + situation.other_calls.raises_for(in_force)


def free_raises(in_force: InForce) -> int:
    """An attack with a weapon has so many free raises."""
    return max(0, min(in_force.character.free_raises + in_force.total("free_raises"), _MOST_FREE_RAISES))


def raise_limit(character: CharacterFields) -> int:
    """A character may call as many raises as their Void Ring, or as their lowest trait if they have none."""
    return character.void or min(character.traits.values())


def can_cast_in_a_turn(caster: Character, spell: Spell) -> bool:
    return spell.raises_for(dice_bought=0) <= raise_limit(caster)


def can_hurt_with(caster: Character, spell: Spell) -> bool:
    """A spell for the Tainted alone waits for its switch, which has its name."""
    return not spell.tainted_only or any(each.on and each.name == spell.name for each in caster.granted)


def _raises_for_manoeuvres(plan: Plan, feint_cost: int) -> int:
    raises = plan.increased_damage
    if plan.feint:
        raises += feint_cost
    if plan.extra_attack:
        raises += _RAISES_FOR_AN_EXTRA_ATTACK
    return raises


def _plans_for_a_weapon(attacker: Character, situation: Situation) -> Iterator[Plan]:
    stances = [Stance.ATTACK]
    if not situation.armed(attacker).profile.ranged:
        stances.append(Stance.FULL_ATTACK)
    stances = [stance for stance in stances if not objection_to_a_stance(stance, attacker, situation)]
    most_raises_in = {
        stance: _most_raises(situation.for_the_attacker(attacker, stance)) for stance in stances
    }
    for void, extra_attack, stance, feint in product(_voids(attacker), _NO_OR_YES, stances, _NO_OR_YES):
        most_raises = most_raises_in[stance]
        for increased_damage in range(most_raises + 1):
            plan = Plan(stance, increased_damage, feint, extra_attack, void)
            if raises_for(plan, attacker, situation) <= most_raises:
                yield plan


def _plans_for_a_spell(caster: Character, spell: Spell) -> Iterator[Plan]:
    if not can_hurt_with(caster, spell):
        raise RollkeepError(
            Phrase("{spell} hurts only the Tainted: against those, switch it on", spell=quote(spell.name))
        )
    if not can_cast_in_a_turn(caster, spell):
        raise RollkeepError(
            Phrase(
                "{name} cannot cast {spell} in one turn: raises needed, {raises}; limit, {limit}",
                name=caster.name,
                spell=quote(spell.name),
                raises=spell.raises_for(dice_bought=0),
                limit=raise_limit(caster),
            )
        )
    spare_raises = raise_limit(caster) - spell.raises_for(dice_bought=0)
    most_dice = spare_raises // spell.raises_per_die if spell.raises_per_die else 0
    for void, dice_bought in product(_voids(caster), range(most_dice + 1)):
        yield Plan(Stance.DEFENSE, increased_damage=dice_bought, void=void)


def _voids(attacker: Character) -> tuple[bool, ...]:
    return _NO_OR_YES if attacker.profile.void_points else (False,)


def _most_raises(in_force: InForce) -> int:
    """This counts the called and the free raises together."""
    pool = recipe(in_force, "attack").pool
    if pool.unskilled:
        return 0
    # A pool of 7th Sea has no limit of its own, but the plans must end somewhere.
    return raise_limit(in_force.character) + free_raises(in_force)
