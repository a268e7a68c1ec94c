"""The dialogs that pick from a list: a character to add, an encounter, a weapon, a ruling."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Input

from rollkeep import RollkeepError
from rollkeep.base import Phrase, quote
from rollkeep.combat.character.character import Side
from rollkeep.encounter.state.scene import MOST_A_SIDE
from rollkeep.encounter.tracker.encounter import LONGEST_TITLE
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.widgets.buttons import ActionButton, OptionRow
from rollkeep_tui.app.widgets.dialogs import Confirm, Dialog, Overlay
from rollkeep_tui.app.widgets.fields import Field, NumberField, Stepper
from rollkeep_tui.app.widgets.long_list import LongList
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import date_and_time, sentence
from rollkeep_tui.present.encounter.wording import SIDES
from rollkeep_tui.sessions.character.finder import Finder
from rollkeep_tui.sessions.encounter.past import PastEncounter, past_in_steps
from rollkeep_tui.storage.characters import Sheet
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.line_ups import SavedLineUp

Key = TypeVar("Key")


class FighterPicker(Overlay[None]):
    """Typing narrows the list, and may give the number too. `add` may raise `RollkeepError`."""

    AUTO_FOCUS = "#who"
    BINDINGS = [Binding("down", "move(1)"), Binding("up", "move(-1)")]

    def __init__(
        self,
        sheets: Sequence[Sheet],
        side: Side,
        add: Callable[[Sheet, Side, int], None],
        asks_how_many: bool = True,
    ) -> None:
        super().__init__()
        self._asks_how_many = asks_how_many
        self._finder = Finder(sheets, side)
        self._add = add
        self._typed = Field(id="who", placeholder=Phrase("a name, or a name and a number"), longest=60)
        self._number = NumberField(1, least=1, most=MOST_A_SIDE, id="number")
        self._number_was_typed = False
        self._side = OptionRow({each: SIDES[each] for each in Side}, side, id="side")
        self._list = FigureTable[Sheet](id="found", cursor=Cursor.PICK)
        self._problem = Text(classes="problem")

    def compose(self) -> ComposeResult:
        with Panel(
            title=Phrase("Add to the encounter") if self._asks_how_many else Phrase("Add to the party")
        ):
            yield Horizontal(Label(Phrase("Who")), self._typed, classes="row")
            with Horizontal(classes="row second-row") as how_many:
                how_many.display = self._asks_how_many
                yield from (Label(Phrase("How many")), Stepper(self._number), self._side)
            yield self._list
            yield self._problem
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Add (Enter)"), "screen.add", id="add", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        self._search()

    @on(Input.Changed, "#who")
    def _search(self) -> None:
        try:
            sheets, number = self._finder.find(self._typed.value)
        except RollkeepError as error:
            self._list.show(Table())
            self._problem.show(sentence(error))
            return
        if number or self._number_was_typed:
            self._number.show_number(number or 1)
        self._number_was_typed = number is not None
        self._list.show(self._finder.table(sheets))
        self._list.show_cursor(0)
        self._problem.show("" if sheets else Phrase("Nobody has this name. F4 makes and imports characters."))

    def action_move(self, by: int) -> None:
        self._list.action_move(by)

    @on(FigureTable.Picked)
    def action_add(self) -> None:
        if self._list.key is None:
            return
        try:
            self._add(self._list.key, self._side.chosen, self._number.number)
        except RollkeepError as error:
            self._problem.show(sentence(error))
        else:
            self.dismiss()


class SavedPicker(Dialog[SavedLineUp]):
    BINDINGS = [Binding("delete", "delete")]

    def __init__(self, saved: Sequence[SavedLineUp], delete: Callable[[SavedLineUp], None]) -> None:
        super().__init__()
        self._saved = list(saved)
        self._delete = delete
        self._list = LongList[SavedLineUp](id="saved", cursor=Cursor.BROWSE)

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("Saved encounters")):
            yield self._list
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Open (Enter)"), "screen.open", id="open", main=True)
                yield ActionButton(Phrase("Delete (Del)"), "screen.delete", id="delete")
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        rows = [
            (each.line_up.name, *(str(each.line_up.size_of(side)) for side in Side)) for each in self._saved
        ]
        self._list.show(Table((tr("name"), tr("members"), tr("foes")), rows, keys=self._saved))

    @on(FigureTable.Picked)
    def action_open(self) -> None:
        self.dismiss(self._list.key)

    def action_delete(self) -> None:
        chosen = self._list.key

        def delete_if(is_sure: bool | None) -> None:
            if is_sure and chosen:
                self._delete(chosen)
                self.dismiss()

        if chosen:
            question = Phrase(
                "Delete the saved encounter {name}?", name=quote(chosen.line_up.name, LONGEST_TITLE)
            )
            self.app.push_screen(Confirm(question, Phrase("Delete"), Phrase("Keep it")), delete_if)


class PastPicker(Overlay[Path]):
    """The list fills as the records are read."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home = home
        self._list = LongList[Path](id="past", cursor=Cursor.BROWSE)
        self._nothing = Text(classes="note")
        self._reading = NewestJob[list[PastEncounter]](self, self._show)

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("Past fights")):
            yield self._list
            yield self._nothing
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Open (Enter)"), "screen.open", id="open", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        self._reading.start(partial(past_in_steps, self._home))

    def _show(self, past: Sequence[PastEncounter]) -> None:
        rows = [(date_and_time(each.file.when), each.title, each.outcome) for each in past]
        header = (tr("when"), tr("name"), tr("outcome")) if past else ()
        self._list.show(Table(header, rows, labels=3, keys=[each.file.path for each in past]))
        self._nothing.show("" if past or self._reading.busy else Phrase("No fight has been played yet."))

    @on(FigureTable.Picked)
    def action_open(self) -> None:
        self.dismiss(self._list.key)


class RowPicker(Overlay[Key], Generic[Key]):
    """It closes with the key of the row that is picked."""

    def __init__(self, heading: str, table: Table[Key]) -> None:
        super().__init__()
        self._heading = heading
        self._table = table
        self._list = LongList[Key](id="means", cursor=Cursor.PICK)

    def compose(self) -> ComposeResult:
        with Panel(title=self._heading):
            yield self._list
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Done (Enter)"), "screen.choose", id="done", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        self._list.styles.height = len(self._table.rows) + 1  # as far as the stylesheet allows
        self._list.show(self._table)

    @on(FigureTable.Picked)
    def action_choose(self) -> None:
        self.dismiss(self._list.key)


class RulingsMenu(Overlay[str]):
    """It lists keys of the screen beneath, and closes with the action of the one pressed or picked."""

    def __init__(self, fighter: str, rulings: Sequence[Binding]) -> None:
        super().__init__()
        self._fighter = fighter
        self._rulings = rulings
        self._list = FigureTable[str](id="rulings", cursor=Cursor.PICK)

    def compose(self) -> ComposeResult:
        title = Phrase("The fighter under the cursor: {name}", name=self._fighter) if self._fighter else ""
        with Panel(title=title):
            yield self._list
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Done (Enter)"), "screen.choose", id="done", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        rows = [(each.key, say(each.description), say(each.tooltip)) for each in self._rulings]
        self._list.styles.height = len(rows) + 1
        self._list.show(
            Table((tr("key"), "", ""), rows, labels=3, keys=[each.action for each in self._rulings])
        )

    def on_key(self, event: events.Key) -> None:
        for ruling in self._rulings:
            if ruling.key == event.key:
                event.stop()
                self.dismiss(ruling.action)

    @on(FigureTable.Picked)
    def action_choose(self) -> None:
        self.dismiss(self._list.key)
