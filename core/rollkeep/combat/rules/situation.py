"""All that bears on an attack besides the two sheets and the plan, and which abilities then hold."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, checked_flag, checked_instance, checked_member, quote
from rollkeep.combat.character.abilities import When
from rollkeep.combat.character.character import Character, checked_wounds
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.in_force import InForce, Source
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import WEAPONS
from rollkeep.combat.rules.fear import checked_fear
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
    fear: int = 0  # the Fear whose test the attacker has failed
    full_defense: int | None = None  # the total that the target rolled for it
    target_void: bool = False  # whether the target has spent a Void point on its Armor TN
    bonus: Source | None = None  # what the game master adds to the attack roll

    def spell_of(self, attacker: Character) -> Spell | None:
        return attacker.spells.get(self.weapon or "")

    def armed(self, attacker: Character) -> Character:
        """The attacker takes the weapon of this situation in hand."""
        if self.weapon is None or self.spell_of(attacker):
            return attacker
        return _wielding(attacker, self.weapon)

    def for_the_attacker(self, attacker: Character, stance: Stance, is_first_attack: bool = False) -> InForce:
        return _in_force(self.armed(attacker), stance, self.faster is True, is_first_attack)

    def for_the_target(self, target: Character) -> InForce:
        return _in_force(target, self.target_stance, self.faster is False, False)

    def answered(self, stance: Stance) -> "Situation":
        """This is the situation of the target's next turn, which finds the attacker in this stance."""
        faster = None if self.faster is None else not self.faster
        return Situation(faster=faster, target_stance=stance)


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
) -> Situation:
    """This takes the arguments of `attack`, and raises `RollkeepError` as that does."""
    checked_instance("attacker", attacker, Character)
    wounds = checked_wounds(attacker, wounds)
    checked_instance("target", target, Character)
    stance = checked_member(Phrase("the target's stance"), target_stance, Stance)
    if full_defense is not None:
        if stance is Stance.FULL_ATTACK:
            raise RollkeepError(Phrase("nobody is in two stances at once"))
        stance = Stance.DEFENSE
        full_defense = checked_between("full_defense", full_defense, 0, LARGEST_TN)
    return Situation(
        wounds=wounds,
        weapon=None if weapon is None else _weapon_or_spell(attacker, weapon),
        faster=None if faster is None else checked_flag("faster", faster),
        target_stance=stance,
        fear=checked_fear(attacker, target) if checked_flag("afraid", afraid) else 0,
        full_defense=full_defense,
        target_void=checked_flag("target_void", target_void),
    )


def minds_who_is_faster(fighter: Character) -> bool:
    return any(ability.on and When.FASTER in ability.when for ability in fighter.abilities)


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


@lru_cache(maxsize=64)  # it is asked for every plan, at every wound rank
def _in_force(character: Character, stance: Stance, is_faster: bool, is_first_attack: bool) -> InForce:
    holds = {
        When.ATTACK_STANCE: stance is Stance.ATTACK,
        When.FULL_ATTACK: stance is Stance.FULL_ATTACK,
        When.FASTER: is_faster,
        When.FIRST_ATTACK: is_first_attack,
    }
    return InForce(character, [when for when in When if holds[when]])
