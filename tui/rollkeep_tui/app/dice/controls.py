"""The selects and fields that say which pool and TN to look at."""

from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Checkbox, Input, Select

from rollkeep import NotationError, Pool, RollkeepError
from rollkeep.base import Phrase
from rollkeep.dice import LARGEST_BONUS, LARGEST_TN, MOST_THROWN, THRESHOLDS, Request, read_request
from rollkeep_tui.app.dice.question import Asked, Question
from rollkeep_tui.app.widgets.buttons import ActionButton, TickBox
from rollkeep_tui.app.widgets.fields import Field, NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Label, Text, Translated, lines
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.raises import what_moves_the_tn
from rollkeep_tui.present.wording import point_at, sentence

_NUMBERS_OF_DICE = range(1, MOST_THROWN + 1)


def mistake(error: RollkeepError, reach: int = 20) -> Content:
    """An error in red. One of notation stands under the text, with a caret at the place."""
    if not isinstance(error, NotationError):
        return Content.styled(sentence(error), Role.DANGER)
    text, caret = point_at(error, reach)
    return Content.assemble(text, "\n", (f"{caret} {sentence(error)}", Role.DANGER))


class PoolControls(Vertical, Translated):
    """Posts `Asked` when the user changes anything. The selects and the pool's field follow each other.

    `typed` is the last text of that field that could be read, and `error` is what is wrong with it now.
    """

    def __init__(self, question: Question, typed: Request | None) -> None:
        super().__init__()
        self.question = question
        self.typed = typed or Request(question.pool)
        self.error: RollkeepError | None = None
        self.field = Field(say(question.pool), id="pool")

        pool = _as_selects_show_it(question.pool)
        self._rolled = SteppedSelect(_NUMBERS_OF_DICE, pool.rolled, id="rolled")
        self._kept = SteppedSelect(_NUMBERS_OF_DICE, pool.kept, id="kept")
        self._reroll = SteppedSelect([*THRESHOLDS, None], pool.reroll, _threshold_label, id="reroll")
        self._emphasis = TickBox(Phrase("Emphasis"), pool.emphasis, id="emphasis")
        self._emphasis.disabled = pool.unskilled
        self._bonus = NumberField(pool.bonus, least=-LARGEST_BONUS, most=LARGEST_BONUS, id="bonus")
        self._tn = NumberField(question.called.tn, least=-LARGEST_TN, most=LARGEST_TN, id="tn")
        self._reading = Text(self._read_out(), id="reading")

    def compose(self) -> ComposeResult:
        with Horizontal(classes="controls"):
            yield Label(Phrase("Dice rolled"))
            yield self._rolled
            yield Label(Phrase("Dice kept"))
            yield self._kept
            yield Label(Phrase("Explode on"))
            yield self._reroll
            yield self._emphasis
            yield ActionButton(Phrase("More…"), "screen.options", id="options")
        with Horizontal(classes="controls second-row"):
            yield Label(Phrase("Pool"))
            yield self.field
            yield Label(Phrase("Bonus"))
            yield Stepper(self._bonus)
            yield Label(Phrase("Target number (TN)"))
            yield Stepper(self._tn)
        yield self._reading

    def show(self, question: Question) -> None:
        if question.pool != self.typed.pool:
            self.typed = Request(question.pool)
            self.error = None
            self.field.show(say(question.pool))
        if question.pool != self.question.pool:
            pool = _as_selects_show_it(question.pool)
            self._rolled.show(pool.rolled)
            self._kept.show(pool.kept)
            self._reroll.show(pool.reroll)
            self._emphasis.show(pool.emphasis)
            self._emphasis.disabled = pool.unskilled
            self._bonus.show_number(pool.bonus)
        self.question = question
        self._tn.show_number(question.called.tn)
        self._reading.show(self._read_out())

    def translate(self) -> None:
        holds_only_the_pool = not self.error and self.typed == Request(self.question.pool)
        if holds_only_the_pool:
            self.field.show(say(self.question.pool))
        self.show(self.question)

    def _read_out(self) -> Content:
        """What was understood, and what is thrown or must be met if that differs."""
        if self.error:
            return mistake(self.error)
        pool = self.question.pool
        notes = [*pool.notes, *self.typed.notes, *self.question.called.notes(pool)]
        if moved := what_moves_the_tn(self.question.target, pool):
            notes.append(moved)
        if not notes:
            return lines([pool.words])
        return lines([pool.words, Content.styled(" ".join(map(say, notes)), Role.WARNING)])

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

    @on(Select.Changed)
    @on(Checkbox.Changed)
    @on(NumberField.Moved, "#bonus")
    def _follow_the_selects(self) -> None:
        shown = _as_selects_show_it(self.question.pool)
        picked = replace(
            shown,
            rolled=self._rolled.chosen,
            kept=self._kept.chosen,
            reroll=self._reroll.chosen,
            emphasis=self._emphasis.value,
            bonus=self._bonus.number,
        )
        if picked != shown:  # a select also reports its first value
            self._ask(self.question.with_pool(picked))

    @on(NumberField.Moved, "#tn")
    def _follow_the_tn(self) -> None:
        self._ask(self.question.with_tn(self._tn.number))

    def _ask(self, question: Question) -> None:
        self.show(question)
        self.post_message(Asked(question))


def _as_selects_show_it(pool: Pool) -> Pool:
    """The pool as asked if they can show that, else as thrown."""
    if max(pool.rolled, pool.kept) > MOST_THROWN:
        pool = pool.thrown
    return replace(pool, bonus=max(-LARGEST_BONUS, min(pool.bonus, LARGEST_BONUS)))


def _threshold_label(face: int | None) -> str:
    return tr("never") if face is None else str(face)
