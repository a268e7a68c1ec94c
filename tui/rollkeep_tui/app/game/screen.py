"""The circle screen: turns keys and clicks into moves of the session, and shows the result."""

import asyncio
from functools import partial
from random import Random

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.events import Resize, ScreenResume
from textual.timer import Timer

from rollkeep.base import Phrase
from rollkeep.game import LATE_ABANDON_RULE, Abandon, Bar, Choice, Ending, Match, Rules
from rollkeep_tui import system
from rollkeep_tui.app.game.canvas import BoardCanvas
from rollkeep_tui.app.game.history import HistoryScreen
from rollkeep_tui.app.game.panel import MatchPanel
from rollkeep_tui.app.game.review import ReviewScreen
from rollkeep_tui.app.game.setup import SetupScreen
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, Translated
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.sessions.match import MatchSession
from rollkeep_tui.sessions.matches import MatchArchive, OpenMatch
from rollkeep_tui.sessions.repeats import Repeats
from rollkeep_tui.sessions.setup import remember_setup
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings

COMPUTER_PAUSE = 1.0
"""Seconds before the computer moves: long enough to read the move before."""

_AT_TIMES = {"push_safest", "abandon", "bank", "hint", "next_game", "replay", "review", "give_up"}


class GameScreen(Page[None], Translated):
    CSS_PATH = "game.tcss"
    AUTO_FOCUS = "BoardCanvas"
    BINDINGS = [
        *(
            Binding(key, f"push('{bar}')", show=False)
            for key, bar in zip(("left", "right", "up", "down"), Bar, strict=True)
        ),
        Binding(
            "space", "push_safest", Phrase("Safest push"), tooltip=Phrase("Push the bar with the widest gap")
        ),
        Binding("a", "abandon", Phrase("Abandon"), tooltip=Phrase("End this game without a cut")),
        Binding("a", "bank", Phrase("Bank"), tooltip=Phrase("End this game and keep the pot")),
        Binding("enter,r", "next_game", Phrase("Next game"), tooltip=Phrase("Go on with the match")),
        Binding(
            "enter,r", "replay", Phrase("Replay"), tooltip=Phrase("A new match between the same players")
        ),
        Binding(
            "v", "review", Phrase("Review"), tooltip=Phrase("What each decision cost, and what was luck")
        ),
        Binding("n", "setup", Phrase("New"), tooltip=Phrase("A new match, with other names or options")),
        Binding("s", "history", Phrase("History"), tooltip=Phrase("Stored matches, wins and best scores")),
        Binding("h", "hint", Phrase("Hint"), tooltip=Phrase("What the strong computer would do, and why")),
        Binding(
            "r", "give_up", Phrase("Give up"), show=False, tooltip=Phrase("Delete this match and start again")
        ),
    ]

    def __init__(
        self,
        home: Home,
        settings: Settings,
        match: Match | None = None,
        rules: Rules | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__()
        self._settings, self._matches, self._rules_asked = settings, MatchArchive(home), rules
        self._seed = system.draw_seed() if seed is None else seed
        # Until the first setup is done, the board behind it holds a match that nobody plays.
        self._set_up = match is not None
        self.session = MatchSession(self._matches.open_new(match or Match.start(["", ""])), self._seed)
        self._repeats, self._offered = Repeats(), set[str]()
        self._pause: Timer | None = None
        self._hinting = False
        self._thought = NewestJob[Choice](self, self._computer_chose)
        self._canvas, self._panel, self._message = BoardCanvas(), MatchPanel(), Text(id="message")
        self._hint = NewestJob[str](self, partial(self._say, style="$text-success"))
        self._record = NewestJob[str](self, self._panel.record.show)

    def body(self) -> ComposeResult:
        yield Horizontal(self._canvas, self._panel)
        yield self._message

    def on_mount(self) -> None:
        if self._set_up:
            remember_setup(self._settings, self.session.match)
            self._begin(self._matches.open_new(self.session.match))
        else:
            self.app.call_later(self.action_setup)

    @on(Resize)
    def _fit_panel(self) -> None:
        self.call_after_refresh(self._show_panel)

    def translate(self) -> None:
        hinting = self._hinting
        self._show()
        if hinting:
            self.action_hint()

    def _begin(self, chosen: OpenMatch | None) -> None:
        if chosen:
            self.session, self._set_up = MatchSession(chosen, self._seed), True
            self._seed = Random(self._seed).getrandbits(32)  # the next match's, so one seed decides them all
            self._repeats.note_new_game()
            self._show()

    def _show(self, slide: bool = False) -> None:
        session, self._hinting = self.session, False
        self._hint.drop()
        self._canvas.show(session.shown, slide)
        self._show_panel()
        if not session.story:
            opening = tr(
                "Click a bar, or press its arrow. From inside the dotted zone, a push can cut the circle."
            )
            self._say(" ".join([opening, tr("Seed {seed}.", seed=session.seed)]), "$foreground 70%")
        elif session.shown.ending is Ending.CUT:
            self._say(f"✖ {say(session.story[-1])}", "bold $text-error")
        else:
            self._say(session.story[-1])
        if session.match.over:
            self._show_record()
        self._await_computer()

    def _show_panel(self) -> None:
        if (offered := self._actions()) != self._offered:
            self._offered = offered
            self.set_focus(self._canvas)
            self.refresh_bindings()
        self._panel.show(self.session, offered)
        self._show_gaps()

    @on(BoardCanvas.Aimed)
    def _show_gaps(self) -> None:
        self._panel.show_gaps(self.session, self._canvas.aimed)

    def _show_record(self) -> None:
        self._panel.record.show("")
        self._record.start(partial(self._matches.record_after, self.session.match))

    def _say(self, text: str, style: str = "") -> None:
        self._message.show(Content.assemble((say(text), style)))

    def _play(self, choice: Choice) -> None:
        before = self.session.shown.number
        self.session.play(choice)
        if self.session.shown.number != before:
            self._repeats.note_new_game()
        self._show(slide=self.session.shown.number == before)

    @on(ScreenResume)
    def _await_computer(self) -> None:
        self._thought.drop()
        if self._pause:
            self._pause.stop()
        if self.session.computer:
            think = self.session.thinker()
            self._pause = self.set_timer(COMPUTER_PAUSE, lambda: self._thought.start(lambda: [think()]))

    def _computer_chose(self, choice: Choice) -> None:
        if self.is_active:  # else it thinks again when the board is back in view
            self._play(choice)

    def _actions(self) -> set[str]:
        """Those that apply now."""
        session, match = self.session, self.session.match
        if match.over:
            return {"replay", "review"}
        if session.waiting:
            return {"next_game"}
        turn = (
            {"push_safest", "bank" if match.solo else "abandon", "hint"} if session.person_to_move else set()
        )
        return turn | {"give_up"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _AT_TIMES or action in self._actions()

    def in_footer(self, action: str) -> bool:
        return action not in ("abandon", "bank") or self.session.match.can_abandon

    def _accepts(self, what: str) -> bool:
        """Whether an input is a fresh decision, by someone who can see the board."""
        self._repeats.note_input(what)
        if self._repeats.run_began_in_an_earlier_game:
            self._say(" ".join([*map(say, self.session.story[-1:]), tr("(Pause, then press again.)")]))
            return False
        return self.is_active and not self.too_small

    @on(BoardCanvas.Pushed)
    def _clicked(self, event: BoardCanvas.Pushed) -> None:
        self.action_push(event.bar)

    @on(FigureTable.Picked)
    def _clicked_row(self, event: FigureTable.Picked) -> None:
        self.action_push(event.key)

    def action_push(self, side: str) -> None:
        if self._accepts(side) and self.session.person_to_move:
            self._play(self.session.shown.board.widest if self.session.match.solo else Bar(side))

    def action_push_safest(self) -> None:
        if self._accepts("safest"):
            self._play(self.session.shown.board.widest)

    def action_abandon(self) -> None:
        if not self.session.match.can_abandon:
            self._say(tr("Not yet: {rule}.", rule=LATE_ABANDON_RULE), "$text-warning")
        elif self._accepts("abandon"):
            self._play(Abandon())

    action_bank = action_abandon

    def action_next_game(self) -> None:
        if self._accepts("on"):
            self.session.go_on()
            self._repeats.note_new_game()
            self._show()

    def action_replay(self) -> None:
        if self._accepts("on"):
            self._play_again()

    def action_give_up(self) -> None:
        if self._accepts("on") and self.session.match.moves:
            question = Phrase("Give up this match, delete it, and start again from game 1?")
            self.app.push_screen(Confirm(question, Phrase("Give up"), Phrase("Play on")), self._give_up)

    def _give_up(self, sure: bool | None) -> None:
        if sure:
            self.session.give_up()
            self._play_again()

    def _play_again(self) -> None:
        self._begin(self._matches.open_new(self.session.match.again()))

    def action_hint(self) -> None:
        match, self._hinting = self.session.match, True
        self._hint.start(lambda: [narration.hint(match)])

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.session.match))

    async def action_setup(self) -> None:
        matches = self._matches
        offer = None if self._set_up else await asyncio.wrap_future(matches.last_unfinished())
        rules = self.session.match.rules if self._set_up else self._rules_asked
        await self.app.push_screen(
            SetupScreen(self._settings, matches, rules, offer, self._set_up), self._begin, mode="game"
        )

    async def action_history(self) -> None:
        await self.app.push_screen(HistoryScreen(self._matches), self._begin)
