"""Finding the characters that a command names, and passing on the notes about their sheets."""

from collections.abc import Iterable

from rollkeep.combat import Character, left_out
from rollkeep_tui.cli import console
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.sessions.roster import find
from rollkeep_tui.storage.characters import FOLDER, saved
from rollkeep_tui.storage.place import home_folder


def find_all(names_or_files: Iterable[str]) -> list[Character]:
    found = [find(home_folder(), who) for who in names_or_files]
    for character in found:
        console.note(*character.reading_notes)
    return found


def everyone_saved() -> list[Character]:
    """A file that is no sheet is named, and does not hide the others."""
    listing = saved(home_folder())
    for path, error in listing.problems.items():
        console.note(file_problem(path, error))
    for sheet in listing.sheets:
        console.note(*sheet.character.reading_notes)
    return [sheet.character for sheet in listing.sheets]


def nobody_is_saved() -> str:
    folder = str(home_folder() / FOLDER)
    return tr("No character is saved in {folder}. Make one in the app, with F4.", folder=folder)


def saying_what_was_left_out(report: Report[object], characters: Iterable[Character]) -> Report[object]:
    notes = [note for character in characters for note in left_out(character)]
    return report.with_notes(list(dict.fromkeys(notes)))
