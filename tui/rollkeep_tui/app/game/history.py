"""The stored matches, the wins of each name, and the best solo scores."""

import asyncio
from collections.abc import Iterator
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from rollkeep.base import Phrase, printable
from rollkeep_tui.app.game.review import ReviewScreen
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, Translated
from rollkeep_tui.present.language import tr, tr_counted
from rollkeep_tui.present.match import history_header, history_row, standings
from rollkeep_tui.present.report import Row, Table
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.sessions.matches import Entry, MatchArchive, MatchFile, OpenMatch

_PAGE = 100


class HistoryScreen(Page[OpenMatch | None], Translated):
    """Gives an unfinished match to resume, or None. The files are read in a thread, newest first."""

    AUTO_FOCUS = "#matches"
    BINDINGS = [
        Binding("escape", "dismiss(None)", Phrase("Back")),
        Binding("enter", "resume", Phrase("Resume"), priority=True),
        Binding("enter", "review", Phrase("Review"), priority=True),
        Binding("d,delete", "delete", Phrase("Delete")),
        Binding("left", "page(-1)", Phrase("Newer")),
        Binding("right", "page(1)", Phrase("Older")),
    ]

    def __init__(self, matches: MatchArchive) -> None:
        super().__init__()
        self._matches = matches
        self._entries: list[Entry] = []
        self._page = 0
        self.job = NewestJob(self, self._show)
        self._list, self._count = FigureTable(id="matches", cursor="browse"), Text(id="count")
        self._wins, self._solo, self._detail = (
            FigureTable(id="wins"),
            FigureTable(id="solo"),
            Text(id="detail"),
        )

    def body(self) -> ComposeResult:
        yield Horizontal(self._wins, self._solo, id="standings")
        yield from (self._count, self._list, self._detail)

    def on_mount(self) -> None:
        self.job.start(self._read)

    def translate(self) -> None:
        self._show(self._entries)

    def _read(self) -> Iterator[list[Entry]]:
        return self._matches.history()

    def _show(self, entries: list[Entry]) -> None:
        self._entries = list(entries)
        wins, solo = standings([entry.outcome for entry in self._entries if entry.outcome])
        self._wins.show(wins)
        self._solo.show(solo)
        self._list_page()

    def _list_page(self) -> None:
        total = len(self._entries)
        self._page = min(self._page, max(0, total - 1) // _PAGE)
        first = self._page * _PAGE
        page = self._entries[first : first + _PAGE]
        self._list.show(Table(history_header(), list(map(_row, page)), labels=3, keys=page))

        span = {"first": first + 1, "last": first + len(page), "total": total}
        parts = [tr("Matches {first:,} to {last:,} of {total:,}", **span) if page else tr("No matches yet")]
        if unreadable := sum(entry.outcome is None for entry in self._entries):
            parts.append(tr_counted("{count:,} unreadable", "{count:,} unreadable", unreadable))
        self._count.show(", ".join(parts + [tr("still reading…")] * self.job.busy))
        self._name_file()

    @on(FigureTable.Moved)
    def _name_file(self) -> None:
        if entry := self._list.key:
            path = self._matches.path(entry.file)
            self._detail.show(file_problem(path, entry.problem) if entry.problem else printable(str(path)))
        else:
            self._detail.show("")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "page":
            return 0 <= (self._page + int(str(parameters[0]))) * _PAGE < len(self._entries)
        outcome = self._list.key and self._list.key.outcome
        return action not in ("resume", "review", "delete") or bool(
            outcome and outcome.over == (action == "review")
        )

    @on(FigureTable.Picked)
    async def _open(self) -> None:
        for action in ("review", "resume"):  # at most one applies
            await self.run_action(action)

    def action_page(self, by: int) -> None:
        self._page += by
        self._list.move_to(0)
        self._list_page()

    async def action_resume(self) -> None:
        if resumed := await asyncio.wrap_future(self._matches.resume(self._list.key.file)):
            self.dismiss(resumed)

    async def action_review(self) -> None:
        if match := await asyncio.wrap_future(self._matches.read(self._list.key.file)):
            self.app.push_screen(ReviewScreen(match))

    def action_delete(self) -> None:
        question = Confirm(Phrase("Delete this unfinished match?"), Phrase("Delete"), Phrase("Keep it"))
        self.app.push_screen(question, partial(self._delete, self._list.key.file))

    def _delete(self, stored: MatchFile, sure: bool | None) -> None:
        if sure:
            self._matches.delete(stored)
            self.job.start(self._read)


def _row(entry: Entry) -> Row:
    if entry.outcome:
        return history_row(entry.file.when, entry.outcome)
    return f"{entry.file.when:%Y-%m-%d %H:%M}", tr(
        "Cannot open {file}", file=printable(entry.file.name.split("/")[1])
    )
