"""The buttons under the board. They stay in their places for the whole match."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from rollkeep.base import Phrase
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.present.game.stakes import if_you_stop
from rollkeep_tui.sessions.game.match import MatchSession


class MovesBar(Horizontal):
    """Each button has a key, so none takes the focus from the board."""

    def __init__(self) -> None:
        super().__init__(classes="buttons")
        self._stop = ActionButton(Phrase("Abandon"), "screen.stop_the_game", id="abandon", can_focus=False)
        self._hint = ActionButton(Phrase("Hint (h)"), "screen.hint", id="hint", can_focus=False)
        self._replay = ActionButton(Phrase("Replay (r)"), "screen.replay", id="replay", can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._stop
        yield self._hint
        yield self._replay

    def show(self, session: MatchSession) -> None:
        match = session.match
        if session.person_to_move:
            self._stop.relabel(if_you_stop(match))
        else:
            self._stop.relabel(Phrase("Bank") if match.solo else Phrase("Abandon"))
        self._stop.disabled = not (session.person_to_move and match.can_abandon)
        self._hint.disabled = not session.person_to_move
        self._replay.variant = "primary" if match.over else "default"
