"""All that the user has deleted, and bringing one thing back."""

from concurrent.futures import Future
from datetime import datetime
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.base import Phrase, printable
from rollkeep_tui.storage import characters, deleted, line_ups
from rollkeep_tui.storage.deleted import DeletedFile
from rollkeep_tui.storage.files import read_document
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.matches import read_match
from rollkeep_tui.storage.settings import Settings

_KINDS = {characters.FOLDER: Phrase("character"), line_ups.FOLDER: Phrase("encounter")}


class DeletedThing(NamedTuple):
    """A sample has no file and no date: deleting it only hid it."""

    kind: str
    name: str
    file: DeletedFile | None = None

    @property
    def when(self) -> datetime | None:
        return self.file.when if self.file else None


class DeletedThings:
    def __init__(self, home: Home, settings: Settings) -> None:
        self._home = home
        self._settings = settings

    def read(self) -> Future[list[DeletedThing]]:
        """The newest come first, and the samples last."""
        return self._home.submit(self._read)

    def bring_back(self, thing: DeletedThing) -> Future[None]:
        """The future raises `OSError`."""
        if thing.file:
            return self._home.submit(deleted.bring_back, self._home.path, thing.file)
        still_hidden = [name for name in self._settings.now.hidden_samples if name != thing.name]
        self._settings.remember(hidden_samples=tuple(still_hidden))
        return self._home.submit(lambda: None)

    def _read(self) -> list[DeletedThing]:
        files = [
            DeletedThing(_KINDS.get(file.place.parts[0], Phrase("match")), _name_in(file), file)
            for file in deleted.deleted_files(self._home.path)
        ]
        hidden_samples = dict.fromkeys(reversed(self._settings.now.hidden_samples))
        return files + [DeletedThing(Phrase("sample character"), printable(name)) for name in hidden_samples]


def _name_in(file: DeletedFile) -> str:
    """A thing that cannot be read goes by the name of its file."""
    try:
        match file.place.parts[0]:
            case characters.FOLDER:
                return characters.read_sheet(file.path).character.name
            case line_ups.FOLDER:
                return line_ups.read_line_up(read_document(file.path)).name
        return ", ".join(read_match(file.path).players)
    except (OSError, RollkeepError):
        return printable(file.path.name)
