"""The tab that says who wins."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll

from rollkeep.base import Phrase
from rollkeep.combat import Fight, Tactics
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.warnings import all_notes
from rollkeep.combat.rules.plans import Matchup
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.progress import QuietProgressBar
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.formats.combat import fight_json, fight_row
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.fight.fights import fight_report
from rollkeep_tui.present.fight.tactics import LEAST_MAP_SIZE, plan_map
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.fight.fights import MATCHUPS, Bout, Progress, work_out

_WIDTH_OF_A_MAP_COLUMN = 4


class FightView(View[FightQuestion, Bout, Progress]):
    """This view charts the tactics under the cursor, and gives the best answer to the second fighter's."""

    TITLE = Phrase("Fight")
    FOCUS = "#tactics"

    def __init__(self, question: FightQuestion) -> None:
        super().__init__(question)
        self._tactics = FigureTable[Matchup](id="tactics", cursor=Cursor.BROWSE)
        self._progress = QuietProgressBar()
        self._advice = Text(id="advice")
        self._explanation = Text(classes="note")
        self._plot = ChartPlot()
        self._map = FigureTable[None](id="map")
        self._picture = Vertical(self._plot, self._map)
        self._notes = Text(id="fight-notes")
        self._notes_on_sheets = NotesBox()
        self._map_button = ActionButton(Phrase("Map of plans"), "screen.map", id="show-map", can_focus=False)

        self._resume = ActionButton(Phrase("Work it out"), "screen.work_out", id="work-out", can_focus=False)
        self._stop = ActionButton(Phrase("Stop"), "screen.stop", id="stop", can_focus=False)
        self._resume.display = False
        self._drawn_while_busy: tuple[Bout, int, int] | None = None

    def body(self) -> ComposeResult:
        with Vertical(classes="result"):
            yield self._advice
            yield self._tactics
            yield self._explanation
            with Horizontal(id="charts"):
                yield self._picture
                with Vertical(id="fight-side"):
                    yield VerticalScroll(self._notes)
                    yield Horizontal(
                        self._map_button, self._resume, self._stop, self._progress, classes="row"
                    )
        yield self._notes_on_sheets

    def problem(self, question: FightQuestion) -> Bout:
        return Bout(question.pair, question.first.wounds, question.second.wounds)

    @staticmethod
    def solve(problem: Bout) -> Iterator[Progress]:
        return work_out(problem, MATCHUPS, solved={})

    @property
    def was_stopped(self) -> bool:
        """The user has stopped the work, and may ask for the rest."""
        shown = self.shown
        if self.job.busy or shown is None:
            return False
        return len(shown.answer.solved) < len(MATCHUPS)

    def work_out_the_rest(self) -> None:
        shown = self.shown
        if shown is None:
            return
        self.solve_with(lambda bout: work_out(bout, MATCHUPS, shown.answer.solved))
        self.redraw()

    def toggle_map(self) -> None:
        """The map of plans takes the place of the chart."""
        self.toggle_class("-map")
        self._map_button.relabel(Phrase("Chart of wins") if self._shows_the_map else Phrase("Map of plans"))
        self._drawn_while_busy = None
        self.redraw()

    @property
    def _shows_the_map(self) -> bool:
        return self.has_class("-map")

    def redraw(self) -> None:
        super().redraw()
        self.refresh_bindings()

    def draw(self, question: FightQuestion, answer: Progress) -> None:
        self._draw_progress(answer)
        self._notes_on_sheets.show(question.pair)
        drawing = (self.problem(question), len(answer.solved), self._tactics.cursor_row)
        if self.job.busy and drawing == self._drawn_while_busy:  # only the progress is new
            return
        self._drawn_while_busy = drawing if self.job.busy else None

        report = self._report(question.pair, answer.solved)
        self.headline.show(report.answer)
        self._tactics.show(report.table)
        self._explanation.show(report.introduction)
        self._plot.show(report.chart)

        plans = self._plan_map(question.pair, answer.solved)
        self._advice.show(plans.answer)
        self._map.show(plans.table)
        notes = [plans.introduction, *plans.notes] if self._shows_the_map else report.notes
        self._notes.show("\n".join(notes))

    def export(self, question: FightQuestion, answer: Progress) -> Export | None:
        if not answer.solved:
            return None
        pair = question.pair
        report = self._report(pair, answer.solved)
        return Export(
            f"fight {pair.first.name}",
            report=report.with_notes(all_notes(pair))._replace(appendix=self._plan_map(pair, answer.solved)),
            json=[fight_json(pair, matchup, fight) for matchup, fight in answer.solved.items()],
            rows=[fight_row(matchup, fight) for matchup, fight in answer.solved.items()],
        )

    def _chosen(self, solved: dict[Matchup, Fight]) -> Matchup:
        return MATCHUPS[min(self._tactics.cursor_row, len(solved) - 1)]

    def _report(self, pair: Pair, solved: dict[Matchup, Fight]) -> Report[Matchup]:
        if solved:
            return fight_report(pair, solved, self._chosen(solved))
        if self.job.busy:
            return Report(tr("Working it out…"))
        return Report(tr("Stopped. Press w to work this fight out."))

    def _plan_map(self, pair: Pair, solved: dict[Matchup, Fight]) -> Report[None]:
        """The map's first row and column are headings."""
        best_answer = self._chosen(solved)._replace(mine=Tactics.BEST)
        if best_answer not in solved:
            return Report(
                "", introduction=tr("The map needs the best tactics, which are not worked out yet.")
            )
        width, height = self._picture.size
        rows = max(LEAST_MAP_SIZE, height - 1)
        columns = max(LEAST_MAP_SIZE, width // _WIDTH_OF_A_MAP_COLUMN - 1)
        return plan_map(pair, solved[best_answer], rows, columns)

    def _draw_progress(self, progress: Progress) -> None:
        self._progress.visible = self.job.busy
        self._progress.show(progress.share_done)
        self._stop.display = self.job.busy
        self._resume.display = self.was_stopped
