"""The panels of the Play tab that only show: each side, the log, and the summary."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Encounter
from rollkeep.encounter.analysis.course import Moment
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep_tui.app.shell.page import terminal_is_wide
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present.common.language import current, tr, tr_counted
from rollkeep_tui.present.common.table import Table, Tone, toned
from rollkeep_tui.present.encounter import field, summary
from rollkeep_tui.present.encounter.narration import latest_told
from rollkeep_tui.present.encounter.wording import NAMES_OF_SIDES, TONES_OF_SIDES

_EVENTS_IN_THE_LOG = 80
_NARROW_BAR = 8
_WIDE_BAR = 20


class RanksPanel(Panel):
    def __init__(self, side: Side) -> None:
        super().__init__(title=NAMES_OF_SIDES[side], classes=f"-of-the-{TONES_OF_SIDES[side]}")
        self._side = side
        self._shown: tuple[Scene, Sequence[str], str] | None = None
        self._table = Table[str]()
        self._source_of_the_table: object = None
        self._fighters = FigureTable[str](id=f"{side}-ranks", cursor=Cursor.BROWSE, shows_its_header=False)

    def compose(self) -> ComposeResult:
        yield self._fighters

    def show(self, scene: Scene, targets: Sequence[str], under_the_cursor: str) -> None:
        """Whoever acts, or is aimed at, comes into sight."""
        self._shown = (scene, targets, under_the_cursor)
        table = self._table_of(scene, targets)
        self._fighters.show(table)
        self._fighters.show_cursor_on(under_the_cursor)
        for name in (scene.turn.who if scene.turn else None, *targets[:1]):
            if name and name in table.keys:
                self._fighters.show_row(table.keys.index(name))
        has_void = any(each.character.profile.void_points for each in scene.present(self._side))
        self.show_remark(tr("● Void · Armor TN/reduction") if has_void else tr("Armor TN/reduction"))

    def _table_of(self, scene: Scene, targets: Sequence[str]) -> Table[str]:
        """Twenty rows take long to lay out, and most keys change none of them."""
        room = self.content_size.width - 1
        fighters = scene.present(self._side)
        names = {each.name for each in fighters}
        marked = [name if name in names else None for name in (*targets, scene.turn and scene.turn.who)]
        source = (fighters, marked, [scene.effects_on(each) for each in fighters], room, current())
        if source != self._source_of_the_table:
            self._source_of_the_table = source
            self._table = field.side_table(scene, self._side, targets, room)
        return self._table

    def on_resize(self) -> None:
        if self._shown:
            self.show(*self._shown)


class LogPanel(Panel):
    """The log tells the fight. Under it stands the offer of a Void point on the last hit."""

    def __init__(self) -> None:
        super().__init__(title=Phrase("Log"), id="log")
        self._story = Text()
        self._scroll = VerticalScroll(self._story, can_focus=False)
        self._offer = Text(classes="-warning")
        spend = ActionButton(Phrase("Spend it (y)"), "screen.void_on_wounds", id="spend", can_focus=False)
        self._offer_row = Horizontal(spend, self._offer, id="offer", classes="row")

    def compose(self) -> ComposeResult:
        yield self._scroll
        yield self._offer_row

    def on_mount(self) -> None:
        self._scroll.anchor()

    def show(self, encounter: Encounter) -> None:
        *earlier, latest = latest_told(encounter, _EVENTS_IN_THE_LOG) or [""]
        hint = toned(tr("Initiative is set. With real dice, Shift+I takes their totals."), Tone.MUTED)
        self._story.show(lines([*(toned(each, Tone.MUTED) for each in earlier), latest or hint]))
        hit = scene_of(encounter).void_offer
        self._offer_row.display = hit is not None
        if hit:
            offer = tr_counted(
                "{name} may spend a Void point to take {count} wound fewer.",
                "{name} may spend a Void point to take {count} wounds fewer.",
                hit.saved_by_void,
                name=hit.who,
            )
            self._offer.show(offer)


class SummaryPanel(Panel):
    def __init__(self) -> None:
        super().__init__(title=Phrase("What each has left"), id="summary")
        self._ending = Text(classes="answer")
        self.fighters = FigureTable[str](id="deeds", cursor=Cursor.BROWSE)
        self.show_offer(DETAILS_OFFER)

    def compose(self) -> ComposeResult:
        yield self._ending
        yield self.fighters
        with Horizontal(classes="buttons"):
            yield ActionButton(
                Phrase("Rest and heal"), "screen.tab(2)", id="to-the-party", can_focus=False, main=True
            )
            yield ActionButton(Phrase("Undo"), "screen.undo", id="undo-the-end", can_focus=False)
            yield ActionButton(
                Phrase("Past fights"), "screen.open_past", id="past-fights-too", can_focus=False
            )
            yield ActionButton(Phrase("More…"), "screen.menu", id="more-at-the-end", can_focus=False)

    def show(self, encounter: Encounter, course: Sequence[Moment]) -> None:
        self._ending.show(summary.ending(encounter, course))
        self.fighters.show(
            summary.what_is_left_table(encounter, _WIDE_BAR if terminal_is_wide(self) else _NARROW_BAR)
        )
