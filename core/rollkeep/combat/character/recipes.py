"""How each of a character's pools is put together, source by source."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.in_force import InForce, Source
from rollkeep.combat.character.roll_names import roll_asked_of, skill_and_trait_of
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.gamedata.spelling import NameRead, read_name
from rollkeep.combat.gamedata.tables import (
    COMBAT_ROLLS,
    DUEL_ROLLS,
    HINDRANCE,
    NAMES,
    TRAITS_AND_RINGS,
    WEAPONS,
    shown_name,
)
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.pool import MOST_ASKED, Pool, as_the_rules_allow

_FINAL = Phrase("the sheet")
_ARMORS_HINDRANCE = Source(Phrase("Armor"), bonus=HINDRANCE)
_KNOWN_SUBJECTS = (*WEAPONS, *DUEL_ROLLS)
_OTHER_SUBJECTS = {"martial_arts": "unarmed", "arts_martiaux": "unarmed"}
_EXPLODING = Pool(1, 1)
_ON_A_TEST = ("every_roll", "checks")
_ON_AN_ACTION = (*_ON_A_TEST, "actions")
ON_ANY_DAMAGE = ("every_roll", "every_damage")


class Recipe(NamedTuple):
    """A recipe is a pool as the sum of its sources. `model` has all else, such as how the dice explode."""

    sources: tuple[Source, ...]
    model: Pool = _EXPLODING

    @classmethod
    def final(cls, pool: Pool, name: str = _FINAL) -> "Recipe":
        return cls((Source(name, pool.rolled, pool.kept, pool.bonus),), pool)

    @property
    def pool(self) -> Pool:
        """However much is taken off, one die is left."""
        return replace(
            self.model,
            rolled=_within_a_pool(sum(source.rolled for source in self.sources)),
            kept=_within_a_pool(sum(source.kept for source in self.sources)),
            bonus=sum(source.bonus for source in self.sources),
        )

    def plus(self, sources: Iterable[Source]) -> "Recipe":
        """Sources that add nothing are left out."""
        added = [source for source in sources if source.rolled or source.kept or source.bonus]
        return Recipe((*self.sources, *added), self.model)


def _within_a_pool(dice: int) -> int:
    return max(1, min(dice, MOST_ASKED))


def recipe(in_force: InForce, roll: str) -> Recipe:
    """This takes any roll that `Character.pool` takes, and raises `RollkeepError` as that does."""
    character = in_force.character
    key = roll_asked_of(character, roll).key
    if key in character.spells:
        return _casting(in_force, character.spells[key])

    if final := final_pool(in_force, roll):
        base = Recipe.final(as_the_rules_allow(final))
    elif key == "damage":
        base = _damage(in_force)
    elif key == "initiative":
        base = Recipe((_trait_dice(in_force, "reflexes"), Source(NAMES["rank"], rolled=character.rank)))
    else:
        base = _skill_roll(in_force, roll)

    if key == "damage" and base.model.reroll:
        threshold = in_force.lowest("damage_explodes", base.model.reroll)
        base = base._replace(model=replace(base.model, reroll=threshold))
    return base.plus(_from_abilities(in_force, key) + in_force.sources(*_changes_of_effects(in_force, key)))


def full_defense_recipe(in_force: InForce) -> Recipe:
    """Armor's drawback is really on a roll's TN, and this roll has none."""
    sources, model = recipe(in_force, "defense/reflexes")
    return Recipe(tuple(source for source in sources if source is not _ARMORS_HINDRANCE), model)


def final_pool(in_force: InForce, roll: str) -> Pool | None:
    """A pool is final if the sheet gives it for this roll. One that is derived gives None."""
    key = roll_asked_of(in_force.character, roll).key
    if key == "attack":
        return in_force.weapon.attack
    if key == "damage":
        return in_force.weapon.damage
    return in_force.character.rolls.get(key)


def spell_damage(in_force: InForce, spell: Spell) -> Recipe:
    """No ability adds to a spell's damage."""
    if isinstance(spell.damage, Pool):
        base = Recipe.final(spell.damage, spell.name)
    else:
        base = Recipe((_trait_dice(in_force, spell.ring),))
    return base.plus(in_force.sources(*ON_ANY_DAMAGE))


def _changes_of_effects(in_force: InForce, key: str) -> tuple[str, ...]:
    """These changes of an effect bear on the roll, besides those that an ability can have."""
    if key == "attack":
        return (*_ON_AN_ACTION, "ranged_attack" if in_force.weapon.ranged else "melee_attack")
    if key == "damage":
        return ON_ANY_DAMAGE
    if key == "initiative":
        return ("every_roll",)
    return _ON_A_TEST if key in TRAITS_AND_RINGS else _ON_AN_ACTION


def _from_abilities(in_force: InForce, key: str) -> list[Source]:
    if key == "attack":  # which is also a roll of the weapon's skill
        return in_force.sources(key) + in_force.sources_for_skill(in_force.weapon.skill)
    if key == "damage":
        kept = [Source(each.name, kept=each.bonus) for each in in_force.sources("damage_kept")]
        return in_force.sources(key) + kept
    if key in COMBAT_ROLLS:
        return in_force.sources(key)
    skill, _, _ = key.partition("/")
    return in_force.sources_for_skill(sheet_key(skill))


def _trait_dice(in_force: InForce, trait: str) -> Source:
    dice = max(1, in_force.character.trait(trait))  # a trait of 0 still throws a die
    return Source(NAMES[trait], rolled=dice, kept=dice)


def _skill_roll(in_force: InForce, roll: str) -> Recipe:
    """The roll may also be that of a trait alone."""
    character = in_force.character
    skill_name, trait = skill_and_trait_of(character, roll)
    of_the_trait = (_trait_dice(in_force, trait),)
    if skill_name is None:
        return Recipe(of_the_trait)

    skill = character.skills.get(skill_name, Skill())
    has_emphasis = skill.rank > 0 and _emphasis_holds(in_force, skill_name, roll_asked_of(character, roll))
    rank = max(skill.rank, int(in_force.has("as_if_skilled")))
    model = Pool(1, 1, reroll=USUAL_THRESHOLD if rank else None, emphasis=has_emphasis)
    sources = [Source(shown_name(skill_name), rolled=rank)]
    if _is_hindered(in_force, skill_name, trait):
        sources.append(_ARMORS_HINDRANCE)
    return Recipe(of_the_trait, model).plus(sources)


def _is_hindered(in_force: InForce, skill: str, trait: str) -> bool:
    if skill not in in_force.armor.hinders and trait not in in_force.armor.hinders:
        return False
    is_used_to_it = in_force.character.armor == "heavy" and in_force.has("ignore_heavy_armor_penalty")
    if is_used_to_it and skill != "stealth":
        return False
    return not in_force.has("ignore_armor_penalty")


def _emphasis_holds(in_force: InForce, skill: str, roll: NameRead) -> bool:
    """An emphasis with subjects holds for a roll that names one of them, and with a weapon that is one."""
    emphasis = in_force.character.skills[skill].emphasis
    if roll.key == "strike":  # iaijutsu has none for the Strike
        return False
    if isinstance(emphasis, bool):
        return emphasis
    subjects = set(map(_subject_key, emphasis))
    if roll.subjects:
        return not subjects.isdisjoint(map(_subject_key, roll.subjects))
    weapon = in_force.weapon
    is_the_weapons = weapon.skill == skill and any(f"_{each}_" in f"_{weapon.key}_" for each in subjects)
    return is_the_weapons or roll.key in subjects


def _subject_key(subject: str) -> str:
    """A weapon or a stage of a duel has the game's name, however it was spelt."""
    reading = read_name(subject, _KNOWN_SUBJECTS)
    return reading.key if reading else _OTHER_SUBJECTS.get(subject, subject)


def _damage(in_force: InForce) -> Recipe:
    weapon = in_force.weapon
    assert weapon.rating, "a character is refused if a weapon has neither damage nor a rating"
    most_strength = weapon.most_strength + in_force.total("bow_strength")
    strength = min(in_force.character.traits["strength"], most_strength)
    explodes = weapon.explodes or in_force.has("damage_can_explode")
    model = Pool(1, 1, reroll=USUAL_THRESHOLD if explodes else None)
    rating = weapon.rating if in_force.has("mounted") else weapon.rating_on_foot or weapon.rating
    return Recipe((Source(weapon.name, *rating),), model).plus([Source(NAMES["strength"], rolled=strength)])


def _casting(in_force: InForce, spell: Spell) -> Recipe:
    character = in_force.character
    sources = [Source(NAMES["rank"], rolled=character.rank)]
    if spell.ring == character.affinity:
        sources.append(Source(Phrase("Affinity"), rolled=1))
    if spell.ring == character.deficiency:
        sources.append(Source(Phrase("Deficiency"), rolled=-1))
    return Recipe((_trait_dice(in_force, spell.ring),)).plus(
        sources + in_force.sources("casting", *_ON_AN_ACTION)
    )
