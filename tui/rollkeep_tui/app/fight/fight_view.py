"""The tab that says who wins."""

from collections.abc import Hashable, Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from rollkeep.base import Phrase
from rollkeep.combat import Fight, Matchup, Tactics
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.progress import QuietProgressBar
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, set_display
from rollkeep_tui.formats import combat as data
from rollkeep_tui.present.combat import of_fight, plan_map
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.report import Report, Table
from rollkeep_tui.present.wording import rough_time
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.sessions.fights import MATCHUPS, Progress, until_found_long, work_out

_MAP_CELL = 6


class FightView(View[Question, Progress]):
    """Charts the tactics under the cursor, and maps the best answer to the second fighter's."""

    TITLE = Phrase("Fight")
    FOCUS = "#tactics"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._tactics, self._wounds, self._plot = (
            FigureTable(id="tactics", cursor="browse"),
            Text(),
            ChartPlot(),
        )
        self._map, self._map_title, self._legend = FigureTable(id="map"), Text(), Text(classes="note")
        self._progress = QuietProgressBar()
        self._time = Text()
        self._start = ActionButton(Phrase("Work it out"), "screen.work_out", id="work-out", focus=False)
        self._stop = ActionButton(Phrase("Stop"), "screen.stop", id="stop", focus=False)
        self._long_work = Horizontal(self._start, self._stop, self._time, id="long-work", classes="row")
        self._long_work.display = False
        self._was_asked = False
        self._drawn: object = None

    def body(self) -> ComposeResult:
        with Vertical(classes="result"):
            yield self._long_work
            yield Horizontal(self._tactics, self._progress, id="matchups")
            yield self._wounds
            yield Horizontal(
                self._plot, Vertical(self._map_title, self._map, self._legend, id="map-side"), id="charts"
            )

    def problem(self, question: Question) -> Hashable:
        return question.pair

    def solve(self, question: Question) -> Iterator[Progress]:
        return until_found_long(work_out(question.pair, MATCHUPS, {}))

    def solve_again(self) -> None:
        self._was_asked = False
        super().solve_again()

    @property
    def is_waiting(self) -> bool:
        """Whether long work is left, which the user may ask for."""
        if self.job.busy or not self.shown:
            return False
        _, progress = self.shown
        return len(progress.solved) < len(MATCHUPS)

    @property
    def is_doing_long_work(self) -> bool:
        return self._was_asked and self.job.busy

    def work_out_the_rest(self) -> None:
        if not self.shown:
            return
        _, progress = self.shown
        self._was_asked = True
        self._drawn = None
        self.solve_with(lambda question: work_out(question.pair, MATCHUPS, progress.solved))
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        self.refresh_bindings()

    def _reports(self, question: Question, solved: dict[Matchup, Fight]) -> tuple[Report, Report | None]:
        chosen = MATCHUPS[min(self._tactics.cursor, len(solved) - 1)]
        best, (width, height) = solved.get(Matchup(Tactics.BEST, chosen[1])), self._map.size
        plans = (
            plan_map(question.pair, best, max(6, height - 1), max(6, width // _MAP_CELL - 1))
            if best
            else None
        )
        return of_fight(question.pair, solved, chosen), plans

    def draw(self, question: Question, answer: Progress) -> None:
        self._draw_progress(answer)
        if self.job.busy and answer.solved is self._drawn:  # only the progress is new
            return
        self._drawn = answer.solved
        plans = None
        if answer.solved:
            report, plans = self._reports(question, answer.solved)
        elif self.job.busy:
            report = Report(tr("Working it out…"))
        else:
            report = Report(tr("This fight is large, so it is worked out only if you ask."))
        self.headline.show(report.answer)
        self._tactics.show(report.tables[0] if report.tables else Table((), ()))
        self._wounds.show("".join(report.sentences))
        self._plot.show(report.chart)
        self._map_title.show(plans.answer if plans else "")
        self._map.show(plans.tables[0] if plans else Table((), ()))
        self._legend.show(plans.sentences[0] if plans else "")

    def _draw_progress(self, progress: Progress) -> None:
        self._progress.visible = self.job.busy
        self._progress.show(progress.share_done)
        set_display(self._long_work, self.is_waiting or self.is_doing_long_work)
        set_display(self._start, self.is_waiting)
        set_display(self._stop, self.is_doing_long_work)
        if self.is_waiting:
            time = rough_time(progress.seconds_after_a_stop)
            self._time.show(tr("The remaining tactics will take {time}.", time=time))
        elif progress.knows_the_pace:
            self._time.show(tr("Ready in {time}.", time=rough_time(progress.seconds_left)))

    def on_figure_table_moved(self) -> None:
        self._drawn = None

    def export(self, question: Question, answer: Progress) -> Export | None:
        if not answer.solved:
            return None
        report, plans = self._reports(question, answer.solved)
        report = report._replace(parts=[*report.parts, plans.answer, *plans.parts]) if plans else report
        whole = [data.fight_json(question.pair, *each) for each in answer.solved.items()]
        return Export(
            f"fight {question.pair[0].name}",
            report,
            whole,
            [data.fight_row(*each) for each in answer.solved.items()],
        )
