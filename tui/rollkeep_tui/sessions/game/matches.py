"""The stored matches, as the screens use them. Nothing here makes the UI thread wait for a file."""

from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path

from rollkeep.game import Match
from rollkeep_tui.present.game.history import Ranking, ranking
from rollkeep_tui.storage.history import HistoryEntry as HistoryEntry
from rollkeep_tui.storage.history import read_history
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.matches import Matches, MatchSlot
from rollkeep_tui.storage.matches import MatchFile as MatchFile
from rollkeep_tui.storage.matches import OpenMatch as OpenMatch
from rollkeep_tui.storage.matches import Unfinished as Unfinished


class MatchArchive:
    """A future gives None if its match cannot be opened; the user has then been told why."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._matches = Matches(home)

    def open_new(self, match: Match) -> OpenMatch:
        """Nothing is written until a move is played."""
        return OpenMatch(MatchSlot(self._home), match)

    def last_unfinished(self) -> Future[Unfinished | None]:
        return self._home.submit(self._matches.last_unfinished)

    def resume(self, file: MatchFile) -> Future[OpenMatch | None]:
        return self._home.submit(self._matches.resume, file)

    def read(self, file: MatchFile) -> Future[Match | None]:
        return self._home.submit(self._matches.read, file)

    def delete(self, file: MatchFile) -> None:
        self._home.submit_and_forget(self._matches.delete, file)

    def path(self, file: MatchFile) -> Path:
        return self._matches.path(file)

    def history(self) -> Iterator[list[HistoryEntry]]:
        """This job for a thread yields the entries so far, newest first, once every earlier save is done."""
        self._home.wait()
        yield from read_history(self._matches)

    def ranking_of(self, match: Match) -> Iterator[Ranking]:
        """This job for a thread ranks a finished match among all. The ranking is blank until the end."""
        entries: list[HistoryEntry] = []
        for entries_so_far in self.history():
            entries = entries_so_far
            yield Ranking()
        yield ranking(match, [entry.result for entry in entries if entry.result])
