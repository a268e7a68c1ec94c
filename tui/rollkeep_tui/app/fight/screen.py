"""The fight screen: two fighters, over a tab for each kind of question."""

from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import ScreenResume
from textual.widgets import Input, Select

from rollkeep.base import Phrase
from rollkeep.combat import Character, Pair
from rollkeep_tui.app.fight.attack_view import AttackView
from rollkeep_tui.app.fight.characters_view import CharactersView
from rollkeep_tui.app.fight.fight_view import FightView
from rollkeep_tui.app.fight.iaijutsu_view import IaijutsuView
from rollkeep_tui.app.fight.party_view import PartyView
from rollkeep_tui.app.fight.question import Question
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.tabs import TabbedPage, tab_bindings
from rollkeep_tui.app.shell.view import View
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.fields import NumberField, SteppedSelect, Stepper
from rollkeep_tui.app.widgets.text import Label
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.sessions.rolls import RollBook
from rollkeep_tui.sessions.roster import Roster, labels
from rollkeep_tui.storage.characters import Sheet, SheetListing
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings

_NOBODY = Character("…")  # stands in until the folder is read


class FightScreen(TabbedPage[Question]):
    CSS_PATH = "fight.tcss"
    AUTO_FOCUS, RESTING_FOCUS = "#plans", "#first"
    BINDINGS = [
        Binding(
            "t",
            "view('throw')",
            Phrase("Throw"),
            tooltip=Phrase("Throw this attack and its damage into the roll log"),
        ),
        Binding(
            "s",
            "view('sort')",
            Phrase("Sort"),
            tooltip=Phrase("By mean wounds, or by the chance to drop the target"),
        ),
        Binding(
            "w",
            "work_out",
            Phrase("Work it out"),
            tooltip=Phrase("Work out the tactics that take a long time"),
        ),
        Binding("escape", "stop", Phrase("Stop"), tooltip=Phrase("Stop working out this fight")),
        Binding("plus,equals_sign", "wound(1)", Phrase("Wounds"), key_display="+-"),
        Binding("minus", "wound(-1)", show=False),
        Binding("x", "swap", Phrase("Swap"), tooltip=Phrase("Swap the two sides")),
        Binding(
            "o",
            "view('open_roll')",
            Phrase("Open in Dice"),
            tooltip=Phrase("Show this roll on the dice screen"),
        ),
        Binding("n", "view('new')", Phrase("New"), tooltip=Phrase("Make a character")),
        Binding("m", "view('edit')", Phrase("Edit"), tooltip=Phrase("Change this character")),
        Binding("c", "view('duplicate')", Phrase("Copy"), tooltip=Phrase("Make a character like this one")),
        Binding("d,delete", "view('delete')", Phrase("Delete"), tooltip=Phrase("Delete this character")),
        *tab_bindings([AttackView, FightView, IaijutsuView, PartyView, CharactersView]),
    ]

    def __init__(self, home: Home, settings: Settings) -> None:
        self._roster = Roster(home, settings)
        question = Question(SheetListing([], {}), Pair(_NOBODY, _NOBODY))
        self._fight = FightView(question)
        views = (
            AttackView(question, RollBook(home)),
            self._fight,
            IaijutsuView(question),
            PartyView(question),
        )
        super().__init__([*views, CharactersView(question, self._roster)])
        self._reading = NewestJob(self, self._take_shelf)
        self._sheets: list[Sheet] = []
        self._labels = [_NOBODY.name]
        self._sides = [SteppedSelect([0], 0, lambda n: self._labels[n], id=id) for id in ("first", "second")]
        self._wounds = [NumberField(0, 0, 0, id=id) for id in ("wounds", "target-wounds")]
        self._steppers = list(map(Stepper, self._wounds))
        self.add_class("-reading")

    def controls(self) -> ComposeResult:
        yield Horizontal(
            *(self._sides[0], Label(Phrase("wounds")), self._steppers[0]),
            ActionButton(Phrase("⇄ against"), "screen.swap", id="swap"),
            *(self._sides[1], Label(Phrase("wounds")), self._steppers[1]),
            classes="controls",
        )

    @on(ScreenResume)
    @on(CharactersView.Changed)
    def _read_folder(self) -> None:
        self._reading.start(lambda: [self._roster.read()])

    def _take_shelf(self, shelf: SheetListing) -> None:
        for path in shelf.problems.keys() - self.question.shelf.problems.keys():
            message = tr(
                "Cannot open {problem}. The file is left as it is.",
                problem=file_problem(path, shelf.problems[path]),
            )
            self.notify(message, severity="warning", timeout=10, markup=False)
        self._sheets = shelf.sheets
        self._labels = labels(shelf.sheets)
        first, second = (sheet.character for sheet in self._roster.fighters(shelf.sheets))
        for side in self._sides:
            side.show(0, range(len(self._sheets)))
        self.ask(self.question._replace(shelf=shelf).facing(first, second, *self.question[2:]))
        self.remove_class("-reading")
        self.refresh_bindings()

    def ask(self, question: Question) -> None:
        super().ask(question)
        for side, field, character, wounds in zip(
            self._sides, self._wounds, question.pair, question[2:], strict=True
        ):
            side.show(self._place_of(character))
            field.most = character.most_wounds
            field.show_number(wounds)
        self._roster.remember_fighters([self._sheets[side.chosen] for side in self._sides])

    def _place_of(self, character: Character) -> int:
        """By identity: two sheets may hold equal characters."""
        return next(place for place, sheet in enumerate(self._sheets) if sheet.character is character)

    def opened(self, view: View[Question, Any]) -> None:
        for stepper in self._steppers:  # a fight and a duel start unhurt
            stepper.disabled = not isinstance(view, AttackView)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.has_class("-reading"):
            return False
        if action == "wound":
            return isinstance(self.view, AttackView)
        if action == "work_out":
            return self.view is self._fight and self._fight.is_waiting
        if action == "stop":
            return self.view is self._fight and self._fight.is_doing_long_work
        if action == "swap":
            return not isinstance(self.view, PartyView | CharactersView)
        return super().check_action(action, parameters)

    @on(Select.Changed)
    @on(NumberField.Moved, "#wounds, #target-wounds")
    def _follow_controls(self) -> None:
        if not self.has_class("-reading"):
            first, second = (self._sheets[side.chosen].character for side in self._sides)
            self.ask(self.question.facing(first, second, *(field.number for field in self._wounds)))

    @on(Input.Submitted)
    def _leave_field(self) -> None:
        self.action_leave_field()

    def action_wound(self, by: int) -> None:
        _, pair, wounds, target_wounds = self.question
        self.ask(self.question.facing(*pair, wounds, max(0, target_wounds + by)))

    def action_work_out(self) -> None:
        self._fight.work_out_the_rest()

    def action_stop(self) -> None:
        self._fight.job.stop()

    def action_swap(self) -> None:
        _, (first, second), wounds, target_wounds = self.question
        self.ask(self.question.facing(second, first, target_wounds, wounds))
