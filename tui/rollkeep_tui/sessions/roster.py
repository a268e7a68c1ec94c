"""The characters at hand: those that are saved, then the samples."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from concurrent.futures import Future
from itertools import zip_longest
from pathlib import Path

from rollkeep import RollkeepError
from rollkeep.base import Phrase, printable, quote
from rollkeep.combat import Character, resolve_name, sheet_key
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.storage import characters
from rollkeep_tui.storage.characters import Sheet, Shelf
from rollkeep_tui.storage.files import expand_home
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings


def roster(home: Path, hidden_samples: Collection[str] = ()) -> Shelf:
    """A sample gives way to a saved character of its name. The roster is never empty."""
    saved = characters.saved(home)
    taken = {sheet_key(sheet.character.name) for sheet in saved.sheets} | set(map(sheet_key, hidden_samples))
    samples = [sheet for sheet in characters.samples() if sheet_key(sheet.character.name) not in taken]
    return Shelf(saved.sheets + samples or characters.samples(), saved.problems)


class Roster:
    """The app's characters. A sample that is edited becomes the user's, and one that is deleted is hidden."""

    def __init__(self, home: Home, settings: Settings) -> None:
        self._home, self._settings = home, settings

    def read(self) -> Shelf:
        """Not for the UI thread."""
        self._home.wait()
        return roster(self._home.path, self._settings.now.hidden_samples)

    def save(self, character: Character, over: Sheet | None) -> Future[Sheet]:
        return self._home.submit(self._save, character, over)

    def delete(self, sheet: Sheet) -> Future[None]:
        return self._home.submit(characters.delete, sheet)

    def hide(self, sample: Sheet) -> None:
        self._settings.remember(hidden_samples=[*self._settings.now.hidden_samples, sample.character.name])

    def remember_fighters(self, sheets: Sequence[Sheet]) -> None:
        self._settings.remember(
            fighters=[sheet.character.name for sheet in sheets],
            fighter_files=[sheet.file_name for sheet in sheets],
        )

    def fighters(self, sheets: Sequence[Sheet]) -> tuple[Sheet, Sheet]:
        """The two that were remembered. For one who is gone, the first of the others stands in."""
        settings = self._settings.now
        remembered = zip_longest(settings.fighters, settings.fighter_files, fillvalue="")
        found = [_find_again(sheets, name, file_name) for name, file_name in remembered]
        first, second, *_ = (*found, None, None)
        others = iter([sheet for sheet in sheets if sheet not in found])
        return first or next(others, sheets[0]), second or next(others, sheets[0])

    def _save(self, character: Character, over: Sheet | None) -> Sheet:
        others = [
            sheet for sheet in characters.saved(self._home.path).sheets if not over or sheet.path != over.path
        ]
        renamed = not over or sheet_key(over.character.name) != sheet_key(character.name)
        if renamed and sheet_key(character.name) in {sheet_key(sheet.character.name) for sheet in others}:
            raise RollkeepError(
                Phrase("there is already a character named {name}", name=quote(character.name))
            )
        return characters.save(self._home.path, character, over)


def _find_again(sheets: Sequence[Sheet], name: str, file_name: str) -> Sheet | None:
    """By its file, which outlasts a change of name; else by its name, as a sample that was edited."""
    in_that_file = [sheet for sheet in sheets if file_name and sheet.file_name == file_name]
    of_that_name = [sheet for sheet in sheets if sheet.character.name == name]
    return next(iter(in_that_file + of_that_name), None)


def labels(sheets: Sequence[Sheet]) -> list[str]:
    """Each character's name, followed by its file's where several have the same."""
    bearers = Counter(sheet_key(sheet.character.name) for sheet in sheets)
    found = []
    for sheet in sheets:
        label = sheet.character.name
        if bearers[sheet_key(label)] > 1:
            label += f" ({printable(sheet.path.stem)})"
        found.append(label)
    return found


def the_party(sheets: list[Sheet]) -> list[Character]:
    """Everyone who is saved; the samples only until somebody is."""
    return [sheet.character for sheet in [sheet for sheet in sheets if not sheet.is_sample] or sheets]


def find(home: Path, who: str) -> Character:
    """The character in a file, or the one of this name."""
    path = expand_home(who)
    if path.suffix.lower() == ".toml" and not os.path.lexists(path):
        among_saved = home / characters.FOLDER / path
        if os.path.lexists(among_saved):
            path = among_saved
    try:
        if path.suffix.lower() == ".toml" or path.is_file():
            return characters.read_sheet(path).character
    except (OSError, RollkeepError) as error:
        raise RollkeepError(file_problem(path, error)) from None
    shelf, key = roster(home), sheet_key(who)
    for path, problem in shelf.problems.items():
        if sheet_key(path.stem) == key:
            raise RollkeepError(file_problem(path, problem))
    named = [sheet for sheet in shelf.sheets if sheet_key(sheet.character.name) == key]
    if len(named) > 1:
        files = tuple(quote(sheet.path.name) for sheet in named)
        raise RollkeepError(
            Phrase(
                "several characters are named {name}; give the file: {files}", name=quote(who), files=files
            )
        )
    by_key = {
        sheet_key(name): sheet
        for sheet in reversed(shelf.sheets)
        for name in (sheet.path.stem, sheet.character.name)
    }
    return (named[0] if named else by_key[resolve_name(Phrase("character"), who, by_key)]).character
