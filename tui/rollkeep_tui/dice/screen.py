"""The dice screen: the controls, over a tab for each kind of question."""

from typing import Any, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.lazy import Lazy
from textual.widget import Widget
from textual.widgets import Input

from rollkeep import Pool
from rollkeep.dice.pool import RAISE
from rollkeep.dice.simulation import USUAL_ROLLS
from rollkeep_tui.dice.chart_view import ChartView
from rollkeep_tui.dice.compare_view import CompareView
from rollkeep_tui.dice.controls import Controls, Question
from rollkeep_tui.dice.plot import TotalsPlot
from rollkeep_tui.dice.raises_view import RaisesView
from rollkeep_tui.dice.roll_view import RollView
from rollkeep_tui.dice.table_view import PoolGrid, TableView
from rollkeep_tui.dice.versus_view import VersusView
from rollkeep_tui.dice.view import PoolChosen, View
from rollkeep_tui.dice.what_if_view import WhatIfView
from rollkeep_tui.frame import Page
from rollkeep_tui.storage.settings import Settings
from rollkeep_tui.widgets import Key

_TABS: list[type[View[Any]]] = [
    ChartView,
    RaisesView,
    WhatIfView,
    CompareView,
    VersusView,
    TableView,
    RollView,
]
_FIRST_TN = 25

SomeView = TypeVar("SomeView", bound=View[Any])


class DiceScreen(Page[None]):
    MODE = "dice"
    BINDINGS = [
        Binding("r", "run", "Run", tooltip="Draw a new sample"),
        Binding("escape", "stop", "Stop", show=False, tooltip="Stop the simulation"),
        Binding("escape", "leave_field", show=False),
        # Priority bindings run before the next key is routed, so fast typing lands where the focus goes.
        Binding("enter", "leave_field", show=False, priority=True),
        Binding(
            "a", "at_least", "At least", tooltip="Chart the chance of at least each total, or of each alone"
        ),
        Binding("plus,equals_sign", f"move_tn({RAISE})", "TN", key_display="+-"),
        Binding("minus", f"move_tn({-RAISE})", show=False),
        Binding("p", "pin", "Pin", tooltip="Pin this pool to compare it, or unpin it"),
        Binding("t", "throw", "Throw", tooltip="Throw this pool once"),
        Binding("e", "export", "Export", tooltip="Save the result as CSV, JSON or an HTML chart"),
        Binding("slash", "type_pool", "Type a pool", show=False, priority=True, tooltip="Such as 8k4x9e+7"),
        *(
            Binding(str(index + 1), f"tab({index})", tab.TITLE, show=False, tooltip="Open this tab")
            for index, tab in enumerate(_TABS)
        ),
    ]

    def __init__(self, pool: Pool, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._controls = Controls(Question(pool, _FIRST_TN, USUAL_ROLLS))
        self._chart = ChartView(self._controls.question)
        self._views: dict[type[View[Any]], View[Any]] = {ChartView: self._chart}  # built when first opened
        self._shown: View[Any] = self._chart
        self._tabs = {
            tab: Key(f"{index + 1} {tab.TITLE}", f"screen.tab({index})", id=f"tab-{index + 1}", focus=False)
            for index, tab in enumerate(_TABS)
        }
        self._tabs[ChartView].add_class("-here")
        self._head = Vertical(self._controls, Horizontal(*self._tabs.values(), id="tabs"))

    def defer(self, widget: Widget) -> Widget:
        """The controls take longer to build than the chart, so they follow it by a frame."""
        return Lazy(widget)

    def body(self) -> ComposeResult:
        yield Vertical(self.defer(self._head), id="head")
        yield Container(self._chart, id="views")

    def on_mount(self) -> None:
        self._settings.remember(pool=str(self._controls.question.pool))

    @on(Controls.Asked)
    def _follow_controls(self) -> None:
        question = self._controls.question
        for view in {self._chart, self._shown}:  # the others catch up when they are opened
            view.ask(question)
        self._settings.remember(pool=str(question.pool))

    @on(TotalsPlot.Picked)
    def _set_tn(self, event: TotalsPlot.Picked) -> None:
        self._controls.set_tn(event.total)

    @on(PoolChosen)
    async def _set_pool(self, event: PoolChosen) -> None:
        self._controls.set_pool(event.pool)
        if event.chart_it:
            await self._open(ChartView)

    async def _open(self, tab: type[SomeView]) -> SomeView:
        if tab not in self._views:
            self._views[tab] = tab(self._controls.question)
            await self.query_one("#views").mount(self._views[tab])
        view = self._views[tab]
        assert isinstance(view, tab)
        if view is not self._shown and self._shown.has_focus_within:
            self.query_one("#rolled").focus()
        self._shown = view
        for each in self._views.values():
            each.display = each is view
        for kind, key in self._tabs.items():
            key.set_class(kind is tab, "-here")
        view.ask(self._controls.question)
        for grid in view.query(PoolGrid):
            grid.focus()
        return view

    async def action_tab(self, index: int) -> None:
        await self._open(_TABS[index])

    async def action_run(self) -> None:
        (await self._open(ChartView)).solve_again()

    def action_stop(self) -> None:
        self._chart.job.stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._head.is_mounted:
            return False
        return {"stop": self._chart.job.busy, "leave_field": isinstance(self.focused, Input)}.get(
            action, True
        )

    async def action_at_least(self) -> None:
        view = self._shown if isinstance(self._shown, CompareView) else await self._open(ChartView)
        view.at_least = not view.at_least
        view.redraw()

    def action_type_pool(self) -> None:
        self.set_focus(self.query_one("#pool"))

    def action_leave_field(self) -> None:
        """Letters and digits are keys again once no field has the focus."""
        self.set_focus(self.query_one("#run"))

    def action_move_tn(self, by: int) -> None:
        self._controls.set_tn(self._controls.question.tn + by)

    async def action_pin(self) -> None:
        (await self._open(CompareView)).toggle_pin(self._controls.question.pool)

    async def action_throw(self) -> None:
        (await self._open(RollView)).throw()

    def action_export(self) -> None:
        from rollkeep_tui.dice.export import ExportDialog

        if run := self._chart.answer:
            self.app.push_screen(ExportDialog(run.simulation, self._controls.question.tn))
