"""The circle screen: turns keys and clicks into moves of the session, and shows the result."""

from collections.abc import Callable
from random import Random

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.events import ScreenResume
from textual.timer import Timer
from textual.widgets import Static

from rollkeep.game import Bar, Match, Rules
from rollkeep.game.game import LATE_ABANDON_RULE, Ending
from rollkeep_tui import machine
from rollkeep_tui.frame import Page
from rollkeep_tui.game import narration
from rollkeep_tui.game.canvas import BoardCanvas
from rollkeep_tui.game.history import HistoryScreen
from rollkeep_tui.game.panel import Panel
from rollkeep_tui.game.repeats import Repeats
from rollkeep_tui.game.session import Session
from rollkeep_tui.game.setup import SetupScreen
from rollkeep_tui.latest import Latest
from rollkeep_tui.storage.matches import Matches, Slot, Stored
from rollkeep_tui.storage.settings import Settings
from rollkeep_tui.widgets import MUTED, Confirm

COMPUTER_PAUSE = 1.0
"""Seconds before the computer moves: long enough to read the move before."""


class GameScreen(Page[None]):
    MODE = "game"
    AUTO_FOCUS = "BoardCanvas"
    BINDINGS = [
        Binding("left", "push('left')", show=False),
        Binding("up", "push('top')", show=False),
        Binding("down", "push('bottom')", show=False),
        Binding("right", "push('right')", "Push", key_display="←↑↓→"),
        Binding("a", "abandon", "Abandon", tooltip="End this game without a cut"),
        Binding("a", "bank", "Bank", tooltip="End this game and keep the pot"),
        Binding("r", "replay", "Replay", tooltip="The next game after a cut, else a new match"),
        Binding("h", "hint", "Hint", tooltip="What the strong computer would do, and why"),
        Binding("n", "setup", "New", tooltip="A new match, with other names or options"),
        Binding("s", "history", "History", tooltip="Stored matches, wins and best scores"),
    ]

    def __init__(
        self, match: Match | None, rules: Rules, seed: int | None, settings: Settings, matches: Matches
    ) -> None:
        super().__init__()
        self._settings, self._matches = settings, matches
        self._seed = machine.draw_seed() if seed is None else seed
        # Until the first setup is done, the board behind it holds a match that nobody plays.
        self._set_up = match is not None
        self.session = Session(match or Match.start(["", ""], rules), matches.new_slot(), self._seed)
        self._repeats = Repeats()
        self._computer: Timer | None = None
        self._hints: Latest[str] = Latest(self, lambda hint: self._say(hint, "$text-success"))
        self._canvas, self._panel, self._message = BoardCanvas(), Panel(), Static(id="message")

    def body(self) -> ComposeResult:
        yield Horizontal(self._canvas, self._panel)
        yield self._message

    def on_mount(self) -> None:
        if self._set_up:
            self._settings.remember_players(self.session.match)
            self._begin((self.session.slot, self.session.match))
        else:
            self.action_setup()

    def _begin(self, chosen: tuple[Slot, Match] | None) -> None:
        if chosen:
            slot, match = chosen
            self.session, self._set_up = Session(match, slot, self._seed), True
            self._seed = Random(self._seed).getrandbits(32)  # the next match's, so one seed decides them all
            self._repeats.new_game()
            self._canvas.focus()
            self._show()

    def _show(self, slide: bool = False) -> None:
        session = self.session
        self._hints.drop()
        self._canvas.show(session.shown, slide)
        self._panel.show(session)
        self._show_gaps()
        if not session.story:
            self._say(f"Click a bar, or press the arrow key for its side. (Seed {session.seed})", MUTED)
        elif session.shown.ending is Ending.CUT:
            self._say(f"✖ {session.story[-1]}", "bold $text-error")
        else:
            self._say(session.story[-1])
        self.refresh_bindings()
        self._await_computer()

    @on(BoardCanvas.Aimed)
    def _show_gaps(self) -> None:
        self._panel.show_gaps(self.session, self._canvas.aimed)

    def _say(self, text: str, style: str = "") -> None:
        self._message.update(Content.assemble((text, style)))

    def _move(self, play: Callable[[], None]) -> None:
        before = self.session.shown.number
        play()
        if self.session.shown.number != before:
            self._repeats.new_game()
        self._show(slide=self.session.shown.number == before)

    @on(ScreenResume)
    def _await_computer(self) -> None:
        if self._computer:
            self._computer.stop()
        self._computer = (
            self.set_timer(COMPUTER_PAUSE, self._computer_moves) if self.session.computer else None
        )

    def _computer_moves(self) -> None:
        if self.is_active:  # else it waits until the board is back in view
            self._move(self.session.let_computer_move)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"abandon": not self.session.match.solo, "bank": self.session.match.solo}.get(action, True)

    def _accepts(self, what: str) -> bool:
        """Whether an input is a fresh decision, by someone who can see the board."""
        if self._repeats.spills(what):
            self._say(" ".join([*self.session.story[-1:], "(Pause, then press again.)"]))
            return False
        return self.is_active and not self.too_small

    @on(BoardCanvas.Pushed)
    def _clicked(self, event: BoardCanvas.Pushed) -> None:
        self.action_push(event.bar)

    def action_push(self, side: str) -> None:
        bar, session = Bar(side), self.session
        if self._accepts(bar) and session.person_to_move and bar in session.shown.board.bars:
            self._move(lambda: session.push(bar))

    def action_abandon(self) -> None:
        if self._accepts("abandon") and self.session.person_to_move:
            if self.session.match.can_abandon:
                self._move(self.session.abandon)
            else:
                self._say(f"Not yet: {LATE_ABANDON_RULE}.", "$text-warning")

    action_bank = action_abandon

    def action_replay(self) -> None:
        session = self.session
        if not self._accepts("replay"):
            return
        if session.match.over:
            self._play_again()
        elif session.waiting:
            self._move(session.go_on)
        elif session.match.moves:
            question = Confirm("Give up this match and start again from game 1?", "Start again", "Play on")
            self.app.push_screen(question, self._give_up)

    def _give_up(self, sure: bool | None) -> None:
        if sure:
            self.session.slot.discard()
            self._play_again()

    def _play_again(self) -> None:
        self._begin((self._matches.new_slot(), self.session.match.again()))

    def action_hint(self) -> None:
        if self.session.person_to_move:
            match = self.session.match
            self._hints.start(lambda: [narration.hint(match)])

    def action_setup(self) -> None:
        setup = SetupScreen(self._settings, self._matches, self.session.match.rules, in_match=self._set_up)
        self.app.push_screen(setup, self._begin)

    def action_history(self) -> None:
        self.app.push_screen(HistoryScreen(self._matches), self._resume)

    def _resume(self, stored: Stored | None) -> None:
        self._begin(self._matches.resume(stored) if stored else None)
