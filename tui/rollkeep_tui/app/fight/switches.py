"""The line that names both fighters' abilities, and the dialog that switches them."""

from collections.abc import Callable, Iterator

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Checkbox

from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.masteries import masteries_of
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep_tui.app.widgets.buttons import ActionButton, TickBox
from rollkeep_tui.app.widgets.controls import Rows
from rollkeep_tui.app.widgets.dialogs import Overlay
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Text, Translated, lines
from rollkeep_tui.present.character.abilities import ability_in_words
from rollkeep_tui.present.character.names import names_of
from rollkeep_tui.present.character.particulars import ability_line, ability_name
from rollkeep_tui.present.common.wording import labelled


class AbilitiesBar(Horizontal, Translated):
    """It is there only while a fighter has an ability to switch."""

    def __init__(self) -> None:
        super().__init__(classes="row")
        self.display = False
        self._pair: Pair | None = None
        self._names = Text()

    def compose(self) -> ComposeResult:
        yield ActionButton(Phrase("Abilities"), "screen.abilities", id="abilities", can_focus=False)
        yield self._names

    def show(self, pair: Pair | None) -> None:
        self._pair = pair
        self.display = pair is not None and any(fighter.switchable for fighter in pair)
        self.translate()

    def translate(self) -> None:
        if self._pair is None:
            return
        summaries = [
            labelled(name, tuple(dict.fromkeys(map(ability_name, fighter.switchable))))
            for name, fighter in zip(names_of(self._pair), self._pair, strict=True)
            if fighter.switchable
        ]
        self._names.show("  ·  ".join(summaries))


class _AbilityBox(TickBox):
    def __init__(self, side: int, ability: Ability) -> None:
        super().__init__(ability.name, ability.on)
        self.side = side
        self.ability = ability.name


class AbilitiesDialog(Overlay[None]):
    """Each tick at once calls `switch` with the side, the ability's name, and whether it is on."""

    BINDINGS = [
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("a", "dismiss", show=False),
    ]

    def __init__(self, pair: Pair, switch: Callable[[int, str, bool], None]) -> None:
        super().__init__()
        self._pair = pair
        self._switch = switch

    def compose(self) -> ComposeResult:
        with Panel(title=Phrase("Tick what counts now. The sheets do not change.")):
            with Rows():
                for side, name in enumerate(names_of(self._pair)):
                    if self._pair[side].switchable or masteries_of(self._pair[side]):
                        yield Text(name, classes="owner")
                        yield from _rows(side, self._pair[side])
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close")

    @on(Checkbox.Changed)
    def _pass_it_on(self, event: Checkbox.Changed) -> None:
        assert isinstance(event.checkbox, _AbilityBox)
        self._switch(event.checkbox.side, event.checkbox.ability, event.value)


def _rows(side: int, fighter: Character) -> Iterator[Widget]:
    """Abilities of one name share a tick box. Masteries have none."""
    by_name: dict[str, list[Ability]] = {}
    for ability in fighter.switchable:
        by_name.setdefault(sheet_key(ability.name), []).append(ability)
    for namesakes in by_name.values():
        yield _AbilityBox(side, namesakes[0])
        yield Text(lines(map(ability_in_words, namesakes)), classes="note effect")
    for mastery in masteries_of(fighter):
        yield Text(ability_line(mastery.ability), classes="note")
