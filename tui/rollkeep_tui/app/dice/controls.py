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
from rollkeep_tui.app.widgets.text import Label, Text, Translated, lines
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.raises import to_meet
from rollkeep_tui.present.wording import point_at, sentence

_NEVER = 0  # a Select cannot hold None


def mistake(error: RollkeepError, reach: int = 20) -> Content:
    if not isinstance(error, NotationError):
        return Content.styled(sentence(error), "$text-error")
    text, caret = point_at(error, reach)
    return Content.assemble(text, "\n", (f"{caret} {sentence(error)}", "$text-error"))


def _selectable(pool: Pool) -> Pool:
    """The pool as asked if the selects can show it, else as thrown."""
    pool = pool if max(pool.rolled, pool.kept) <= MOST_THROWN else pool.thrown
    return replace(pool, bonus=min(pool.bonus, LARGEST_BONUS))


class PoolControls(Vertical, Translated):
    """Posts `Asked` when the user changes anything. The selects and the pool's field follow each other."""

    def __init__(self, question: Question, typed: Request | None) -> None:
        super().__init__()
        self.question = question
        self.typed = typed or Request(question.pool)
        self.error: RollkeepError | None = None
        pool, dice = _selectable(question.pool), range(1, MOST_THROWN + 1)
        self._rolled, self._kept = (
            SteppedSelect(dice, pool.rolled, id="rolled"),
            SteppedSelect(dice, pool.kept, id="kept"),
        )
        self._reroll = SteppedSelect(
            [*THRESHOLDS, _NEVER], pool.reroll or _NEVER, lambda face: str(face or tr("never")), id="reroll"
        )
        self._emphasis = TickBox(Phrase("Emphasis"), pool.emphasis, id="emphasis")
        self.field = Field(say(question.pool), id="pool")
        self._bonus = NumberField(pool.bonus, -LARGEST_BONUS, LARGEST_BONUS, id="bonus")
        self._tn = NumberField(question.target.tn, -LARGEST_TN, LARGEST_TN, id="tn")
        self._reading = Text(self._read_out(), id="reading")

    def compose(self) -> ComposeResult:
        yield Horizontal(
            *(Label(Phrase("Dice rolled")), self._rolled, Label(Phrase("Dice kept")), self._kept),
            *(Label(Phrase("Explode on")), self._reroll, self._emphasis),
            ActionButton(Phrase("More…"), "screen.options", id="options"),
            classes="controls",
        )
        yield Horizontal(
            *(Label(Phrase("Pool")), self.field, Label(Phrase("Bonus")), Stepper(self._bonus)),
            *(Label(Phrase("Target number (TN)")), Stepper(self._tn)),
            classes="controls",
        )
        yield self._reading

    def show(self, question: Question) -> None:
        if question.pool != self.typed.pool:
            self.typed, self.error = Request(question.pool), None
            self.field.show(say(question.pool))
        if question.pool != self.question.pool:
            pool = _selectable(question.pool)
            self._rolled.show(pool.rolled)
            self._kept.show(pool.kept)
            self._reroll.show(pool.reroll or _NEVER)
            self._emphasis.show(pool.emphasis)
            self._bonus.show_number(pool.bonus)
        self.question = question
        self._tn.show_number(question.target.tn)
        self._reading.show(self._read_out())

    def translate(self) -> None:
        if not self.error and self.typed == Request(self.question.pool):
            self.field.show(say(self.question.pool))
        self.show(self.question)

    def _read_out(self) -> Content:
        """What was understood, and what is thrown or must be met if that differs."""
        if self.error:
            return mistake(self.error)
        pool, target = self.question
        notes = " ".join(
            filter(
                None, map(say, (*pool.notes, *self.typed.notes, *target.notes(pool), to_meet(target, pool)))
            )
        )
        return lines([pool.words, *([Content.styled(notes, "$text-warning")] if notes else [])])

    @on(Input.Changed, "#pool")
    def _typed(self) -> None:
        try:
            request = read_request(self.field.value)
            question = self.question.taking(request)
        except RollkeepError as error:
            self.error, question = error, self.question
        else:
            self.typed, self.error = request, None
        self._ask(question)

    @on(Select.Changed)
    @on(Checkbox.Changed)
    @on(NumberField.Moved, "#bonus")
    def _picked(self) -> None:
        shown = _selectable(self.question.pool)
        picked = replace(
            shown,
            rolled=self._rolled.chosen,
            kept=self._kept.chosen,
            reroll=self._reroll.chosen or None,
            emphasis=self._emphasis.value,
            bonus=self._bonus.number,
        )
        if self._reroll.is_mounted and picked != shown:  # a select also reports its first value
            self._ask(self.question._replace(pool=picked))

    @on(NumberField.Moved, "#tn")
    def _aimed(self) -> None:
        self._ask(self.question.aimed(tn=self._tn.number))

    def _ask(self, question: Question) -> None:
        self.show(question)
        self.post_message(Asked(question))
