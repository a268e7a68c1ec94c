"""The dialog that says where each die of an attack comes from."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll

from rollkeep.base import Phrase
from rollkeep.combat import Character, Plan
from rollkeep.combat.rules.attack_rolls import recipes_of
from rollkeep.combat.rules.situation import Situation
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Overlay
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present.character.abilities import dice_table
from rollkeep_tui.present.common.wording import labelled
from rollkeep_tui.present.fight.attacks import plan_in_words


class DiceDialog(Overlay[None]):
    BINDINGS = [Binding("w", "dismiss", show=False)]

    def __init__(self, attacker: Character, plan: Plan, situation: Situation) -> None:
        super().__init__()
        self._title = labelled(attacker.name, plan_in_words(plan))
        self._dice = recipes_of(attacker, plan, situation)

    def compose(self) -> ComposeResult:
        with Panel(title=self._title):
            yield VerticalScroll(Text(lines(dice_table(*self._dice).lines())))
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Close (Esc)"), "screen.dismiss", id="close")
