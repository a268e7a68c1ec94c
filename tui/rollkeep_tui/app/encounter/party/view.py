"""The tab for the party between its fights."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.widgets import Input, Select

from rollkeep import Roll, RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import Party, Purchase
from rollkeep.combat.character.character import Side, side_of
from rollkeep.combat.character.warnings import all_notes
from rollkeep.combat.rules.contests import Check
from rollkeep.encounter.camp.checks import party_of
from rollkeep.encounter.camp.member import Member, Toll
from rollkeep_tui.app.encounter.party.panels import ExperiencePanel, RollPanel, StatePanel
from rollkeep_tui.app.encounter.question import EagerView, EncounterQuestion
from rollkeep_tui.app.widgets.fields import NumberField
from rollkeep_tui.app.widgets.notes_box import NotesBox
from rollkeep_tui.app.widgets.panel import DETAILS_OFFER, offer_of_freshness
from rollkeep_tui.app.widgets.sheet_panel import SheetBox
from rollkeep_tui.formats.combat import party_json, party_rows, purchases_json
from rollkeep_tui.present.character.tolls import what_is_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.wording import with_who_is_missing
from rollkeep_tui.present.fight.parties import party_report, purchases_report, tns_around
from rollkeep_tui.sessions.character.party_choice import Candidate
from rollkeep_tui.sessions.common.export import Export
from rollkeep_tui.sessions.encounter.party_rolls import PartyRoll, purchases_for


class Attempt(NamedTuple):
    roll: PartyRoll
    buyer: Member | None
    typed_budget: str


class Prospects(NamedTuple):
    """Each part may be refused on its own."""

    attempt: Attempt
    checks: list[Check] | RollkeepError
    by_tn: dict[int, Party]  # at the attempt's TN, and at those around it
    purchases: list[Purchase] | RollkeepError


class Listed(NamedTuple):
    candidate: Candidate
    member: Member


class PartyView(EagerView[Attempt, Prospects]):
    """Those who are ticked make the roll. The purchases are for the member under the cursor."""

    TITLE = Phrase("Party")
    FOCUS = "#members"

    def __init__(self, question: EncounterQuestion) -> None:
        super().__init__(question)
        self.add_class("-bare")
        self.state = StatePanel()
        self.rolls = RollPanel()
        self.experience = ExperiencePanel()
        self._sheet_box = SheetBox()
        self._notes = NotesBox()
        self._thrown: tuple[PartyRoll, Sequence[Roll]] | None = None
        self._listed_for: tuple[EncounterQuestion, list[Listed], tuple[Member, ...]] | None = None

    def compose(self) -> ComposeResult:
        yield self.state
        yield Horizontal(Container(self.rolls, self.experience, id="rolls-and-experience"), self._sheet_box)
        yield self._notes

    @property
    def listed(self) -> list[Listed]:
        return self._of(self.question)[0]

    @property
    def chosen(self) -> Listed | None:
        return self._under_the_cursor(self.listed)

    def _under_the_cursor(self, listed: Sequence[Listed]) -> Listed | None:
        return listed[min(self.state.members.cursor_row, len(listed) - 1)] if listed else None

    def _of(self, question: EncounterQuestion) -> tuple[list[Listed], tuple[Member, ...]]:
        """This gives those who are listed, and those who roll. They may be a thousand, so it is kept."""
        if self._listed_for is None or self._listed_for[0] is not question:
            everyone = [
                Listed(each, question.tolls.member(each.sheet.character)) for each in question.candidates
            ]
            ticked = [
                question.tolls_counted.member(each.sheet.character)
                for each in question.candidates
                if each.is_in
            ]
            rolling = tuple(each for each in ticked if not each.fighter.is_down)
            self._listed_for = (question, list(filter(_is_worth_listing, everyone)), rolling)
        return self._listed_for[1:]

    def show_throws(self, roll: PartyRoll, thrown: Sequence[Roll]) -> None:
        self._thrown = (roll, thrown)
        self.redraw()

    def problem(self, question: EncounterQuestion) -> Attempt:
        listed, rolling = self._of(question)
        buyer = self._under_the_cursor(listed)
        roll = PartyRoll(self.rolls.roll, self.rolls.tn.number, rolling)
        return Attempt(
            roll, Member(buyer.member.character) if buyer else None, self.experience.budget.value.strip()
        )

    @staticmethod
    def solve(problem: Attempt) -> Iterator[Prospects]:
        roll, tn, _ = problem.roll
        checks: list[Check] | RollkeepError
        purchases: list[Purchase] | RollkeepError
        by_tn = {}
        try:
            checks = problem.roll.checks()
            by_tn = {each: party_of(checks, each - tn) for each in tns_around(tn)} if checks else {}
        except RollkeepError as error:
            checks = error
        try:
            purchases = purchases_for(problem.buyer, roll, tn, problem.typed_budget) if problem.buyer else []
        except RollkeepError as error:
            purchases = error
        yield Prospects(problem, checks, by_tn, purchases)

    def follow_the_cursor(self) -> None:
        self.catch_up()

    def draw_so_far(self, answer: Prospects | None) -> None:
        question = self.question
        listed = self.listed
        self.state.show(
            [each.member for each in listed], [each.candidate.is_in for each in listed], question.unreadable
        )
        if chosen := self.chosen:
            self._sheet_box.show(chosen.member.character, chosen.member.toll.wounds)
        if answer is None:
            return
        roll, buyer, _ = answer.attempt
        thrown = self._thrown[1] if self._thrown and self._thrown[0] == roll else ()
        is_worn = any(each.member.toll.wounds for each in listed if each.candidate.is_in)
        self.rolls.show(
            roll, answer.checks, answer.by_tn.get(roll.tn), thrown, is_worn and not question.asks_if_fresh
        )
        self.rolls.show_offer(offer_of_freshness(question.asks_if_fresh) if is_worn else None, DETAILS_OFFER)
        self.experience.show(buyer.character if buyer else None, roll.roll, answer.purchases)
        self._notes.show(each.character for each in roll.members)

    def export(self, question: EncounterQuestion, answer: Prospects) -> Export | None:
        report = self.details(question, answer)
        if report is None:
            return None
        roll, tn, members = answer.attempt.roll
        characters = [each.character for each in members]
        improve = []
        for member in members:
            with suppress(RollkeepError):
                improve.append(purchases_json(purchases_for(member, roll, tn, answer.attempt.typed_budget)))
        return Export(
            f"party {roll}",
            report,
            json=party_json(roll, characters, tn, answer.by_tn[tn]) | {"improve": improve},
            rows=party_rows(characters, tn, answer.by_tn[tn]),
        )

    def details(self, question: EncounterQuestion, answer: Prospects) -> Report[object] | None:
        (roll, tn, members), buyer, _ = answer.attempt
        if not answer.by_tn:
            return None
        characters = [each.character for each in members]
        report = party_report(roll, characters, tn, answer.by_tn).with_notes(all_notes(characters))
        hurt = [each.member for each in self.listed if each.candidate.is_in and each.member.toll.wounds]
        in_words = "\n".join(filter(None, [report.answer, what_is_counted(hurt, not question.asks_if_fresh)]))
        report = report._replace(answer=with_who_is_missing(in_words, question.unreadable))
        if buyer is None or isinstance(answer.purchases, RollkeepError):
            return report
        chance = Check(buyer.character.pool(roll), tn).chance
        return report._replace(
            appendix=purchases_report(buyer.character, roll, tn, chance, answer.purchases, None)
        )

    @on(Select.Changed)
    @on(Input.Changed)
    @on(NumberField.Moved)
    def _follow_the_controls(self) -> None:
        self.catch_up()


def _is_worth_listing(listed: Listed) -> bool:
    """A foe is listed only if it was taken into the party, or still bears what it took there."""
    is_of_the_party = side_of(listed.member.character) is Side.PARTY
    return is_of_the_party or listed.candidate.is_in or listed.member.toll != Toll()
