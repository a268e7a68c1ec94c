"""Finding the characters that a command names, and passing on the notes about their sheets."""

from collections.abc import Iterable

import click

from rollkeep import RollkeepError
from rollkeep.combat import Character
from rollkeep.combat.character.character import Side
from rollkeep.combat.character.warnings import left_out
from rollkeep.encounter.camp.member import Member
from rollkeep_tui.cli import console
from rollkeep_tui.present.character.tolls import what_is_counted
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.wording import file_problem
from rollkeep_tui.sessions.character.party_book import Tolls
from rollkeep_tui.sessions.character.roster import find
from rollkeep_tui.storage import party
from rollkeep_tui.storage.characters import FOLDER, SheetListing, saved
from rollkeep_tui.storage.place import home_folder

SIDES = click.Choice([side.value for side in Side], case_sensitive=False)


def find_all(names_or_files: Iterable[str]) -> list[Character]:
    found = [find(home_folder(), who) for who in names_or_files]
    for character in found:
        console.note(*character.reading_notes)
    return found


def everyone_saved() -> list[Character]:
    """This raises `RollkeepError` if a sheet cannot be read, as an answer without it would be wrong."""
    listing = saved(home_folder())
    if listing.problems:
        problems = [say(file_problem(path, error)) for path, error in listing.problems.items()]
        mend = tr("Mend or remove what cannot be read, or name the characters.")
        raise RollkeepError("\n".join([*problems, mend]))
    return _characters_in(listing)


def as_they_are(characters: Iterable[Character], as_now: bool) -> list[Member]:
    """Without `--as-now` all are fresh. With it, a file that cannot be read raises `RollkeepError`."""
    tolls = Tolls()
    if as_now:
        try:
            tolls = Tolls.of(party.read_tolls(home_folder()), saved(home_folder()).sheets)
        except (OSError, RollkeepError) as error:
            raise RollkeepError(file_problem(home_folder() / party.FILE, error)) from None
    members = [tolls.member(each) for each in characters]
    if counted := what_is_counted(members):
        console.note(counted)
    return members


def everyone_readable() -> list[Character]:
    """This is for a list: a file that is no sheet is named, and does not hide the others."""
    listing = saved(home_folder())
    for path, error in listing.problems.items():
        console.note(file_problem(path, error))
    return _characters_in(listing)


def _characters_in(listing: SheetListing) -> list[Character]:
    for sheet in listing.sheets:
        console.note(*sheet.character.reading_notes)
    return [sheet.character for sheet in listing.sheets]


def nobody_is_saved() -> str:
    folder = str(home_folder() / FOLDER)
    return tr("No character is saved in {folder}. Make one in the app, with F4.", folder=folder)


def saying_what_was_left_out(report: Report[object], characters: Iterable[Character]) -> Report[object]:
    notes = [note for character in characters for note in left_out(character)]
    return report.with_notes(list(dict.fromkeys(notes)))
