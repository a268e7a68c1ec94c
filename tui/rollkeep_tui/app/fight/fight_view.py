"""The panel that says who wins, and with what plan."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from rollkeep.base import Phrase
from rollkeep.combat import Fight
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.warnings import all_notes
from rollkeep.combat.rules.plans import Matchup
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.big_answer import BigAnswer
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, Offer, offer_of_freshness
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.formats.combat import fight_json, fight_row
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, Tone, toned
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.fight.fights import fight_report, how_it_goes, in_short, tactics_table
from rollkeep_tui.present.fight.tactics import best_plan_and_its_gain, plan_map
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.fight.fights import MATCHUPS, Bout, Progress, work_out

_BOTH_PLAIN, _BEST_ANSWER, *_ = MATCHUPS
_SIZE_OF_THE_MAP = 12
_STOP = Offer(Phrase("Esc"), Phrase("stop"), "screen.stop")
_GO_ON = Offer("g", Phrase("work it out"), "screen.work_out")


class FightView(View[FightQuestion, Bout, Progress], can_focus=True):
    """The large figure is for plain tactics. A tall terminal adds the others, and the chart of wins."""

    TITLE = Phrase("Who wins")

    def __init__(self, question: FightQuestion) -> None:
        super().__init__(question)
        self._advice = Text(id="advice")
        self._big_answer = BigAnswer(self.headline, self._advice)
        self._tactics = FigureTable[None](id="tactics")
        self._how_it_goes = Text(classes="note")
        self._plot = ChartPlot()
        self._drawn: object = None

    def compose(self) -> ComposeResult:
        yield self._big_answer
        yield Horizontal(
            Vertical(self._tactics, self._how_it_goes), self._plot, id="other-tactics", classes="result"
        )

    def problem(self, question: FightQuestion) -> Bout:
        first = question.first
        second = question.second
        return Bout(question.pair, first.wounds, second.wounds, first.void_points, second.void_points)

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
        if shown := self.shown:
            self.solve_with(lambda bout: work_out(bout, MATCHUPS, shown.answer.solved))
            self.redraw()

    def solve_again(self) -> None:
        super().solve_again()
        self._big_answer.show_tone(Tone.MUTED)
        self._drawn = None

    def translate(self) -> None:
        self._drawn = None
        super().translate()

    def redraw(self) -> None:
        if self.refusal:
            self._big_answer.show("", None)
            self._advice.show("")
            self.show_remark("")
        super().redraw()

    def draw(self, question: FightQuestion, answer: Progress) -> None:
        is_current = question is self.question
        self.show_remark(percent(answer.share_done, 0) if self.job.busy and is_current else "")
        freshness = offer_of_freshness(question.asks_if_fresh) if question.what_is_counted() else None
        going_on = _GO_ON if self.was_stopped else None
        self.show_offer(_STOP if self.job.busy else going_on, freshness, DETAILS_OFFER)
        drawing = (question, len(answer.solved), self.was_stopped)
        if drawing != self._drawn:  # or else only the progress is new
            self._drawn = drawing
            self._draw_the_fights(question, answer.solved, is_current)

    def _draw_the_fights(
        self, question: FightQuestion, solved: dict[Matchup, Fight], is_current: bool
    ) -> None:
        pair = question.pair
        plain = solved.get(_BOTH_PLAIN)
        waiting = tr("Stopped.") if self.was_stopped else tr("Working it out…")
        advice = toned(waiting, Tone.MUTED) if plain else ""
        if _BEST_ANSWER in solved:
            advice = best_plan_and_its_gain(pair, solved[_BEST_ANSWER])
        caveats = " ".join(filter(None, [question.what_is_counted(), question.effects_left_out]))
        self._advice.show(lines(filter(None, [advice, toned(caveats, Tone.WARNING)])))
        if plain is None:
            self.headline.show(waiting)
            self._tactics.show(Table())
            self._how_it_goes.show("")
            self._plot.show(None)
            return
        report = fight_report(pair, solved, _BOTH_PLAIN)
        self._big_answer.show(percent(plain.win, 0), Tone.FIRST_SIDE if is_current else Tone.MUTED)
        self.headline.show(in_short(pair, plain))
        self._tactics.show(tactics_table(pair, solved))
        self._how_it_goes.show(how_it_goes(pair, plain))
        self._plot.show(report.chart)

    def details(self, question: FightQuestion, answer: Progress) -> Report[object] | None:
        if not answer.solved:
            return None
        pair = question.pair
        report = fight_report(pair, answer.solved, _BOTH_PLAIN).with_notes(all_notes(pair))
        report = report.with_notes([question.effects_left_out] if question.effects_left_out else [])
        return report._replace(appendix=_map_of_plans(pair, answer.solved))

    def export(self, question: FightQuestion, answer: Progress) -> Export | None:
        report = self.details(question, answer)
        if report is None:
            return None
        pair = question.pair
        return Export(
            f"fight {pair.first.name}",
            report,
            json=[fight_json(pair, matchup, fight) for matchup, fight in answer.solved.items()],
            rows=[fight_row(matchup, fight) for matchup, fight in answer.solved.items()],
        )


def _map_of_plans(pair: Pair, solved: dict[Matchup, Fight]) -> Report[None] | None:
    if _BEST_ANSWER not in solved:
        return None
    return plan_map(pair, solved[_BEST_ANSWER], _SIZE_OF_THE_MAP, _SIZE_OF_THE_MAP)
