"""Character sheets: the user's in `characters/`, and the samples that come with rollkeep."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import name_key
from rollkeep.combat import Character, as_toml, read_character, sheet_key, to_sheet
from rollkeep_tui.storage.files import read_document, write_atomically

FOLDER = "characters"
_SAMPLES = Path(__file__).with_name("samples")
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"  # no file can have these names on Windows


class Sheet(NamedTuple):
    path: Path
    character: Character

    @property
    def is_sample(self) -> bool:
        return self.path.parent == _SAMPLES


class Shelf(NamedTuple):
    """The sheets of a folder, and what is wrong with each file that is not one."""

    sheets: list[Sheet]
    problems: dict[Path, Exception]


def read_sheet(path: Path) -> Sheet:
    return Sheet(path, read_character(read_document(path)))


def saved(home: Path) -> Shelf:
    return _read_folder(home / FOLDER)


def samples() -> list[Sheet]:
    return _read_folder(_SAMPLES).sheets


def save(home: Path, character: Character, over: Sheet | None = None) -> Sheet:
    """Into a new file, or over a sheet, in which only what differs is changed: comments stay."""
    import tomlkit

    if over and not over.is_sample and over.path.exists():
        path, text = over.path, as_toml(read_document(over.path))
        document = tomlkit.parse(text.replace("\r\n", "\n"))
        _update(document, to_sheet(over.character), to_sheet(character))
    else:
        (home / FOLDER).mkdir(parents=True, exist_ok=True)
        path, text, document = _free_path(home / FOLDER, character.name), "", tomlkit.document()
        blank = {
            key: value for key, value in to_sheet(Character("?")).items() if key not in ("format", "name")
        }
        _update(document, blank, to_sheet(character))
    written = tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in text else "\n")
    saved_as = read_character(written)  # with what a person changed in the file meanwhile
    write_atomically(path, written)
    return Sheet(path, saved_as)


def _read_folder(folder: Path) -> Shelf:
    shelf = Shelf([], {})
    try:
        paths = sorted(
            path for path in folder.iterdir() if path.suffix.lower() == ".toml" and path.name[0] != "."
        )
    except OSError as error:
        return (
            shelf if isinstance(error, FileNotFoundError | NotADirectoryError) else Shelf([], {folder: error})
        )
    for path in paths:
        try:
            shelf.sheets.append(read_sheet(path))
        except (OSError, RollkeepError) as error:
            shelf.problems[path] = error
    return shelf


def _free_path(folder: Path, name: str) -> Path:
    stem = "-".join(re.findall(r"[^\W_]+", name_key(name))) or "character"
    paths = (
        folder / f"{stem}{f'-{n}' * (n > 1)}.toml" for n in count(1 + bool(re.fullmatch(_DEVICES, stem)))
    )
    return next(path for path in paths if not path.exists() and not path.is_symlink())


def _update(table: Any, old: dict[str, Any], new: dict[str, Any], depth: int = 0) -> None:
    import tomlkit

    spelt = {sheet_key(key): key for key in table}
    for key in old.keys() - new.keys():
        with suppress(KeyError):
            del table[spelt[key]]
    for key, value in new.items():
        typed = spelt.get(key, key)
        if value == old.get(key):
            continue
        if not isinstance(value, dict):
            table[typed] = value
        elif depth:
            table[typed] = tomlkit.inline_table()
            table[typed].update(value)
        else:
            _update(table.setdefault(typed, tomlkit.table()), old[key], value, depth + 1)
