"""The dialog that puts an effect on a fighter, or ends one."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Input, Select

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.combat.character.effects.effect import Until
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.controls import choice
from rollkeep_tui.app.widgets.dialogs import FormDialog
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.character.effects import ENDS, effect_in_words, end_in_words
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table, Tone, toned
from rollkeep_tui.present.common.wording import labelled, sentence
from rollkeep_tui.sessions.encounter.play import PlaySession
from rollkeep_tui.sessions.encounter.typed_effects import EffectChoice, choices_for

_ROUNDS_OFFERED = (1, 2, 3, 4, 5, 10)
_WHOLE_SIDES = {Side.PARTY: Phrase("the whole party"), Side.FOE: Phrase("all the foes")}


class EffectPicker(FormDialog[None]):
    """Typing narrows the list of conditions, or else describes an effect of the game master's own."""

    AUTO_FOCUS = "#effect"
    BINDINGS = [Binding("down", "move(1)"), Binding("up", "move(-1)")]

    def __init__(self, session: PlaySession, fighter: Fighter) -> None:
        super().__init__()
        self._session = session
        scene = scene_of(session.encounter)
        self._groups = {each.name: [each] for each in scene.line_up}
        self._groups |= {label: scene.standing(side) for side, label in _WHOLE_SIDES.items()}
        self._typed = Field(
            id="effect", placeholder=Phrase("a condition, +1k0, or: Mud, -1k0 on attacks, 3 rounds")
        )
        ends: dict[str, str] = {
            "": Phrase("as it says"),
            **{
                str(count): Phrase.counted("for {count} round", "for {count} rounds", count)
                for count in _ROUNDS_OFFERED
            },
            **{until: ENDS[until] for until in (Until.NEXT_ROLL, Until.OWN_TURN, Until.GIVERS_TURN)},
            Until.HAND: Phrase("until it is ended by hand"),
        }
        self._end = choice(ends, "", id="until")
        self._bearers = choice({label: label for label in self._groups}, fighter.name, id="bearers")
        self._list = FigureTable[EffectChoice](id="found", cursor=Cursor.PICK, shows_its_header=False)
        self._preview = Text(classes="preview")

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("Start or end an effect")):
            yield Horizontal(Label(Phrase("Effect")), self._typed, classes="row")
            with Horizontal(classes="row second-row"):
                yield from (Label(Phrase("Lasts")), self._end, Label(Phrase("On whom")), self._bearers)
            yield self._list
            yield self._preview
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Done (Enter)"), "screen.done", id="done", main=True)
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        self._search()

    @on(Input.Changed)
    @on(Select.Changed, "#bearers")
    def _search(self) -> None:
        try:
            choices = choices_for(self._typed.value, self._groups[self._bearers.chosen])
        except RollkeepError as error:
            self._list.show(Table())
            self._preview.show(toned(sentence(error), Tone.WARNING))
            return
        self._list.show(Table(("", ""), [_row_of(each) for each in choices], labels=2, keys=choices))
        self._list.show_cursor(0)
        self._describe()

    @on(Select.Changed, "#until")
    @on(FigureTable.Moved)
    def _describe(self) -> None:
        if chosen := self._chosen:
            self._preview.show(sentence(labelled(chosen.effect.name, effect_in_words(chosen.effect))))

    @property
    def _chosen(self) -> EffectChoice | None:
        return self._list.key and self._list.key.lasting(self._end.chosen)

    def action_move(self, by: int) -> None:
        self._list.action_move(by)

    @on(FigureTable.Picked)
    def action_done(self) -> None:
        if self._chosen is None:
            return
        try:
            self._session.play(*self._chosen.events_for(self._groups[self._bearers.chosen]))
        except RollkeepError as error:
            self._preview.show(toned(sentence(error), Tone.DANGER))
        else:
            self.dismiss()


def _row_of(offered: EffectChoice) -> tuple[str, str]:
    name = say(offered.effect.name)
    if offered.is_an_end:
        return toned(name, Tone.WARNING), tr("end it now")
    return name, toned(end_in_words(offered.effect), Tone.MUTED)
