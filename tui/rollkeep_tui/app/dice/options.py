"""The effects of a pool and what moves its TN, for those who do not know the notation."""

from collections.abc import Callable
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Checkbox, RadioSet

from rollkeep.base import Phrase
from rollkeep.dice.pool import LARGEST_BONUS, MOST_ADDED
from rollkeep.dice.raises import LARGEST_TN, MOST_RAISES, MOST_VOID, Target
from rollkeep_tui.app.dice.controls import as_controls_show_it
from rollkeep_tui.app.dice.question import DiceQuestion
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow, TickBox
from rollkeep_tui.app.widgets.dialogs import Dialog
from rollkeep_tui.app.widgets.fields import NumberField, Stepper
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Label

_GAME_IF_AT_SEA = {False: Phrase("Legend of the Five Rings"), True: Phrase("7th Sea")}


class OptionsDialog(Dialog[None]):
    """Each change takes effect at once."""

    AUTO_FOCUS = "#system"

    def __init__(self, question: DiceQuestion, ask: Callable[[DiceQuestion], None]) -> None:
        super().__init__()
        self._question = question
        self._ask = ask

        pool = question.pool
        self._first_bonus = as_controls_show_it(pool).bonus
        self._bonus = NumberField(self._first_bonus, least=-LARGEST_BONUS, most=LARGEST_BONUS, id="bonus")
        self._emphasis = TickBox(Phrase("Emphasis: a 1 is thrown again"), pool.emphasis, id="emphasis")
        self._emphasis.display = not pool.unskilled
        self._sea = OptionRow(_GAME_IF_AT_SEA, pool.sea, id="system")
        self._keep_lowest = TickBox(
            Phrase("Keep the lowest dice (pulling a blow)"), pool.keep_lowest, id="keep_lowest"
        )
        self._once = TickBox(Phrase("A die explodes at most once"), pool.once, id="once")
        self._luck = TickBox(Phrase("Luck: throw twice, and the higher total stands"), pool.luck, id="luck")
        self._added = NumberField(pool.added, least=0, most=MOST_ADDED, id="added")

        target = question.target
        self._void = NumberField(target.void or 0, least=0, most=MOST_VOID, id="void")
        self._raises = NumberField(target.raises, least=0, most=MOST_RAISES, id="raises")
        self._free_raises = NumberField(target.free_raises, least=0, most=MOST_RAISES, id="free_raises")
        self._penalty = NumberField(target.penalty, least=0, most=LARGEST_TN, id="penalty")

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("More about this roll")):
            yield self._sea
            yield self._emphasis
            yield self._keep_lowest
            yield self._once
            yield self._luck
            yield _row(Phrase("Bonus"), self._bonus)
            yield _row(Phrase("Separate dice added (drama dice)"), self._added)
            yield _row(Phrase("Void Ring (0 if not known)"), self._void)
            yield _row(Phrase("Raises called"), self._raises)
            yield _row(Phrase("Free raises"), self._free_raises)
            yield _row(Phrase("Wound penalty"), self._penalty)
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close")

    @on(RadioSet.Changed)
    @on(Checkbox.Changed)
    @on(NumberField.Moved)
    def _follow_the_controls(self) -> None:
        pool = self._question.pool
        if self._bonus.number != self._first_bonus:
            pool = replace(as_controls_show_it(pool), bonus=self._bonus.number)
        pool = replace(
            pool,
            emphasis=self._emphasis.value,
            sea=self._sea.chosen,
            keep_lowest=self._keep_lowest.value,
            once=self._once.value,
            luck=self._luck.value,
            added=self._added.number,
        )
        called = Target(
            self._question.called.tn,
            raises=self._raises.number,
            free_raises=self._free_raises.number,
            penalty=self._penalty.number,
            void=self._void.number or None,
        )
        question = DiceQuestion(pool, called, self._question.has_tn)
        self._raises.show_number(question.target.raises)
        self._ask(question)


def _row(label: str, field: NumberField) -> Horizontal:
    return Horizontal(Label(label), Stepper(field), classes="row")
