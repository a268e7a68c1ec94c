"""The tab for one roll that the party makes, and for what experience buys."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select

from rollkeep import RollkeepError
from rollkeep.base import Phrase, quote, read_whole
from rollkeep.combat import Character, Party, Purchase
from rollkeep.combat.character.warnings import all_notes
from rollkeep.combat.gamedata.tables import ALL_RINGS, MAIN_ROLLS, SKILLS, TRAITS
from rollkeep.dice.notation import Request
from rollkeep.dice.raises import LARGEST_TN
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.shell.page import OpenMode, ShowRoll
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.fields import Field, NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.formats.combat import party_json, party_rows, purchases_json
from rollkeep_tui.present.character.names import key_of_name, name_of_key
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import with_who_is_missing
from rollkeep_tui.present.fight.parties import party_report, purchases_report
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.fight.party import Candidate, PartyChoice, member_chance, party_by_tn

_USUAL_ROLLS = (*MAIN_ROLLS, *sorted(SKILLS), *TRAITS, *ALL_RINGS)
_FIRST_ROLL = "stealth"
_FIRST_TN = 15
_LONGEST_ROLL = 60
_LONGEST_BUDGET = 4

_WIDTH_OF_NAMES_AND_POOLS = 38
_WIDTH_OF_A_TN = 8
_FEWEST_TNS = 3


class PartyRoll(NamedTuple):
    roll: str
    candidates: tuple[Candidate, ...]
    tn: int
    typed_budget: str

    @property
    def budget(self) -> int | None:
        """This raises `RollkeepError` if the budget is no number."""
        if not self.typed_budget:
            return None
        budget = read_whole(self.typed_budget)
        if budget is None:
            raise RollkeepError(
                Phrase("the XP to spend must be a whole number, not {text}", text=quote(self.typed_budget))
            )
        return budget

    @property
    def members(self) -> list[Character]:
        return [each.sheet.character for each in self.candidates if each.is_in]


class Prospects(NamedTuple):
    """With nobody in the party, there are no prospects."""

    attempt: PartyRoll
    by_tn: dict[int, Party]  # at the attempt's TN, and at those around it
    purchases: list[list[Purchase]]  # for each member


class PartyView(View[FightQuestion, PartyRoll, Prospects]):
    """A roll is picked, or typed as `stealth/agility`. The purchases are for the member under the cursor."""

    TITLE = Phrase("Party")
    FOCUS = "#members"

    def __init__(self, question: FightQuestion, choice: PartyChoice) -> None:
        super().__init__(question)
        self._choice = choice
        self._roll = _FIRST_ROLL
        self._usual_roll = SteppedSelect(_USUAL_ROLLS, _FIRST_ROLL, name_of_key, id="usual-roll")
        self._typed_roll = Field(id="roll", placeholder=Phrase("or type skill/trait"), longest=_LONGEST_ROLL)
        self._tn = NumberField(_FIRST_TN, least=-LARGEST_TN, most=LARGEST_TN, id="party-tn")
        self._budget = Field(id="budget", placeholder=Phrase("no limit"), longest=_LONGEST_BUDGET)
        self._notes = NotesBox()
        self._members = FigureTable[Candidate](id="members", cursor=Cursor.BROWSE)
        self._best_buy = Text(id="best-buy")
        self._purchases = FigureTable[None](id="purchases")

    def body(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Label(Phrase("Which roll"))
            yield self._usual_roll
            yield self._typed_roll
            yield Label(Phrase("TN"))
            yield Stepper(self._tn)
        yield Horizontal(Label(Phrase("XP to spend")), self._budget, classes="row second-row")
        yield Vertical(self._members, self._best_buy, self._purchases, classes="result")
        yield self._notes

    def problem(self, question: FightQuestion) -> PartyRoll:
        candidates = self._choice.candidates(question.listing.sheets)
        return PartyRoll(self._roll, candidates, self._tn.number, self._budget.value.strip())

    @staticmethod
    def solve(problem: PartyRoll) -> Iterator[Prospects]:
        roll, _, tn, _ = problem
        member_chances = [member_chance(member, roll, tn, problem.budget) for member in problem.members]
        yield Prospects(problem, party_by_tn(member_chances, tn), [each.purchases for each in member_chances])

    def draw(self, question: FightQuestion, answer: Prospects) -> None:
        everyone = self._party_report(question, answer)
        self.headline.show(everyone.answer)
        table = _with_those_left_out(everyone.table, answer.attempt.candidates)
        self._members.styles.height = 1 + len(table.rows)  # as far as the stylesheet allows
        self._members.show(table)
        self._notes.show(self.problem(question).members)
        self._show_purchases(answer)

    def follow_the_cursor(self) -> None:
        if shown := self.shown:
            self._show_purchases(shown.answer)

    def _show_purchases(self, answer: Prospects) -> None:
        purchases = self._purchases_report(answer)
        self._best_buy.show(purchases.answer)
        self._purchases.show(purchases.table)

    def export(self, question: FightQuestion, answer: Prospects) -> Export | None:
        roll, _, tn, _ = answer.attempt
        members = answer.attempt.members
        if not members:
            return None
        chances = answer.by_tn[tn]
        purchases = [purchases_json(each) for each in answer.purchases]
        report = self._party_report(question, answer).with_notes(all_notes(members))
        return Export(
            f"party {roll}",
            report=report._replace(appendix=self._purchases_report(answer)),
            json=party_json(roll, members, tn, chances) | {"improve": purchases},
            rows=party_rows(members, tn, chances),
        )

    @on(FigureTable.Ticked)
    def toggle_member(self) -> None:
        if candidate := self._members.key:
            self._choice.toggle(candidate.sheet)
            self.catch_up()

    @on(FigureTable.Picked)
    def open_in_dice(self) -> None:
        shown = self.shown
        member = self._member_under_the_cursor(shown.answer) if shown else None
        if shown and member is not None:
            tn = shown.answer.attempt.tn
            request = Request(shown.answer.by_tn[tn].pools[member], tn)
            self.post_message(OpenMode("dice", ShowRoll(request)))

    def _member_under_the_cursor(self, prospects: Prospects) -> int | None:
        """This gives their place among the members, or None for someone who is left out."""
        rows_of_members = [row for row, each in enumerate(prospects.attempt.candidates) if each.is_in]
        if self._members.cursor_row not in rows_of_members:
            return None
        return rows_of_members.index(self._members.cursor_row)

    def _party_report(self, question: FightQuestion, prospects: Prospects) -> Report[None]:
        roll, _, tn, _ = prospects.attempt
        members = prospects.attempt.members
        if not members:
            return Report(tr("Nobody is in the party. Tick those who roll."), table=Table([tr("name")]))
        tns_that_fit = (self.size.width - _WIDTH_OF_NAMES_AND_POOLS) // _WIDTH_OF_A_TN
        report = party_report(roll, members, tn, prospects.by_tn, most_columns=max(_FEWEST_TNS, tns_that_fit))
        return report._replace(answer=with_who_is_missing(report.answer, question.listing.unreadable))

    def _purchases_report(self, prospects: Prospects) -> Report[None]:
        roll, _, tn, _ = prospects.attempt
        member = self._member_under_the_cursor(prospects)
        if member is None:
            return Report("")
        chance_now = prospects.by_tn[tn].chances[member]
        character = prospects.attempt.members[member]
        return purchases_report(
            character, roll, tn, chance_now, prospects.purchases[member], prospects.attempt.budget
        )

    @on(Select.Changed)
    def _follow_the_select(self, event: Select.Changed) -> None:
        event.stop()
        self._typed_roll.show("")
        self._follow_the_controls()

    @on(Input.Changed)
    @on(NumberField.Moved)
    def _follow_the_controls(self) -> None:
        self._roll = key_of_name(self._typed_roll.value) or self._usual_roll.chosen
        self.catch_up()


def _with_those_left_out(table: Table[None], candidates: tuple[Candidate, ...]) -> Table[Candidate]:
    """`table` has a row for each member, and then those of the whole party."""
    remaining_rows = iter(table.rows)
    rows = [next(remaining_rows) if each.is_in else [each.sheet.character.name] for each in candidates]
    ticks = [each.is_in for each in candidates]
    return Table(table.header, [*rows, *remaining_rows], keys=candidates, ticks=ticks)
