"""The tab that sets an encounter up, and says how it is likely to end."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.widgets import Select

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.combat.character.warnings import all_notes
from rollkeep.encounter import Estimate
from rollkeep.encounter.estimates import usual_fights
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.fighter import Kind
from rollkeep_tui.app.encounter.question import EagerView, EncounterQuestion
from rollkeep_tui.app.shell.page import terminal_is_tall
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.controls import choice
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text, lines
from rollkeep_tui.formats.encounter import estimate_json, estimate_rows
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import labelled, with_who_is_missing
from rollkeep_tui.present.encounter.estimates import Comparison, Sides, verdict
from rollkeep_tui.present.encounter.wording import (
    ATTACKS,
    TACTICS,
    WHAT_PLAIN_MEANS,
    WHAT_TARGETS_MEAN,
    precision,
    working,
)
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.encounter.line_up import group_of, sides_of
from rollkeep_tui.sessions.encounter.prospects import estimates_in_steps, side_by_side
from rollkeep_tui.storage.line_ups import Group

Estimates = dict[Conduct, Estimate]


@dataclass(frozen=True)
class Prepared:
    sides: Sides
    columns: tuple[Conduct, ...]
    seed: int
    first: Conduct = field(compare=False)  # to be worked out; choosing another column starts nothing again


class PrepareView(EagerView[Prepared, Estimates]):
    """Four conducts stand side by side. The answer in words is for the one that the selects choose."""

    TITLE = Phrase("Prepare")
    FOCUS = "#risks"

    @dataclass
    class ConductChosen(Message):
        conduct: Conduct

    def __init__(self, question: EncounterQuestion) -> None:
        super().__init__(question)
        usual = Conduct()
        self._selects = [
            choice(ATTACKS, usual.targets, id="targets"),
            choice(ATTACKS, usual.their_targets, id="their-targets"),
            choice(TACTICS, usual.tactics, id="tactics"),
            choice(TACTICS, usual.their_tactics, id="their-tactics"),
        ]
        self._summary = FigureTable[None](id="summary", is_one_of_a_pair=True)
        self._risks = FigureTable[Kind](id="risks", cursor=Cursor.BROWSE, is_one_of_a_pair=True)
        self._orders = Text(id="orders")
        self._notes = NotesBox()

    def body(self) -> ComposeResult:
        targets, their_targets, tactics, their_tactics = self._selects
        with Horizontal(classes="row"):
            yield from (Label(Phrase("Party")), targets, tactics)
            yield ActionButton(Phrase("Add (a)"), "screen.add('party')", id="add-member", can_focus=False)
        with Horizontal(classes="row second-row"):
            yield from (Label(Phrase("Foes")), their_targets, their_tactics)
            yield ActionButton(Phrase("Add (f)"), "screen.add('foe')", id="add-foe", can_focus=False)
            yield ActionButton("-", "screen.count(-1)", id="fewer", can_focus=False)
            yield ActionButton("+", "screen.count(1)", id="more", can_focus=False)
        yield self._summary
        yield self._risks
        yield VerticalScroll(self._orders, id="order-box")
        yield self._notes

    @property
    def chosen_group(self) -> Group | None:
        return group_of(self.question.line_up, self._risks.key)

    @property
    def chosen_foe(self) -> Group | None:
        """This is the foe under the cursor, or else the first foe."""
        groups = [self.chosen_group, *self.question.line_up.groups]
        return next((group for group in groups if group and group.side is Side.FOE), None)

    def choose_group(self, group: Group) -> None:
        kinds = list(dict.fromkeys(sides_of(self.question.line_up).kinds))
        self._risks.move_to(kinds.index(Kind(group.side, group.character())))

    def choose_column(self, by: int) -> None:
        conduct = self.question.line_up.conduct
        self._choose_column(side_by_side(conduct).index(conduct) + by)

    def problem(self, question: EncounterQuestion) -> Prepared:
        conduct = question.line_up.conduct
        return Prepared(
            sides_of(question.line_up), tuple(side_by_side(conduct)), question.seed, first=conduct
        )

    @staticmethod
    def solve(problem: Prepared) -> Iterator[Estimates]:
        if all(problem.sides):
            in_order = sorted(problem.columns, key=lambda each: (each != problem.first, each.tactics))
            yield from estimates_in_steps(problem.sides, in_order, problem.seed)

    def draw_so_far(self, answer: Estimates | None) -> None:
        comparison = self._comparison(self.question, answer or {})
        for select, value in zip(self._selects, comparison.chosen, strict=True):
            select.show(value)
        self.headline.show(with_who_is_missing(self._headline(comparison), self.question.missing))
        summary = comparison.summary_table()
        risks = comparison.risk_table()
        self._summary.show(summary.aligned_with(risks))
        self._risks.show(risks.aligned_with(summary))
        self._risks.styles.height = len(risks.full_rows) if terminal_is_tall(self) else None
        self._orders.show(lines(self._orders_or_meanings(comparison)))
        self.show_remark(_precision_so_far(comparison))
        self._notes.show(comparison.sides.members + comparison.sides.foes)

    def export(self, question: EncounterQuestion, answer: Estimates) -> Export | None:
        comparison = self._comparison(question, answer)
        if comparison.chosen not in answer:
            return None
        estimates = [answer[each] for each in comparison.columns if each in answer]
        report = comparison.report().with_notes(all_notes(comparison.sides.members + comparison.sides.foes))
        in_words = with_who_is_missing(_with_its_name(report.answer, question.line_up.name), question.missing)
        return Export(
            f"encounter {question.line_up.name}",
            report=report._replace(answer=in_words),
            json=[estimate_json(each) for each in estimates],
            rows=[row for each in estimates for row in estimate_rows(each)],
        )

    def _comparison(self, question: EncounterQuestion, estimates: Estimates) -> Comparison:
        problem = self.problem(question)
        return Comparison(problem.sides, problem.columns, question.line_up.conduct, estimates)

    def _headline(self, comparison: Comparison) -> str:
        line_up = self.question.line_up
        if not line_up.size_of(Side.PARTY):
            return tr("Nobody is in the party yet: a adds a member.")
        if not line_up.size_of(Side.FOE):
            return tr("There is no foe yet: f adds one, or several.")
        estimate = comparison.estimates.get(comparison.chosen)
        return _with_its_name(verdict(estimate) if estimate else working(tr("Working it out…")), line_up.name)

    def _orders_or_meanings(self, comparison: Comparison) -> list[str]:
        """A low terminal has room only for the order of the fighter under the cursor."""
        orders = comparison.orders()
        if terminal_is_tall(self):
            return [*orders.values(), WHAT_TARGETS_MEAN, WHAT_PLAIN_MEANS]
        kind = self._risks.key
        return [orders[kind], WHAT_TARGETS_MEAN] if kind in orders else [WHAT_TARGETS_MEAN, WHAT_PLAIN_MEANS]

    def _choose_column(self, index: int) -> None:
        columns = side_by_side(self.question.line_up.conduct)
        if 0 <= index < len(columns):
            self.post_message(self.ConductChosen(columns[index]))

    @on(FigureTable.HeadingClicked)
    def _choose_the_column_clicked(self, event: FigureTable.HeadingClicked) -> None:
        self._choose_column(len(side_by_side(Conduct())) + event.column_from_the_end)

    @on(Select.Changed)
    def _follow_the_selects(self, event: Select.Changed) -> None:
        event.stop()
        conduct = self.question.line_up.conduct
        key = str(event.select.id).replace("-", "_")
        if event.value == event.select.value:
            self.post_message(self.ConductChosen(Conduct.of(**conduct._asdict() | {key: event.value})))


def _with_its_name(text: str, name: str) -> str:
    return labelled(name, text) if name else text


def _precision_so_far(comparison: Comparison) -> str:
    """The precision is that of the figures that are least sure."""
    if not comparison.estimates:
        return ""
    least_sure = min(comparison.estimates.values(), key=lambda each: each.fights)
    is_done = len(comparison.estimates) == len(comparison.columns) and least_sure.fights == usual_fights()
    if is_done:
        return precision(least_sure)
    return " ".join([precision(least_sure), tr("Working it out…")])
