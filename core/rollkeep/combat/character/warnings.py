"""What a result says about the sheets that it rests on, and when it is refused for a doubt in one."""

from collections.abc import Iterable

from rollkeep.base import Phrase, quote
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.fields import EVERYTHING, FIGHTS
from rollkeep.combat.character.granted import names_of_what_is_left_out
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.gamedata.spelling import read_roll_name
from rollkeep.combat.gamedata.tables import COMBAT_ROLLS, WEAPON_SKILLS
from rollkeep.errors import RollkeepError

_LONGEST_ABOUT_SHOWN = 60
_USED_IN_A_FIGHT = (FIGHTS, *COMBAT_ROLLS, *WEAPON_SKILLS, "defense", "iaijutsu", "battle", "spellcraft")


def left_out(character: Character) -> tuple[str, ...]:
    """A result has a sentence on the techniques and advantages that do not count, and on `about`."""
    names = names_of_what_is_left_out(character)
    if character.about:
        lines = (" ".join(line.split()) for line in character.about.splitlines() if line.strip())
        names.append(quote("; ".join(lines), _LONGEST_ABOUT_SHOWN))
    if not names:
        return ()
    return (Phrase("Left out of the figures for {name}: {about}.", name=character.name, about=tuple(names)),)


def all_notes(characters: Iterable[Character]) -> list[str]:
    """A result says what may be misread in its sheets, and what was left out. Each note comes once."""
    notes = [note for character in characters for note in (*character.notes, *left_out(character))]
    return list(dict.fromkeys(notes))


def require_clear_for_a_fight(*characters: Character) -> None:
    """This raises a `RollkeepError` with the mend, if a fight would rest on a doubt."""
    for character in characters:
        named = [
            name for ability in character.switchable for each in ability.amounts for name, _ in each.figures
        ]
        _require_none_about(character, [*_USED_IN_A_FIGHT, *named])


def require_clear_for_a_roll(character: Character, roll: str) -> None:
    """This raises a `RollkeepError` with the mend, if the roll would rest on a doubt."""
    key = read_roll_name(roll).key
    name, _, _ = key.partition("/")
    if name in COMBAT_ROLLS or sheet_key(roll) in character.spells:
        require_clear_for_a_fight(character)
    _require_none_about(character, [key, name, sheet_key(roll)])


def _require_none_about(character: Character, names: Iterable[str]) -> None:
    if not character._doubts:
        return
    in_question = {EVERYTHING, *names}
    for doubt in character._doubts:
        if doubt.about in in_question:
            raise RollkeepError(doubt.sentence)
