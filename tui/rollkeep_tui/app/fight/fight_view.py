"""The tab that says who wins."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from rollkeep.base import Phrase
from rollkeep.combat import Fight, Tactics, fight_in_steps
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.progress import QuietProgressBar
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats import combat as data
from rollkeep_tui.present.combat import Matchup, of_fight, plan_map
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.report import Report, Table
from rollkeep_tui.sessions.export import Export

_MATCHUPS = [(mine, theirs) for theirs in Tactics for mine in Tactics]
_MAP_CELL = 6


class Fights(NamedTuple):
    """Those solved so far, and the share of the work that is done."""

    solved: dict[Matchup, Fight]
    done: float


class FightView(View[Question, Fights]):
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
        self._drawn: object = None

    def body(self) -> ComposeResult:
        with Vertical(classes="result"):
            yield Horizontal(self._tactics, self._progress, id="matchups")
            yield self._wounds
            yield Horizontal(
                self._plot, Vertical(self._map_title, self._map, self._legend, id="map-side"), id="charts"
            )

    def problem(self, question: Question) -> Hashable:
        return question.pair

    def solve(self, question: Question) -> Iterator[Fights]:
        solved: dict[Matchup, Fight] = {}
        for matchup in _MATCHUPS:
            for step in fight_in_steps(*question.pair, *matchup):
                if isinstance(step, Fight):
                    solved, step = solved | {matchup: step}, 0
                yield Fights(solved, (len(solved) + step) / len(_MATCHUPS))

    def _reports(self, question: Question, solved: dict[Matchup, Fight]) -> tuple[Report, Report | None]:
        chosen = _MATCHUPS[min(self._tactics.cursor, len(solved) - 1)]
        best, (width, height) = solved.get((Tactics.BEST, chosen[1])), self._map.size
        plans = (
            plan_map(question.pair, best, max(6, height - 1), max(6, width // _MAP_CELL - 1))
            if best
            else None
        )
        return of_fight(question.pair, solved, chosen), plans

    def draw(self, question: Question, answer: Fights) -> None:
        self._progress.visible = answer.done < 1
        self._progress.show(answer.done)
        if self.job.busy and answer.solved is self._drawn:  # only the progress is new
            return
        self._drawn = answer.solved
        report, plans = (
            self._reports(question, answer.solved) if answer.solved else (Report(tr("Working it out…")), None)
        )
        self.headline.show(report.answer)
        self._tactics.show(report.tables[0] if report.tables else Table((), ()))
        self._wounds.show("".join(report.sentences))
        self._plot.show(report.chart)
        self._map_title.show(plans.answer if plans else "")
        self._map.show(plans.tables[0] if plans else Table((), ()))
        self._legend.show(plans.sentences[0] if plans else "")

    def on_figure_table_moved(self) -> None:
        self._drawn = None

    def export(self, question: Question, answer: Fights) -> Export | None:
        if not answer.solved:
            return None
        report, plans = self._reports(question, answer.solved)
        report = report._replace(parts=[*report.parts, plans.answer, *plans.parts]) if plans else report
        whole = [data.of_fight(question.pair, *each) for each in answer.solved.items()]
        return Export(
            f"fight {question.pair[0].name}",
            report,
            whole,
            [data.row_of_fight(*each) for each in answer.solved.items()],
        )
