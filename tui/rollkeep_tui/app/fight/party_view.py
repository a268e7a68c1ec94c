"""The tab for one roll that everyone makes, and for what experience buys."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Select

from rollkeep.base import Phrase
from rollkeep.combat import ALL_RINGS, SKILLS, TRAITS, Character, Party, Purchase, improve, party
from rollkeep.dice import LARGEST_TN, Request
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.page import OpenMode, ShowRoll
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.fields import Field, NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.formats import combat as data
from rollkeep_tui.present.characters import named, of_party, of_purchases, roll_key
from rollkeep_tui.present.report import Report, Table
from rollkeep_tui.sessions.export import Export
from rollkeep_tui.sessions.roster import the_party

_ROLLS = ("attack", "damage", "initiative", *sorted(SKILLS), *TRAITS, *ALL_RINGS)
_FIRST_ROLL, _FIRST_TN = "stealth", 15
_NAMES_WIDTH, _TN_WIDTH = 30, 8


class Attempt(NamedTuple):
    roll: str
    tn: int
    members: tuple[Character, ...]
    party: Party
    purchases: list[list[Purchase]]  # for each member


class PartyView(View[Question, Attempt]):
    """A roll is picked, or typed as `stealth/agility`.

    The purchases are those of the character under the cursor.
    """

    TITLE = Phrase("Party")
    FOCUS = "#members"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._roll = _FIRST_ROLL
        self._rolls = SteppedSelect(_ROLLS, self._roll, named, id="usual-roll")
        self._typed = Field(id="roll", placeholder=Phrase("or type skill/trait"), longest=60)
        self._tn = NumberField(_FIRST_TN, -LARGEST_TN, LARGEST_TN, id="party-tn")
        self._members, self._best_buy = FigureTable(id="members", cursor="browse"), Text(id="best-buy")
        self._purchases = FigureTable(id="purchases")

    def body(self) -> ComposeResult:
        yield Horizontal(
            Label(Phrase("Roll")),
            self._rolls,
            self._typed,
            Label(Phrase("TN")),
            Stepper(self._tn),
            classes="row",
        )
        yield Vertical(self._members, self._best_buy, self._purchases, classes="result")

    def problem(self, question: Question) -> Hashable:
        return tuple(question.shelf.sheets)

    def solve(self, question: Question) -> Iterator[Attempt]:
        roll, tn, members = self._roll, self._tn.number, the_party(question.shelf.sheets)
        yield Attempt(
            roll, tn, members, party(roll, members, tn), [improve(each, roll, tn) for each in members]
        )

    def _reports(self, attempt: Attempt) -> tuple[Report, Report]:
        roll, tn, members, _, purchases = attempt
        index, tns = (
            min(self._members.cursor, len(members) - 1),
            max(3, (self.size.width - _NAMES_WIDTH) // _TN_WIDTH),
        )
        return of_party(roll, members, tn, tns), of_purchases(members[index], roll, tn, purchases[index])

    def draw(self, question: Question, answer: Attempt) -> None:
        everyone, one = self._reports(answer)
        self.headline.show(everyone.answer)
        self._members.show(everyone.tables[0])
        self._best_buy.show(one.answer)
        self._purchases.show(one.tables[0] if one.tables else Table((), ()))

    def export(self, question: Question, answer: Attempt) -> Export:
        roll, tn, members, found, purchases = answer
        everyone, one = self._reports(answer)
        whole = data.party_json(roll, members, tn, found) | {
            "improve": list(map(data.purchases_json, purchases))
        }
        report = everyone._replace(parts=[*everyone.parts, one.answer, *one.parts])
        return Export(f"party {roll}", report, whole, data.party_rows(members, tn, found))

    @on(FigureTable.Picked)
    def do_open_roll(self) -> None:
        if shown := self.shown:
            attempt = shown[1]
            self.post_message(
                OpenMode("dice", ShowRoll(Request(attempt.party.pools[self._members.cursor], attempt.tn)))
            )

    @on(Select.Changed)
    def _picked(self, event: Select.Changed) -> None:
        event.stop()
        self._typed.show("")
        self._take_roll()

    @on(Input.Changed)
    @on(NumberField.Moved)
    def _take_roll(self) -> None:
        self._roll = roll_key(self._typed.value) or self._rolls.chosen
        self.solve_again()
