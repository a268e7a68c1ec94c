"""The panels of the Party tab: the members as they are now, one roll for all, and experience."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Select

from rollkeep import Roll, RollkeepError
from rollkeep.base import Phrase, read_whole
from rollkeep.combat import Character, Party, Purchase
from rollkeep.combat.gamedata.tables import ALL_RINGS, MAIN_ROLLS, SKILLS, TRAITS
from rollkeep.combat.rules.contests import Check
from rollkeep.dice.raises import LARGEST_TN
from rollkeep.encounter.camp.member import Member
from rollkeep_tui.app.shell.page import terminal_is_wide
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import Field, NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.panel import Offer, Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.character.names import key_of_name, name_of_key
from rollkeep_tui.present.common.language import current, tr
from rollkeep_tui.present.common.table import Table, Tone, toned
from rollkeep_tui.present.common.wording import percent, sentence, with_who_is_missing
from rollkeep_tui.present.encounter import camp
from rollkeep_tui.present.fight.parties import why_nothing_is_bought
from rollkeep_tui.sessions.encounter.party_rolls import PartyRoll

_USUAL_ROLLS = (*MAIN_ROLLS, *sorted(SKILLS), *TRAITS, *ALL_RINGS)
_FIRST_ROLL = "stealth"
_FIRST_TN = 15
_LONGEST_ROLL = 60
_LONGEST_BUDGET = 4
_NARROW_BAR = 10
_WIDE_BAR = 24


def _bar_width(panel: Panel) -> int:
    return _WIDE_BAR if terminal_is_wide(panel) else _NARROW_BAR


def _button(label: str, action: str, main: bool = False) -> ActionButton:
    return ActionButton(label, f"screen.{action}", id=action.replace("_", "-"), can_focus=False, main=main)


class StatePanel(Panel):
    def __init__(self) -> None:
        super().__init__(title=Phrase("The party, as it is now"), id="state")
        self.members = FigureTable[int](id="members", cursor=Cursor.BROWSE)
        self.news = Text(id="news")
        self._missing = Text(classes="-warning")
        self._drawn: object = None
        self.show_offer(Offer("a", Phrase("add a member"), "screen.add_member"))

    def compose(self) -> ComposeResult:
        yield from (self.members, self._missing, self.news)
        with Horizontal(classes="buttons"):
            yield _button(Phrase("A night's rest"), "rest", main=True)
            yield _button(Phrase("Medicine"), "medicine")
            yield _button(Phrase("Meditation"), "meditation")
            yield _button(Phrase("Tea"), "tea")
            yield _button(Phrase("Spell"), "healing_spell")
            yield _button(Phrase("Edit"), "edit_member")
            yield _button(Phrase("Undo"), "undo_care")

    def show(self, members: Sequence[Member], ticks: Sequence[bool], unreadable: Sequence[str]) -> None:
        """A thousand rows are slow to word, so that is done only if something has changed."""
        drawing = (members, ticks, _bar_width(self), current())
        if drawing != self._drawn:
            self._drawn = drawing
            self.members.styles.height = len(members) + 1  # as far as the stylesheet allows
            self.members.show(camp.state_table(members, ticks, _bar_width(self)))
        self._missing.display = bool(unreadable)
        self._missing.show(with_who_is_missing("", unreadable).strip())


class RollPanel(Panel):
    """A roll is picked, or typed as `stealth/agility`."""

    def __init__(self) -> None:
        super().__init__(title=Phrase("One roll for all"), id="one-roll")
        self._usual_roll = SteppedSelect(_USUAL_ROLLS, _FIRST_ROLL, name_of_key, id="usual-roll")
        self._typed_roll = Field(id="roll", placeholder=Phrase("or type skill/trait"), longest=_LONGEST_ROLL)
        self.tn = NumberField(_FIRST_TN, least=-LARGEST_TN, most=LARGEST_TN, id="party-tn")
        self._checks = FigureTable[int](id="checks")
        self._together = Text(id="together", classes="answer")
        self._drawn: object = None

    @property
    def roll(self) -> str:
        return key_of_name(self._typed_roll.value) or self._usual_roll.chosen

    def compose(self) -> ComposeResult:
        yield Horizontal(self._usual_roll, Label(Phrase("TN")), Stepper(self.tn), classes="row")
        yield Horizontal(
            self._typed_roll, _button(Phrase("Throw for all"), "throw_for_all"), classes="row second-row"
        )
        yield self._checks
        yield self._together

    def show(
        self,
        roll: PartyRoll,
        checks: Sequence[Check] | RollkeepError,
        party: Party | None,
        thrown: Sequence[Roll],
        counts_wounds: bool,
    ) -> None:
        self.show_title(
            Phrase("One roll for all, wounds counted") if counts_wounds else Phrase("One roll for all")
        )
        if isinstance(checks, RollkeepError) or party is None:
            self._drawn = None
            self._checks.show(Table())
            problem = (
                checks
                if isinstance(checks, RollkeepError)
                else tr("Nobody is in the party. Tick those who roll.")
            )
            self._together.show(toned(sentence(problem), Tone.DANGER))
            return
        drawing = (roll, thrown, _bar_width(self), current())
        if drawing != self._drawn:
            self._drawn = drawing
            self._checks.show(
                camp.checks_table(roll.members, checks, party.chances, thrown, _bar_width(self))
            )
        self._together.show(
            tr(
                "All succeed: {all}. At least one: {any}.",
                all=percent(party.all, 0),
                any=percent(party.any, 0),
            )
        )

    @on(Select.Changed)
    def _forget_what_was_typed(self) -> None:
        self._typed_roll.show("")


class ExperiencePanel(Panel):
    def __init__(self) -> None:
        super().__init__(id="experience")
        self.budget = Field(id="budget", placeholder=Phrase("no limit"), longest=_LONGEST_BUDGET)
        self.purchases = FigureTable[Purchase](id="purchases", cursor=Cursor.BROWSE)
        self._why_nothing = Text(classes="note")
        self._buy = _button(Phrase("Buy"), "buy")

    def compose(self) -> ComposeResult:
        yield Horizontal(Label(Phrase("XP to spend")), self.budget, classes="row")
        yield from (self._why_nothing, self.purchases)
        yield Horizontal(self._buy, classes="buttons")

    def show(self, buyer: Character | None, roll: str, purchases: Sequence[Purchase] | RollkeepError) -> None:
        self.show_title(Phrase("Experience for {name}", name=buyer.name) if buyer else Phrase("Experience"))
        table = Table[Purchase]()
        why_nothing = ""
        if isinstance(purchases, RollkeepError):
            why_nothing = toned(sentence(purchases), Tone.DANGER)
        elif buyer and purchases:
            table = camp.buys_table(buyer, purchases)
        elif buyer:
            why_nothing = why_nothing_is_bought(buyer, roll, read_whole(self.budget.value))
        self.purchases.show(table)
        self._why_nothing.show(why_nothing)
        self._why_nothing.display = bool(why_nothing)
        self._buy.disabled = not table.rows
