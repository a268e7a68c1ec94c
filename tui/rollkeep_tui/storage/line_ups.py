"""Prepared encounters: those saved under a name, and the one that the Prepare tab last showed."""

import json
from pathlib import Path
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import (
    LARGEST_DOCUMENT,
    MEGABYTE,
    Document,
    Phrase,
    checked_between,
    checked_flag,
    checked_instance,
    checked_member,
    checked_whole,
    name_key,
    read_versioned,
    wrong_shape,
)
from rollkeep.combat import Character
from rollkeep.combat.character.character import Side
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.importing.sheet import from_document, to_document
from rollkeep.encounter import Entrant
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.scene import MOST_A_SIDE
from rollkeep.encounter.tracker.encounter import checked_title
from rollkeep_tui.storage.deleted import keep_a_copy, put_aside
from rollkeep_tui.storage.files import free_path, only_this_copy, read_document, require_writable
from rollkeep_tui.storage.home import Home

FOLDER = "encounters"
FORMAT = 2

_LAST = "last.json"
_SAVED = f"{FOLDER}/saved"
_SUFFIX = ".json"


class Group(NamedTuple):
    """A group is so many of one sheet, on one side, with what the user has changed for this encounter."""

    side: Side
    sheet: Character
    file_name: str = ""  # among the user's characters; empty for a sample
    number: int = 1
    weapon: str = ""  # empty for the sheet's own
    switches: tuple[tuple[str, bool], ...] = ()
    hangs_back: bool = False
    is_first_target: bool = False
    wounds: int = 0  # of each at the start; a member of the party has its own

    def entrant(self) -> Entrant:
        """This raises `RollkeepError` as `character` does, and for wounds that kill."""
        return Entrant(
            self.character(), self.wounds, hangs_back=self.hangs_back, is_first_target=self.is_first_target
        )

    def character(self) -> Character:
        """This raises `RollkeepError` for a weapon or an ability that the sheet does not have."""
        character = wielding(self.sheet, self.weapon) if self.weapon else self.sheet
        for ability, is_on in self.switches:
            character = character.switched(ability, is_on)
        return character


class LineUp(NamedTuple):
    groups: tuple[Group, ...] = ()
    conduct: Conduct = Conduct()
    name: str = ""

    def size_of(self, side: Side) -> int:
        return sum(group.number for group in self.groups if group.side is side)

    def checked(self) -> "LineUp":
        """This raises `RollkeepError` if a side is too large. One may be empty."""
        if max(map(self.size_of, Side)) > MOST_A_SIDE:
            raise RollkeepError(Phrase("a side has {most} fighters at most", most=MOST_A_SIDE))
        return self


class SavedLineUp(NamedTuple):
    path: Path
    line_up: LineUp


class LineUps:
    """These methods work on files, so the app calls them on the home's thread."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._last = home.path / FOLDER / _LAST
        self.folder = home.path / _SAVED

    def last(self) -> LineUp | None:
        return self._read(self._last)

    def remember(self, line_up: LineUp) -> None:
        """A file that cannot be understood is never replaced."""
        if not self._last.exists() or self.last():
            self._home.write(self._last, _written(line_up))

    def saved(self) -> list[SavedLineUp]:
        """The line-ups are sorted by name. A file that cannot be opened gets a warning."""
        paths = [path for path in self.folder.glob(f"*{_SUFFIX}") if not path.name.startswith(".")]
        found = [SavedLineUp(path, line_up) for path in paths if (line_up := self._read(path))]
        return sorted(found, key=lambda each: (name_key(each.line_up.name), each.path))

    def save(self, line_up: LineUp, may_replace: bool, edit_of: LineUp | None = None) -> None:
        """Only the line-up of which this is an edit gives way unasked, if nobody has changed it meanwhile.

        This raises `FileExistsError` if the name is taken by any other, or an `OSError`, or `RollkeepError`.
        """
        text = _written(line_up)
        with only_this_copy(self._home.path):
            key = name_key(line_up.name)
            namesake = next((each for each in self.saved() if name_key(each.line_up.name) == key), None)
            if namesake is None:
                self._home.write(free_path(self.folder, line_up.name, _SUFFIX, "encounter"), text)
                return
            if namesake.line_up not in (edit_of, line_up):
                if not may_replace:
                    raise FileExistsError
                require_writable(namesake.path)
                keep_a_copy(self._home.path, namesake.path, _SAVED)
            self._home.write(namesake.path, text)

    def delete(self, saved: SavedLineUp) -> None:
        require_writable(saved.path)
        put_aside(self._home.path, saved.path, _SAVED)

    def _read(self, path: Path) -> LineUp | None:
        try:
            return read_line_up(read_document(path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, RollkeepError) as error:
            self._home.warn_once(path, error)
            return None


def read_line_up(data: bytes) -> LineUp:
    """This raises `RollkeepError`."""
    stored = read_versioned(data, FORMAT)
    groups = stored.get("groups")
    if not isinstance(groups, list) or not all(isinstance(each, dict) for each in groups):
        raise wrong_shape("groups", '[{"side": "foe", "number": 6, "sheet": {"name": "Goblin"}}]')
    conduct = Conduct.of(*(stored.get(key, usual) for key, usual in Conduct._field_defaults.items()))
    return LineUp(tuple(map(_read_group, groups)), conduct, checked_title(stored.get("name", ""))).checked()


def _read_group(stored: Document) -> Group:
    switches = checked_instance("switches", stored.get("switches", {}), dict)
    group = Group(
        side=checked_member("side", stored.get("side"), Side),
        sheet=from_document(stored.get("sheet")),
        file_name=checked_instance("file", stored.get("file", ""), str),
        number=checked_between("number", stored.get("number", 1), 1, MOST_A_SIDE),
        weapon=checked_instance("weapon", stored.get("weapon", ""), str),
        switches=tuple((ability, checked_flag(ability, is_on)) for ability, is_on in switches.items()),
        hangs_back=checked_flag("hangs_back", stored.get("hangs_back", False)),
        is_first_target=checked_flag("is_first_target", stored.get("is_first_target", False)),
        wounds=checked_whole("wounds", stored.get("wounds", 0)),
    )
    group.entrant()  # which checks the weapon, the switches and the wounds
    return group


def _written(line_up: LineUp) -> str:
    groups = [
        {
            "side": group.side,
            "number": group.number,
            "file": group.file_name,
            "weapon": group.weapon,
            "switches": dict(group.switches),
            "hangs_back": group.hangs_back,
            "is_first_target": group.is_first_target,
            "wounds": group.wounds,
            "sheet": to_document(group.sheet),
        }
        for group in line_up.groups
    ]
    document = {"format": FORMAT, "name": line_up.name, **line_up.conduct._asdict(), "groups": groups}
    text = json.dumps(document, ensure_ascii=False) + "\n"
    if len(text.encode(errors="backslashreplace")) > LARGEST_DOCUMENT:
        raise RollkeepError(
            Phrase(
                "the record of this encounter would be larger than {size} MB",
                size=LARGEST_DOCUMENT // MEGABYTE,
            )
        )
    return text
