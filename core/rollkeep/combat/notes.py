"""What to tell the owner of a valid sheet that may not mean what was intended."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rollkeep.base import Phrase, quote
from rollkeep.combat.entries import Skill
from rollkeep.combat.names import probably_meant
from rollkeep.combat.tables import COMBAT_ROLLS, DUEL_ROLLS, SKILLS, TRAITS_AND_RINGS
from rollkeep.combat.weapons import in_hand

if TYPE_CHECKING:
    from rollkeep.combat.character import Character

_ROLLS_THAT_ARE_NO_WEAPON = ("initiative", *DUEL_ROLLS, *SKILLS, *TRAITS_AND_RINGS)
_LONGEST_ABOUT_SHOWN = 60


def notes_on(character: Character) -> tuple[str, ...]:
    return (
        *_names_that_look_misspelt(character),
        *_penalty_while_unhurt(character),
        *_pools_that_are_not_its_attack(character),
        *character.reading_notes,
    )


def left_out(character: Character) -> tuple[str, ...]:
    """For beside a result: a sentence on what the sheet has in `about`, if it has anything."""
    if not character.about:
        return ()
    on_one_line = "; ".join(" ".join(line.split()) for line in character.about.splitlines() if line.strip())
    about = quote(on_one_line, _LONGEST_ABOUT_SHOWN)
    return (Phrase("Left out of the figures for {name}: {about}.", name=character.name, about=about),)


def all_notes(characters: Iterable[Character]) -> list[str]:
    """For beside a result: what may be misread in their sheets, and what was left out. Each comes once."""
    notes = [note for character in characters for note in (*character.notes, *left_out(character))]
    return list(dict.fromkeys(notes))


def _names_that_look_misspelt(character: Character) -> Iterator[str]:
    """Skills and rolls may have any name, so such a one is only pointed out."""
    improved = [skill for ability in character.abilities for skill in ability.skills]
    skills = [*character.skills, *(skill for skill in improved if skill not in character.skills)]
    meant_by = [(key, probably_meant(key, SKILLS)) for key in skills]
    meant_by += [(key, probably_meant(key, (*COMBAT_ROLLS, *SKILLS))) for key in character.rolls]
    for key, meant in meant_by:
        if meant:
            yield Phrase(
                "{name} has {typed}, which does not count as {usual}.",
                name=character.name,
                typed=quote(key),
                usual=quote(meant),
            )


def _penalty_while_unhurt(character: Character) -> Iterator[str]:
    if not character.wound_ranks:
        return
    most, penalty = character.wound_ranks[0]
    if penalty:
        yield Phrase(
            "{name} has a +{penalty} penalty while unhurt: wound_ranks means up to {most} wounds. "
            "For a book's figures, which mean from, use wounds.",
            name=character.name,
            penalty=penalty,
            most=most,
        )


def _pools_that_are_not_its_attack(character: Character) -> Iterator[str]:
    weapon = in_hand(character)
    is_unskilled = character.skills.get("jiujutsu", Skill()).rank == 0
    if weapon.key != "unarmed" or weapon.attack or not is_unskilled:
        return
    unused = [key for key in character.rolls if key.partition("/")[0] not in _ROLLS_THAT_ARE_NO_WEAPON]
    if unused:
        yield Phrase(
            "{name} attacks unarmed with {pool}, and not with {roll}. Give an attack pool, or add a weapon.",
            name=character.name,
            pool=character.pool("attack"),
            roll=quote(unused[0]),
        )
