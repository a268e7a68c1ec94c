"""All that bears on an attack besides the two sheets and the plan, and which abilities then hold."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, checked_member, quote
from rollkeep.combat.character.abilities import When
from rollkeep.combat.character.character import Character, checked_wounds
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.effects import table
from rollkeep.combat.character.effects.effect import Effect, Effects
from rollkeep.combat.character.effects.passing import with_effects
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import WEAPONS
from rollkeep.combat.rules.fear import checked_fear
from rollkeep.combat.rules.giving import checked_effects, effects_on_the_sheet
from rollkeep.combat.rules.manoeuvres import OtherCalls, checked_manoeuvre
from rollkeep.dice.raises import LARGEST_TN
from rollkeep.errors import RollkeepError


class Stance(StrEnum):
    """Full Attack gives more dice, and a lower Armor TN. Defense raises it, and allows only spells."""

    ATTACK = "attack"
    FULL_ATTACK = "full_attack"
    DEFENSE = "defense"


class Situation(NamedTuple):
    """A situation is seen by the attacker. `checked_situation` makes one from what a user gives."""

    wounds: int = 0
    weapon: str | None = None  # the key of a weapon or a spell; None for the weapon in hand
    faster: bool | None = None  # None if neither is
    target_stance: Stance = Stance.ATTACK
    effects: Effects = ()
    target_effects: Effects = ()
    other_calls: OtherCalls = OtherCalls()

    def spell_of(self, attacker: Character) -> Spell | None:
        return attacker.spells.get(self.weapon or "")

    def armed(self, attacker: Character) -> Character:
        """The attacker takes the weapon of this situation in hand."""
        if self.weapon is None or self.spell_of(attacker):
            return attacker
        return _wielding(attacker, self.weapon)

    def for_the_attacker(self, attacker: Character, stance: Stance, is_first_attack: bool = False) -> InForce:
        return _in_force(self.armed(attacker), stance, self.faster is True, is_first_attack, self.effects)

    def for_the_target(self, target: Character) -> InForce:
        return _in_force(target, self.target_stance, self.faster is False, False, self.target_effects)

    @property
    def is_the_target_mounted(self) -> bool:
        return any("mounted" in effect.changes for effect in self.target_effects)

    def answered(self, stance: Stance) -> "Situation":
        """This is the situation of the target's next turn, which finds the attacker in this stance."""
        faster = None if self.faster is None else not self.faster
        return Situation(
            faster=faster, target_stance=stance, effects=self.target_effects, target_effects=self.effects
        )


def checked_situation(
    attacker: Character,
    target: Character,
    wounds: int = 0,
    *,
    weapon: str | None = None,
    faster: bool | None = None,
    target_stance: str = "attack",
    afraid: bool = False,
    full_defense: int | None = None,
    target_void: bool = False,
    conditions: Iterable[Effect | str] = (),
    target_conditions: Iterable[Effect | str] = (),
    manoeuvre: str | None = None,
) -> Situation:
    """This takes the arguments of `attack`, and raises `RollkeepError` as that does."""
    checked_instance("attacker", attacker, Character)
    wounds = checked_wounds(attacker, wounds)
    checked_instance("target", target, Character)
    stance = checked_member(Phrase("the target's stance"), target_stance, Stance)
    effects = with_effects(effects_on_the_sheet(attacker), *checked_effects(attacker, conditions))
    target_effects = with_effects(effects_on_the_sheet(target), *checked_effects(target, target_conditions))
    if checked_flag("afraid", afraid):
        effects += table.afraid(checked_fear(attacker, target))
    if checked_flag("target_void", target_void):
        target_effects += (table.VOID_ON_ARMOR_TN,)
    if full_defense is not None:
        if stance is Stance.FULL_ATTACK:
            raise RollkeepError(Phrase("nobody is in two stances at once"))
        stance = Stance.DEFENSE
        target_effects += (
            table.in_full_defense(checked_between("full_defense", full_defense, 0, LARGEST_TN)),
        )
    return Situation(
        wounds=wounds,
        weapon=None if weapon is None else _weapon_or_spell(attacker, weapon),
        faster=None if faster is None else checked_flag("faster", faster),
        target_stance=stance,
        effects=effects,
        target_effects=target_effects,
        other_calls=OtherCalls.on(target, checked_manoeuvre(manoeuvre)),
    )


def minds(when: When, fighter: Character, effects: Effects = ()) -> bool:
    """This says whether any ability or effect of the fighter asks this."""
    abilities = (*fighter.switchable, *(effect.ability for effect in effects))
    return any(ability.on and when in ability.when for ability in abilities)


def _weapon_or_spell(attacker: Character, typed: str) -> str:
    own = [*attacker.weapons, *attacker.spells]
    advice = Phrase("name one of the sheet's weapons or spells, or a weapon of the game")
    key = resolve_name(Phrase("the weapon"), typed, [*own, *WEAPONS], advice)
    spell = attacker.spells.get(key)
    if spell and not spell.damage:
        raise RollkeepError(
            Phrase("the spell {name} deals no damage, so it is no attack", name=quote(spell.name))
        )
    return key


_wielding = lru_cache(maxsize=16)(wielding)


@lru_cache(maxsize=512)  # it is asked for every plan, at every wound rank
def _in_force(
    character: Character, stance: Stance, is_faster: bool, is_first_attack: bool, effects: Effects
) -> InForce:
    holds = {
        When.ATTACK_STANCE: stance is Stance.ATTACK,
        When.FULL_ATTACK: stance is Stance.FULL_ATTACK,
        When.FASTER: is_faster,
        When.FIRST_ATTACK: is_first_attack,
    }
    return InForce(character, [when for when, is_so in holds.items() if is_so], effects)
