"""The panel that says which pool and TN to look at."""

from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Select

from rollkeep import NotationError, Pool, RollkeepError
from rollkeep.base import Phrase
from rollkeep.dice.die import THRESHOLDS
from rollkeep.dice.notation import Request, read_request
from rollkeep.dice.pool import LARGEST_BONUS, MOST_THROWN
from rollkeep.dice.raises import LARGEST_TN
from rollkeep_tui.app.dice.question import Asked, DiceQuestion
from rollkeep_tui.app.shell.page import terminal_is_wide
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import Field, NumberField, OptionalNumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.panel import Offer, Panel
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Label, Text, lines
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import point_at, sentence
from rollkeep_tui.present.dice.raises import what_moves_the_tn

_NUMBERS_OF_DICE = range(1, MOST_THROWN + 1)
_OFFER_TO_TYPE = Offer("/", Phrase("to type or paste"), "screen.type_pool")
_HOW_TO_TYPE = Phrase("such as 8k4e+5 tn 30; Enter when done")


def mistake(error: RollkeepError, reach: int = 20) -> Content:
    """This words an error in red. One of notation stands under the text, with a caret at the place."""
    if not isinstance(error, NotationError):
        return Content.styled(sentence(error), Role.DANGER)
    text, caret = point_at(error, reach)
    return Content.assemble(text, "\n", (f"{caret} {sentence(error)}", Role.DANGER))


class PoolControls(Panel):
    """This panel posts `Asked` when the user changes anything. The selects and the field follow each other.

    While a pool is typed, its field stands in place of the selects, so that nothing moves beneath.
    `typed` is the last text of that field that could be read, and `error` is what is wrong with it now.
    """

    def __init__(self, question: DiceQuestion, typed: Request | None) -> None:
        super().__init__()
        self.question = question
        self.typed = typed or Request(question.pool)
        self.error: RollkeepError | None = None
        self._tells_the_words = False  # of a pool that is typed or pasted, until the user goes on
        self.field = Field(say(question.pool), id="pool")

        pool = as_controls_show_it(question.pool)
        self._rolled = SteppedSelect(_NUMBERS_OF_DICE, pool.rolled, id="rolled")
        self._kept = SteppedSelect(_NUMBERS_OF_DICE, pool.kept, id="kept")
        self._reroll = SteppedSelect([*THRESHOLDS, None], pool.reroll, _threshold_label, id="reroll")
        self._name_of_the_tn = Label(Phrase("TN"))
        self._tn = OptionalNumberField(question.called.tn, least=-LARGEST_TN, most=LARGEST_TN, id="tn")
        self._reading = Text(id="reading")
        self._show_what_the_selects_cannot()

    def compose(self) -> ComposeResult:
        self._name_the_tn()
        with Horizontal(id="selects", classes="row"):
            yield Label(Phrase("Dice rolled"))
            yield self._rolled
            yield Label(Phrase("Dice kept"))
            yield self._kept
            yield Label(Phrase("Explode on"))
            yield self._reroll
            yield self._name_of_the_tn
            yield Stepper(self._tn)
            yield ActionButton(Phrase("More…"), "screen.options", id="options")
        yield self.field
        yield self._reading

    def show(self, question: DiceQuestion) -> None:
        if question != self.question:
            self._tells_the_words = False
        if question.pool != self.typed.pool:
            self._forget_what_was_typed(question.pool)
        if question.pool != self.question.pool:
            pool = as_controls_show_it(question.pool)
            self._rolled.show(pool.rolled)
            self._kept.show(pool.kept)
            self._reroll.show(pool.reroll)
        self.question = question
        self._show_what_the_selects_cannot()

    def start_typing(self) -> None:
        self.add_class("-typing")
        self.screen.set_focus(self.field)
        self._show_what_the_selects_cannot()

    def take_paste(self, text: str) -> None:
        """A paste that cannot be read stays in the field, to be mended."""
        self.field.show(text)
        self._follow_the_field()
        if self.error:
            self.start_typing()

    def translate(self) -> None:
        super().translate()
        holds_only_the_pool = not self.error and self.typed == Request(self.question.pool)
        if holds_only_the_pool:
            self.field.show(say(self.question.pool))
        self.show(self.question)

    @on(events.Resize)
    def _name_the_tn(self) -> None:
        self._name_of_the_tn.show(Phrase("Target number (TN)") if terminal_is_wide(self) else Phrase("TN"))

    @on(Input.Blurred, "#pool")
    def _stop_typing(self) -> None:
        if not self.app.app_focus:  # the user has gone to another window, perhaps to copy a pool
            return
        self.remove_class("-typing")
        if self.error:
            self._forget_what_was_typed(self.question.pool)
        self._show_what_the_selects_cannot()

    def _forget_what_was_typed(self, pool: Pool) -> None:
        self.typed = Request(pool)
        self.error = None
        self.field.show(say(pool))

    def _show_what_the_selects_cannot(self) -> None:
        question = self.question
        self.show_title(Phrase("Pool: {pool}", pool=question.pool))
        is_typing = self.has_class("-typing")
        self.show_remark(_HOW_TO_TYPE if is_typing else "")
        self.show_offer(None if is_typing else _OFFER_TO_TYPE)
        self._tn.show_number(question.called.tn)
        self._tn.show_blank(not question.has_tn)
        reading = self._read_out()
        self._reading.show(reading)
        self._reading.display = bool(reading)

    def _read_out(self) -> Content:
        """The reading says what was understood, and what is thrown or must be met if that differs."""
        if self.error:
            return mistake(self.error)
        question = self.question
        pool = question.pool
        rows: list[Content | str] = []
        if self._tells_the_words:
            rows.append(pool.words)
        notes = [*pool.notes, *self.typed.notes, *question.called.notes(pool)]
        moved = what_moves_the_tn(question.target, pool)
        if moved and question.has_tn:
            notes.append(moved)
        if notes:
            rows.append(Content.styled(" ".join(map(say, notes)), Role.WARNING))
        return lines(rows)

    @on(Input.Changed, "#pool")
    def _follow_the_field(self) -> None:
        try:
            request = read_request(self.field.value)
            question = self.question.with_request(request)
        except RollkeepError as error:
            self.error = error
            self._ask(self.question)
        else:
            self.typed = request
            self.error = None
            self._ask(question)
            self._tells_the_words = True
            self._show_what_the_selects_cannot()

    @on(Input.Submitted, "#pool")
    def _stop_telling_the_words(self) -> None:
        self._tells_the_words = False

    @on(Select.Changed)
    def _follow_the_selects(self) -> None:
        shown = as_controls_show_it(self.question.pool)
        picked = replace(
            shown, rolled=self._rolled.chosen, kept=self._kept.chosen, reroll=self._reroll.chosen
        )
        if picked != shown:  # a select also reports its first value
            self._ask(self.question.with_pool(picked))

    @on(NumberField.Moved, "#tn")
    def _follow_the_tn(self) -> None:
        if self._tn.is_blank:
            self._ask(self.question.without_tn())
        else:
            self._ask(self.question.with_tn(self._tn.number))

    def _ask(self, question: DiceQuestion) -> None:
        self.show(question)
        self.post_message(Asked(question))


def as_controls_show_it(pool: Pool) -> Pool:
    """This gives the pool as it was asked if the controls can show that, or else as it is thrown."""
    if max(pool.rolled, pool.kept) > MOST_THROWN:
        pool = pool.thrown
    return replace(pool, bonus=max(-LARGEST_BONUS, min(pool.bonus, LARGEST_BONUS)))


def _threshold_label(face: int | None) -> str:
    return tr("never") if face is None else str(face)
