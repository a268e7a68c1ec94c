"""The stored matches, the wins of each name, and the best solo scores."""

import asyncio
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import ScreenResume

from rollkeep.base import Phrase, printable
from rollkeep.game.standings import MatchResult
from rollkeep_tui.app.game.review import ReviewScreen
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.page import COPY, Page
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.invitation import Invitation
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text, Translated
from rollkeep_tui.present.common.language import tr, tr_counted
from rollkeep_tui.present.common.report import Report, for_chat
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.common.wording import date_and_time, file_problem
from rollkeep_tui.present.game.history import duel_wins_table, history_header, history_row, solo_scores_table
from rollkeep_tui.sessions.game.matches import HistoryEntry, MatchArchive, MatchFile, OpenMatch

_MATCHES_ON_A_PAGE = 100


class HistoryScreen(Page[OpenMatch | None], Translated):
    """This screen gives an unfinished match to resume, or None. A thread reads the files, newest first."""

    AUTO_FOCUS = "#matches"
    BINDINGS = [
        Binding("escape", "dismiss(None)", Phrase("Back")),
        Binding("enter", "resume", Phrase("Resume"), priority=True),
        Binding("enter", "review", Phrase("Review"), priority=True),
        Binding("d,delete", "delete", Phrase("Delete")),
        Binding("left", "newer", Phrase("Newer")),
        Binding("right", "older", Phrase("Older")),
        COPY,
    ]

    def __init__(self, archive: MatchArchive) -> None:
        super().__init__()
        self._archive = archive
        self._entries: list[HistoryEntry] = []
        self._page = 0
        self._reading = NewestJob(self, self._show)
        self._wins = FigureTable[None](id="wins", shows_its_header=False)
        self._solo = FigureTable[None](id="solo", shows_its_header=False)
        self._list = FigureTable[HistoryEntry](id="matches", cursor=Cursor.BROWSE)
        self._detail = Text(id="detail", classes="note")
        self._invitation = Invitation(
            Phrase("Your matches will be listed here."),
            ActionButton(Phrase("Back (Esc)"), "screen.dismiss(None)", id="back", can_focus=False, main=True),
        )
        self._invitation.display = False
        self._matches_panel = Panel(self._list, self._detail, self._invitation, id="count")

    def body(self) -> ComposeResult:
        with Horizontal(id="standings"):
            yield Panel(self._wins, title=Phrase("Duels won"))
            yield Panel(self._solo, title=Phrase("Best solo scores"))
        yield self._matches_panel

    @on(ScreenResume)
    def _read_the_matches(self) -> None:
        """A match may have been deleted or brought back, in a dialog."""
        self._reading.start(self._archive.history)

    def translate(self) -> None:
        self._show(self._entries)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        result = self._chosen_result
        match action:
            case "newer":
                return self._page > 0
            case "older":
                return self._page < self._last_page
            case "review":
                return result is not None and result.over
            case "resume" | "delete":
                return result is not None and not result.over
        return True

    def text_for_chat(self) -> str:
        return for_chat(self._page_report())

    def action_newer(self) -> None:
        self._turn_to(self._page - 1)

    def action_older(self) -> None:
        self._turn_to(self._page + 1)

    async def action_resume(self) -> None:
        if entry := self._list.key:
            resumed = await asyncio.wrap_future(self._archive.resume(entry.file))
            if resumed:
                self.dismiss(resumed)

    async def action_review(self) -> None:
        if entry := self._list.key:
            match = await asyncio.wrap_future(self._archive.read(entry.file))
            if match:
                self.app.push_screen(ReviewScreen(match))

    def action_delete(self) -> None:
        if entry := self._list.key:
            confirm = Confirm(Phrase("Delete this unfinished match?"), Phrase("Delete"), Phrase("Keep it"))
            self.app.push_screen(confirm, partial(self._delete, entry.file))

    def _delete(self, file: MatchFile, sure: bool | None) -> None:
        if sure:
            self._archive.delete(file)
            self.notify(tr("Deleted. Ctrl+Z brings it back."))
            self._read_the_matches()

    @on(FigureTable.Picked)
    async def _open_chosen(self) -> None:
        for action in ("review", "resume"):  # at most one applies
            await self.run_action(action)

    @property
    def _chosen_result(self) -> MatchResult | None:
        entry = self._list.key
        return entry.result if entry else None

    @property
    def _last_page(self) -> int:
        return max(0, len(self._entries) - 1) // _MATCHES_ON_A_PAGE

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._list.move_to(0)
        self._show_page()

    def _show(self, entries: list[HistoryEntry]) -> None:
        self._entries = list(entries)  # the reader goes on adding to its own list
        results = [entry.result for entry in self._entries if entry.result]
        self._wins.show(duel_wins_table(results))
        self._solo.show(solo_scores_table(results))
        self._show_page()

    def _show_page(self) -> None:
        self._page = min(self._page, self._last_page)
        report = self._page_report()
        self._list.show(report.table)
        self._matches_panel.show_title(report.answer)
        is_empty = not self._entries and not self._reading.busy
        self._invitation.display = is_empty
        self._list.display = self._detail.display = not is_empty
        self._name_the_chosen_file()

    def _page_report(self) -> Report[HistoryEntry]:
        skipped = self._page * _MATCHES_ON_A_PAGE
        page = self._entries[skipped : skipped + _MATCHES_ON_A_PAGE]
        return Report(
            self._count_in_words(first=skipped + 1, last=skipped + len(page)),
            table=Table(history_header(), [_row(entry) for entry in page], labels=3, keys=page),
        )

    def _count_in_words(self, first: int, last: int) -> str:
        total = len(self._entries)
        if total:
            parts = [tr("Matches {first:,} to {last:,} of {total:,}", first=first, last=last, total=total)]
        else:
            parts = [tr("No matches yet")]
        if unreadable := sum(entry.result is None for entry in self._entries):
            parts.append(tr_counted("{count:,} unreadable", "{count:,} unreadable", unreadable))
        if self._reading.busy:
            parts.append(tr("still reading…"))
        return ", ".join(parts)

    @on(FigureTable.Moved)
    def _name_the_chosen_file(self) -> None:
        entry = self._list.key
        if entry is None:
            self._detail.show("")
        elif entry.problem:
            self._detail.show(file_problem(self._archive.path(entry.file), entry.problem))
        else:
            self._detail.show(printable(str(self._archive.path(entry.file))))
        self.refresh_bindings()


def _row(entry: HistoryEntry) -> TableRow:
    if entry.result:
        return history_row(entry.file.when, entry.result)
    _folder, _, name = entry.file.name.partition("/")
    return date_and_time(entry.file.when), tr("Cannot open {file}", file=printable(name))
