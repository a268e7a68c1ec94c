"""What a character's schools, advantages and spells grant, and what of them is left out."""

from collections.abc import Iterator
from dataclasses import replace

from rollkeep.base import FrozenDict, Phrase
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.amounts import Amount, with_a_figure_known
from rollkeep.combat.character.fields import CharacterFields
from rollkeep.combat.character.in_hand import is_given
from rollkeep.combat.character.spells import TARGET_IS_TAINTED
from rollkeep.combat.character.training.talents import SCHOOL_RANK, Talent
from rollkeep.combat.gamedata.names import sheet_key


def granted_abilities(character: CharacterFields) -> tuple[Ability, ...]:
    """Each is on or off as the character's `switches` say, or else as it usually is."""
    abilities = [ability for talent in _talents_of(character) for ability in talent.abilities]
    return tuple(
        replace(ability, on=character.switches.get(sheet_key(ability.name), ability.on))
        for ability in abilities
    )


def usual_switches(character: CharacterFields) -> dict[str, bool]:
    """Each ability that can be granted, at whatever rank, is usually on or off."""
    talents = [*(each for school, _ in character.school for each in school.techniques), *_others(character)]
    return {sheet_key(ability.name): ability.on for talent in talents for ability in talent.abilities}


def on_derived_figures(character: CharacterFields) -> list[Ability]:
    """A figure that the sheet gives has the granted abilities in it already, so they do not change it."""
    abilities = []
    for ability in character.granted:
        changes = {key: each for key, each in ability.changes.items() if not is_given(character, key)}
        skills = {key: each for key, each in ability.skills.items() if not is_given(character, key)}
        if changes or skills:
            abilities.append(replace(ability, changes=FrozenDict(changes), skills=FrozenDict(skills)))
    return abilities


def names_of_what_is_left_out(character: CharacterFields) -> list[str]:
    """The talents that count for nothing come first, and then those that count in part."""
    wholly = [school.name for school, _ in character.school if not school.techniques]
    in_part = []
    for talent in _talents_of(character):
        lost = [ability for ability in talent.abilities if _is_lost_in_a_given_figure(ability, character)]
        if len(lost) == len(talent.abilities):
            wholly.append(talent.name)
        elif lost or not talent.is_whole:
            in_part.append(Phrase("part of {technique}", technique=talent.name))
    return [*wholly, *in_part]


def ranks_in_schools(character: CharacterFields) -> list[int]:
    rest = character.rank - sum(rank or 0 for _, rank in character.school)
    return [rank or rest for _, rank in character.school]


def _talents_of(character: CharacterFields) -> Iterator[Talent]:
    for (school, _), rank in zip(character.school, ranks_in_schools(character), strict=True):
        for technique in school.techniques[:rank]:
            abilities = tuple(_at_this_rank(ability, rank) for ability in technique.abilities)
            yield technique._replace(abilities=abilities)
    yield from _others(character)


def _others(character: CharacterFields) -> Iterator[Talent]:
    """Besides the advantages, a spell for the Tainted alone has its switch."""
    yield from character.advantages
    for spell in character.spells.values():
        if spell.tainted_only:
            switch = Ability(spell.name, FrozenDict({TARGET_IS_TAINTED: True}), on=False)
            yield Talent(spell.name, (switch,), is_whole=True)


def _at_this_rank(ability: Ability, rank: int) -> Ability:
    changes = {
        key: with_a_figure_known(each, SCHOOL_RANK, rank) if isinstance(each, Amount) else each
        for key, each in ability.changes.items()
    }
    skills = {key: with_a_figure_known(each, SCHOOL_RANK, rank) for key, each in ability.skills.items()}
    return replace(ability, changes=FrozenDict(changes), skills=FrozenDict(skills))


def _is_lost_in_a_given_figure(ability: Ability, character: CharacterFields) -> bool:
    """A given figure cannot have in it what holds only at times."""
    holds_at_times = bool(ability.when) or not ability.on
    return holds_at_times and any(is_given(character, key) for key in ability.changes)
