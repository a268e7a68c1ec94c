"""Character sheets: the user's in `characters/`, and the samples that come with rollkeep."""

from codecs import BOM_UTF8
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import Phrase, printable, text_of
from rollkeep.combat import Character, School, read_character
from rollkeep.combat.character.editing import with_edit
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.importing.typed_toml import comments_in
from rollkeep_tui.storage.deleted import keep_a_copy, put_aside
from rollkeep_tui.storage.files import (
    free_path,
    read_document,
    require_writable,
    toml_files_in,
    write_atomically,
)
from rollkeep_tui.storage.schools import own_schools

FOLDER = "characters"
SUFFIX = ".toml"
MOST_REMEMBERED = 4096
"""With more sheets than this, what follows from each is worked out again every time."""

_SAMPLES = Path(__file__).with_name("samples")
_SAMPLES_IN_ORDER = (
    "daigo",
    "kaede",
    "ogre",
    "renjiro",
    "suzu",
    "yumiko",
    "yurei",
    "goblin",
    "bandit",
    "ashigaru",
    "ronin",
    "bushi",
)
_SAMPLE_PATHS = frozenset(_SAMPLES / f"{name}{SUFFIX}" for name in _SAMPLES_IN_ORDER)


class Sheet(NamedTuple):
    """A sheet is a character, and the file that it was read from."""

    path: Path
    character: Character

    @property
    def name_key(self) -> str:
        """This is the character's name as it is looked up."""
        return sheet_key(self.character.name)

    @property
    def is_sample(self) -> bool:
        return self.path in _SAMPLE_PATHS

    @property
    def file_name(self) -> str:
        """The name is empty for a sample, which has no file of the user's."""
        return "" if self.is_sample else self.path.name


class SavedSheet(NamedTuple):
    """`lost_its_layout` says that the file could not be edited, and so was written afresh."""

    sheet: Sheet
    lost_its_layout: bool = False


class SheetListing(NamedTuple):
    """A listing has the sheets of a folder, and what is wrong with each file that is not one."""

    sheets: list[Sheet]
    problems: dict[Path, Exception]
    schools: tuple[School, ...] = ()  # the user's own

    @property
    def unreadable(self) -> tuple[str, ...]:
        """These are the names of the files that have a problem."""
        return tuple(path.name for path in self.problems)

    def problems_since(self, earlier: "SheetListing") -> dict[Path, Exception]:
        return {path: error for path, error in self.problems.items() if path not in earlier.problems}


def read_sheet(path: Path, schools: tuple[School, ...] = ()) -> Sheet:
    return Sheet(path, _character_in(read_document(path), schools))


_character_in = lru_cache(MOST_REMEMBERED)(read_character)  # a screen reads the folder each time it is shown


def saved(home: Path) -> SheetListing:
    """A school's file that cannot be read is among the problems too."""
    schools, problems = own_schools(home)
    try:
        paths = toml_files_in(home / FOLDER)
    except OSError as error:
        return SheetListing([], problems | {home / FOLDER: error}, schools)
    listing = SheetListing([], problems, schools)
    for path in paths:
        try:
            listing.sheets.append(read_sheet(path, schools))
        except (OSError, RollkeepError) as error:
            listing.problems[path] = error
    return listing


def samples() -> list[Sheet]:
    return [read_sheet(_SAMPLES / f"{name}{SUFFIX}") for name in _SAMPLES_IN_ORDER]


def save(home: Path, character: Character, over: Sheet | None = None) -> SavedSheet:
    """Save a character into a new file, or over the sheet of which it is an edit.

    Only what the edit changes is written: comments stay, and so does what somebody changed meanwhile. If any
    of the old file is lost, a copy of it goes among the deleted.
    This raises `RollkeepError` if the file is no longer a sheet, and `OSError` if it cannot be written.
    """
    from rollkeep_tui.storage.sheet_edits import edited_text  # late: tomlkit is slow to load

    if over is None or over.is_sample or not over.path.exists():
        (home / FOLDER).mkdir(parents=True, exist_ok=True)
        path = free_path(home / FOLDER, character.name, SUFFIX, stem_if_none="character")
        return SavedSheet(_write(home, path, _checked_fresh_text(character, path)))

    text, stored = _read_again(home, over.path)
    character = with_edit(stored, before=over.character, after=character)
    edited = edited_text(text, stored, character)
    written = edited or _checked_fresh_text(character, over.path)
    loses_a_comment = bool(comments_in(text) - comments_in(written))
    if edited is None or loses_a_comment or _has_fewer_parts(character, stored):
        require_writable(over.path)
        keep_a_copy(home, over.path, FOLDER)
    return SavedSheet(_write(home, over.path, written), lost_its_layout=edited is None)


def delete(home: Path, sheet: Sheet) -> None:
    """Put a sheet's file among the deleted, if it still holds the character that was read from it.

    It raises `RollkeepError` if it holds anything else, and `OSError` if it cannot be deleted.
    """
    if not sheet.path.exists():
        return
    _, stored = _read_again(home, sheet.path)
    if stored != sheet.character:
        raise RollkeepError(Phrase("{file} was changed outside rollkeep", file=_shown_name(sheet.path)))
    require_writable(sheet.path)
    put_aside(home, sheet.path, FOLDER)


def _checked_fresh_text(character: Character, path: Path) -> str:
    from rollkeep_tui.storage.sheet_edits import fresh_text, holds  # late: tomlkit is slow to load

    text = fresh_text(character)
    if not holds(text, character):
        raise RollkeepError(Phrase("{file} cannot take this change; make it by hand", file=_shown_name(path)))
    return text


def _write(home: Path, path: Path, text: str) -> Sheet:
    write_atomically(path, text)
    return Sheet(path, read_character(text, own_schools(home).schools))


def _has_fewer_parts(edited: Character, stored: Character) -> bool:
    """To remove an ability, a weapon or a spell is to delete it."""
    return any(
        len(getattr(edited, part)) < len(getattr(stored, part)) for part in ("abilities", "weapons", "spells")
    )


def _read_again(home: Path, path: Path) -> tuple[str, Character]:
    """This gives the text of a sheet as it is now, and its character."""
    data = read_document(path)
    try:
        character = read_character(data, own_schools(home).schools)
    except RollkeepError as error:
        raise RollkeepError(
            Phrase("{file} was changed outside rollkeep: {cause}", file=_shown_name(path), cause=error)
        ) from None
    byte_order_mark = "\ufeff" if data.startswith(BOM_UTF8) else ""  # an edit keeps it
    return byte_order_mark + text_of(data), character


def _shown_name(path: Path) -> str:
    return printable(path.name)
