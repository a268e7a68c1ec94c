"""The tab for one roll that everyone makes, and for what experience buys."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select

from rollkeep import Pool
from rollkeep.base import Phrase
from rollkeep.combat import ALL_RINGS, MAIN_ROLLS, SKILLS, TRAITS, Character, Party, Purchase, improve, party
from rollkeep.dice import LARGEST_TN, Request
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.page import OpenMode, ShowRoll
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.fields import Field, NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.formats.combat import party_json, party_rows, purchases_json
from rollkeep_tui.present.characters import key_of_name, name_of_key
from rollkeep_tui.present.parties import party_report, purchases_report, tns_around
from rollkeep_tui.present.report import Report
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.sessions.roster import the_party

_USUAL_ROLLS = (*MAIN_ROLLS, *sorted(SKILLS), *TRAITS, *ALL_RINGS)
_FIRST_ROLL = "stealth"
_FIRST_TN = 15
_LONGEST_ROLL = 60

_WIDTH_OF_NAMES_AND_POOLS = 30
_WIDTH_OF_A_TN = 8
_FEWEST_TNS = 3


class Attempt(NamedTuple):
    roll: str
    members: tuple[Character, ...]
    tn: int


class Prospects(NamedTuple):
    attempt: Attempt
    by_tn: dict[int, Party]  # at the attempt's TN, and at those around it
    purchases: list[list[Purchase]]  # for each member


class PartyView(View[Question, Attempt, Prospects]):
    """A roll is picked, or typed as `stealth/agility`. The purchases are for the member under the cursor."""

    TITLE = Phrase("Party")
    FOCUS = "#members"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._roll = _FIRST_ROLL
        self._usual_roll = SteppedSelect(_USUAL_ROLLS, _FIRST_ROLL, name_of_key, id="usual-roll")
        self._typed_roll = Field(id="roll", placeholder=Phrase("or type skill/trait"), longest=_LONGEST_ROLL)
        self._tn = NumberField(_FIRST_TN, least=-LARGEST_TN, most=LARGEST_TN, id="party-tn")
        self._members = FigureTable[Pool](id="members", cursor=Cursor.BROWSE)
        self._best_buy = Text(id="best-buy")
        self._purchases = FigureTable[None](id="purchases")

    def body(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Label(Phrase("Roll"))
            yield self._usual_roll
            yield self._typed_roll
            yield Label(Phrase("TN"))
            yield Stepper(self._tn)
        yield Vertical(self._members, self._best_buy, self._purchases, classes="result")

    def problem(self, question: Question) -> Attempt:
        return Attempt(self._roll, the_party(question.listing.sheets), self._tn.number)

    @staticmethod
    def solve(problem: Attempt) -> Iterator[Prospects]:
        roll, members, tn = problem
        by_tn = {each: party(roll, members, each) for each in tns_around(tn)}
        yield Prospects(problem, by_tn, purchases=[improve(member, roll, tn) for member in members])

    def draw(self, question: Question, answer: Prospects) -> None:
        everyone = self._party_report(answer)
        self.headline.show(everyone.answer)
        self._members.show(everyone.table)
        purchases = self._purchases_report(answer)
        self._best_buy.show(purchases.answer)
        self._purchases.show(purchases.table)

    def export(self, question: Question, answer: Prospects) -> Export:
        roll, members, tn = answer.attempt
        chances = answer.by_tn[tn]
        purchases = [purchases_json(each) for each in answer.purchases]
        return Export(
            f"party {roll}",
            report=self._party_report(answer)._replace(appendix=self._purchases_report(answer)),
            json=party_json(roll, members, tn, chances) | {"improve": purchases},
            rows=party_rows(members, tn, chances),
        )

    @on(FigureTable.Picked)
    def open_in_dice(self) -> None:
        shown = self.shown
        pool = self._members.key
        if shown and pool:
            request = Request(pool, shown.answer.attempt.tn)
            self.post_message(OpenMode("dice", ShowRoll(request)))

    def _party_report(self, prospects: Prospects) -> Report[Pool]:
        roll, members, tn = prospects.attempt
        tns_that_fit = (self.size.width - _WIDTH_OF_NAMES_AND_POOLS) // _WIDTH_OF_A_TN
        return party_report(roll, members, tn, prospects.by_tn, most_columns=max(_FEWEST_TNS, tns_that_fit))

    def _purchases_report(self, prospects: Prospects) -> Report[None]:
        roll, members, tn = prospects.attempt
        chosen = min(self._members.cursor_row, len(members) - 1)
        chance_now = prospects.by_tn[tn].chances[chosen]
        return purchases_report(members[chosen], roll, tn, chance_now, prospects.purchases[chosen])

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
