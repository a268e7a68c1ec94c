"""The tab that says who wins, over what each plan of an attack deals."""

from textual.app import ComposeResult

from rollkeep.base import Phrase
from rollkeep_tui.app.fight.attack_view import AttackView
from rollkeep_tui.app.fight.fight_view import FightView
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.shell.group import ViewGroup


class OneOnOneTab(ViewGroup[FightQuestion]):
    TITLE = Phrase("One on one")
    FOCUS = "#plans"

    def __init__(self, fight: FightView, attack: AttackView) -> None:
        super().__init__([fight, attack])

    def compose(self) -> ComposeResult:
        yield from self.views
