"""The stored matches, the wins of each name, and the best solo scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.cells import set_cell_size
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList, Static

from rollkeep import RollkeepError
from rollkeep.game.standings import Outcome, duel_wins, solo_scores
from rollkeep.text import printable
from rollkeep_tui.frame import Page
from rollkeep_tui.game.session import clip
from rollkeep_tui.latest import Latest
from rollkeep_tui.storage.files import describe, read_match
from rollkeep_tui.storage.matches import Matches, Stored
from rollkeep_tui.widgets import MUTED

_PAGE = 100
_BEST_SOLO = 10
_NAME_CELLS = 24


@dataclass(frozen=True)
class Entry:
    """A stored match, or what is wrong with its file."""

    stored: Stored
    outcome: Outcome | None
    problem: str = ""


class HistoryScreen(Page[Stored | None]):
    """Gives an unfinished match to resume, or None. The files are read in a thread, newest first."""

    MODE = "game"
    AUTO_FOCUS = "#matches"
    BINDINGS = [
        Binding("escape", "dismiss(None)", "Back"),
        Binding("left", "page(-1)", "Newer", priority=True),  # or the list takes them, to scroll
        Binding("right", "page(1)", "Older", priority=True),
    ]

    turns: var[tuple[int, ...]] = var((), bindings=True)  # the ways in which there is another page

    def __init__(self, matches: Matches) -> None:
        super().__init__()
        self._matches = matches
        self._entries: list[Entry] = []
        self._listed: list[Entry] = []
        self._page = 0
        self.job = Latest(self, self._show)
        self._list, self._count, self._detail = (
            OptionList(id="matches"),
            Static(id="count"),
            Static(id="detail"),
        )
        self._wins, self._solo = Static(id="wins"), Static(id="solo")

    def body(self) -> ComposeResult:
        with Horizontal(id="standings"):
            yield VerticalScroll(self._wins)
            yield VerticalScroll(self._solo)
        yield self._count
        yield self._list
        yield self._detail

    def on_mount(self) -> None:
        self.job.start(self._read)

    def _read(self) -> Iterator[list[Entry]]:
        entries: list[Entry] = []  # only ever appended to, so the UI thread can copy it at any time
        yield entries
        for stored in self._matches.everything():
            try:
                entries.append(Entry(stored, Outcome.of(read_match(stored.path))))
            except (OSError, RollkeepError) as error:
                entries.append(Entry(stored, None, describe(stored.path, error)))
            yield entries

    def _show(self, entries: list[Entry]) -> None:
        self._entries = list(entries)
        outcomes = [entry.outcome for entry in self._entries if entry.outcome]
        wins = [(name, f"{won:,} of {played:,}") for name, won, played in duel_wins(outcomes)[:_PAGE]]
        best = [(name, str(score)) for name, score in solo_scores(outcomes)[:_BEST_SOLO]]
        for widget, ranking in (
            (self._wins, _ranking("Duels won", wins)),
            (self._solo, _ranking("Best solo scores", best)),
        ):
            widget.update(ranking, layout=ranking.plain.count("\n") + 1 != widget.size.height)
        self._list_page()

    def _list_page(self) -> None:
        first, total = self._page * _PAGE, len(self._entries)
        page = self._entries[first : first + _PAGE]
        if page != self._listed:
            self._listed = page
            self._list.set_options(map(_row, page))
            self._list.highlighted = 0
        self.turns = tuple(by for by in (-1, 1) if 0 <= first + by * _PAGE < total)

        parts = [f"Matches {first + 1:,} to {first + len(page):,} of {total:,}" if page else "No matches yet"]
        if unreadable := sum(entry.outcome is None for entry in self._entries):
            parts.append(f"{unreadable:,} unreadable")
        if self.job.busy:
            parts.append("still reading…")
        self._count.update(", ".join(parts), layout=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "page" or parameters[0] in self.turns

    def action_page(self, by: int) -> None:
        self._page += by
        self._list_page()

    @on(OptionList.OptionHighlighted)
    def _name_file(self) -> None:
        if self._list.highlighted is not None:
            entry = self._listed[self._list.highlighted]
            self._detail.update(Content(entry.problem or printable(str(entry.stored.path))))

    @on(OptionList.OptionSelected)
    def _resume(self, event: OptionList.OptionSelected) -> None:
        entry = self._listed[event.option_index]
        if entry.outcome and not entry.outcome.over:
            self.dismiss(entry.stored)


def _ranking(title: str, rows: Sequence[tuple[str, str]]) -> Content:
    body = [set_cell_size(clip(name, _NAME_CELLS), _NAME_CELLS) + f" {figure:>9}" for name, figure in rows]
    return Content.assemble((title, "bold"), "\n", "\n".join(body) or "None yet")


def _row(entry: Entry) -> Content:
    when, outcome = (f"{entry.stored.when:%Y-%m-%d %H:%M}  ", MUTED), entry.outcome
    if outcome is None:
        return Content.assemble(when, (printable(f"Cannot open {entry.stored.path.name}"), "$text-error"))
    scores = [
        f"{'★ ' * (seat == outcome.winner)}{clip(name)} {outcome.totals[seat]}"
        for seat, name in enumerate(outcome.players)
    ]
    if not outcome.over:
        remark = "unfinished: pick to resume"
    else:
        remark = "solo" if len(scores) == 1 else "draw" if outcome.winner is None else ""
    return Content.assemble(when, ", ".join(scores), "  ", (remark, MUTED))
