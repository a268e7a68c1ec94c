"""What a result says about the sheets that it rests on."""

from collections.abc import Iterable

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.character import Character

_LONGEST_ABOUT_SHOWN = 60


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
