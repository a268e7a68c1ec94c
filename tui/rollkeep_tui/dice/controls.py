"""The selects and fields that say which pool, TN and number of rolls to look at."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Checkbox, Input, Label, Select, Static

from rollkeep import NotationError, Pool, parse
from rollkeep.dice.notation import LARGEST_BONUS
from rollkeep.dice.pool import LARGEST_TN, MOST_THROWN, THRESHOLDS
from rollkeep.text import fold
from rollkeep_tui.widgets import Field, Key, Tick
from rollkeep_tui.wording import point_at, sentence

ROLL_CHOICES = [10**power for power in range(3, 9)]

_NEVER = 0  # a Select cannot hold None


@dataclass(frozen=True)
class Question:
    """What the whole screen is about."""

    pool: Pool
    tn: int
    rolls: int


class Pick(Select[int]):
    """A select that the left and right keys step without opening it."""

    BINDINGS = [Binding("left", "step(-1)", show=False), Binding("right", "step(1)", show=False)]

    def __init__(self, options: Iterable[tuple[str, int]], value: int, *, id: str) -> None:
        options = list(options)
        super().__init__(options, value=value, allow_blank=False, compact=True, id=id)
        self._values = [value for _, value in options]

    def action_step(self, by: int) -> None:
        index = self._values.index(self.selection or 0) + by
        if 0 <= index < len(self._values):
            self.value = self._values[index]


class Stepper(Horizontal):
    """A whole number: typed, or moved by its buttons and the up and down keys."""

    BINDINGS = [Binding("down", "step(-1)", show=False), Binding("up", "step(1)", show=False)]

    @dataclass
    class Changed(Message):
        control_id: str | None
        value: int

    def __init__(self, value: int, largest: int, *, id: str) -> None:
        super().__init__(id=id)
        self._value, self._largest = value, largest
        self._field = Field(str(value))

    def compose(self) -> ComposeResult:
        yield Key("◂", "step(-1)", classes="less", focus=False)
        yield self._field
        yield Key("▸", "step(1)", classes="more", focus=False)

    def show(self, value: int) -> None:
        if value != self._value:
            self._value = value
            self._field.show(str(value))

    def action_step(self, by: int) -> None:
        self._field.value = str(max(-self._largest, min(self._value + by, self._largest)))
        self._take(self._field.value)

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._take(self._field.value)

    def on_input_blurred(self) -> None:
        if not self._take(self._field.value):
            limits = f"from {-self._largest:,} to {self._largest:,}"
            self.notify(f"That is not a whole number {limits}, so {self._value} stays.", severity="warning")
        self._field.show(str(self._value))

    def _take(self, typed: str) -> bool:
        plain = re.sub(r"[\s,]", "", fold(typed))
        if not re.fullmatch("[+-]?[0-9]{1,9}", plain) or abs(int(plain)) > self._largest:
            return not plain
        if int(plain) != self._value:
            self._value = int(plain)
            self.post_message(self.Changed(self.id, self._value))
        return True


def reading(pool: Pool) -> Content:
    """What was understood, and what is thrown if that differs."""
    return Content("\n").join(
        [Content(pool.words), *(Content.styled(note, "$text-warning") for note in pool.notes)]
    )


def mistake(error: NotationError, reach: int = 20) -> Content:
    text, caret = point_at(error, reach)
    return Content.assemble(text, "\n", (f"{caret} {sentence(error)}", "$text-error"))


class Controls(Vertical):
    """Posts `Asked` when the user changes anything. The selects and the pool's field follow each other."""

    @dataclass
    class Asked(Message):
        question: Question

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question
        self._field = Field(str(question.pool), id="pool", placeholder="6k3")
        self._reading = Static(reading(question.pool), id="reading")

    def compose(self) -> ComposeResult:
        shown, dice = self._selected, [(str(n), n) for n in range(1, MOST_THROWN + 1)]
        with Horizontal(classes="row"):
            yield Label("Rolled")
            yield Pick(dice, shown.rolled, id="rolled")
            yield Label("Kept")
            yield Pick(dice, shown.kept, id="kept")
            yield Label("Reroll")
            yield Pick(
                [*((str(n), n) for n in THRESHOLDS), ("never", _NEVER)], shown.reroll or _NEVER, id="reroll"
            )
            yield Label("Rolls")
            yield Pick([(f"{n:,}", n) for n in ROLL_CHOICES], self.question.rolls, id="rolls")
            yield Key("Run", "screen.run", id="run")
            yield Key("Stop", "screen.stop", id="stop", focus=False)
        with Horizontal(classes="row"):
            yield Label("Pool  ")
            yield self._field
            yield Tick("Emphasis", shown.emphasis, id="emphasis")
            yield Label("Bonus")
            yield Stepper(shown.bonus, LARGEST_BONUS, id="bonus")
            yield Label("TN")
            yield Stepper(self.question.tn, LARGEST_TN, id="tn")
        yield self._reading

    def on_mount(self) -> None:
        self.query_one("#rolled").focus()

    @property
    def _selected(self) -> Pool:
        """The pool in the selects: as asked if they can show it, else as thrown."""
        pool = self.question.pool
        if max(pool.rolled, pool.kept) <= MOST_THROWN:
            return pool
        return replace(pool.thrown, bonus=min(pool.thrown.bonus, LARGEST_BONUS))

    def set_pool(self, pool: Pool) -> None:
        self._field.show(str(pool))
        self._take_pool(pool)

    def set_tn(self, tn: int) -> None:
        tn = max(-LARGEST_TN, min(tn, LARGEST_TN))
        self.query_one("#tn", Stepper).show(tn)
        self._ask(replace(self.question, tn=tn))

    @on(Input.Changed, "#pool")
    def _typed(self) -> None:
        try:
            self._take_pool(parse(self._field.value))
        except NotationError as error:
            self._reading.update(mistake(error))

    @on(Select.Changed)
    def _picked(self, event: Select.Changed) -> None:
        value = event.select.value
        assert isinstance(value, int)
        match event.select.id:
            case "rolled":
                self._edit(replace(self._selected, rolled=value))
            case "kept":
                self._edit(replace(self._selected, kept=value))
            case "reroll":
                self._edit(replace(self._selected, reroll=value or None))
            case "rolls":
                self._ask(replace(self.question, rolls=value))

    @on(Checkbox.Changed)
    def _ticked(self, event: Checkbox.Changed) -> None:
        self._edit(replace(self._selected, emphasis=event.checkbox.value))

    @on(Stepper.Changed)
    def _stepped(self, event: Stepper.Changed) -> None:
        if event.control_id == "tn":
            self._ask(replace(self.question, tn=event.value))
        else:
            self._edit(replace(self._selected, bonus=event.value))

    def _edit(self, pool: Pool) -> None:
        if pool != self._selected:  # a control also reports the values that code gives it
            self.set_pool(pool)

    def _take_pool(self, pool: Pool) -> None:
        self._ask(replace(self.question, pool=pool))
        self._reading.update(reading(pool))
        shown = self._selected
        self.query_one("#rolled", Pick).value = shown.rolled
        self.query_one("#kept", Pick).value = shown.kept
        self.query_one("#reroll", Pick).value = shown.reroll or _NEVER
        self.query_one(Checkbox).value = shown.emphasis
        self.query_one("#bonus", Stepper).show(shown.bonus)

    def _ask(self, question: Question) -> None:
        if question != self.question:
            self.question = question
            self.post_message(self.Asked(question))
