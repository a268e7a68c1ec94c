"""The tabs of the dice screen that hold several views."""

from collections.abc import Sequence
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.containers import ScrollableContainer
from textual.widget import Widget

from rollkeep.base import Phrase
from rollkeep_tui.app.dice.chance_view import ChanceView
from rollkeep_tui.app.dice.compare_view import CompareView
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.dice.raises_view import RaisesView
from rollkeep_tui.app.dice.simulation_view import SimulationView
from rollkeep_tui.app.dice.throw_panel import ThrowPanel
from rollkeep_tui.app.dice.versus_view import VersusView
from rollkeep_tui.app.dice.view import ReportView
from rollkeep_tui.app.dice.what_if_view import WhatIfView
from rollkeep_tui.app.shell.group import ViewGroup
from rollkeep_tui.app.shell.page import terminal_is_tall, terminal_is_wide
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.invitation import Invitation
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, Panel
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.settings import Settings

_AnyReportView = ReportView[Any, Any, Any]


class ChancesTab(ViewGroup[DiceQuestion]):
    """The first tab has the chart, the chance and a throw. A large terminal adds the views of Improve."""

    TITLE = Phrase("Chances")

    def __init__(self, question: DiceQuestion, book: RollBook) -> None:
        self.simulation = SimulationView(question, book)
        self._chance = ChanceView(question)
        super().__init__([self.simulation, self._chance])
        self.throw_panel = ThrowPanel(book, question.pool)
        self._improvements: list[_AnyReportView] = []

    def compose(self) -> ComposeResult:
        yield self.simulation
        yield self._chance
        yield self.throw_panel

    @property
    def lit(self) -> View[DiceQuestion, Any, Any]:
        """The simulation's export and details hold the chance too."""
        lit = super().lit
        return self.simulation if lit is self._chance else lit

    def ask(self, question: DiceQuestion) -> None:
        super().ask(question)
        self.throw_panel.invite_to_throw(question.pool)
        self._show_improvements_if_they_fit()

    def show_the_latest_throw(self) -> None:
        self.throw_panel.redraw()
        self.simulation.redraw()

    @on(events.Resize)
    def _show_improvements_if_they_fit(self) -> None:
        if not self.is_mounted:
            return
        they_fit = terminal_is_wide(self) and terminal_is_tall(self) and self.question.has_tn
        self.set_class(they_fit, "-roomy")
        if they_fit and not self._improvements:
            self._improvements = [RaisesView(self.question), WhatIfView(self.question)]
            self.views += self._improvements
            self.mount_all(self._improvements)


class _ChartedTab(ViewGroup[DiceQuestion]):
    """The views of this tab share one chart. It is that of the view that was last clicked or entered."""

    def __init__(self, views: Sequence[_AnyReportView]) -> None:
        super().__init__(views)
        self._report_views = views
        self._charted = views[0]
        self._plot = ChartPlot()
        self._chart_panel = Panel(self._plot, id="chart")
        self._chart_panel.show_offer(DETAILS_OFFER)

    def compose(self) -> ComposeResult:
        yield ScrollableContainer(*self.views, id="reports", can_focus=False)
        yield self._chart_panel

    @property
    def lit(self) -> _AnyReportView:
        return self._charted

    def light(self, view: _AnyReportView) -> None:
        self._charted = view
        self.call_after_refresh(view.scroll_visible, animate=False)
        self._show_the_chart()
        self.refresh_bindings()

    @on(events.Click)
    @on(events.DescendantFocus)
    def _light_the_view_around(self, event: events.Click | events.DescendantFocus) -> None:
        around: list[object] = [*event.widget.ancestors_with_self] if event.widget else []
        for view in self._report_views:
            if view in around and view is not self._charted:
                self.light(view)

    @on(ReportView.Drawn)
    def _follow_the_views(self) -> None:
        """A view that is being typed in may have grown by a note."""
        if self._charted.has_focus_within:
            self.call_after_refresh(self._charted.scroll_visible, animate=False)
        self._show_the_chart()

    def _show_the_chart(self) -> None:
        self._chart_panel.show_title(self._charted.TITLE)
        self._plot.show(self._charted.chart)

    @on(ChartPlot.Picked)
    def _aim_at_the_total_clicked(self, event: ChartPlot.Picked) -> None:
        if self._charted.HAS_A_TN:
            self.post_message(Asked(self.question.aimed_at(event.total)))


class ImproveTab(_ChartedTab):
    TITLE = Phrase("Improve")
    FOCUS = "RaisesView #figures"

    def __init__(self, question: DiceQuestion) -> None:
        super().__init__([RaisesView(question), WhatIfView(question)])

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield _invitation_to_set_a_tn()

    def ask(self, question: DiceQuestion) -> None:
        super().ask(question)
        self.set_class(not question.has_tn, "-without-tn")


class CompareTab(_ChartedTab):
    TITLE = Phrase("Compare")

    def __init__(self, question: DiceQuestion, settings: Settings, book: RollBook) -> None:
        self.pins = CompareView(question, settings)
        self.versus = VersusView(question, settings, book)
        super().__init__([self.pins, self.versus])


def _invitation_to_set_a_tn() -> Widget:
    line = Phrase("Raises and extra dice are weighed against a TN.")
    button = ActionButton(Phrase("Set a TN (+)"), "screen.move_tn(0)", id="set-tn", main=True)
    return Panel(Invitation(line, button), title=ImproveTab.TITLE, id="no-tn")
