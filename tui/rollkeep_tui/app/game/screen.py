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
from rollkeep.game import LATE_ABANDON_RULE, Abandon, Bar, Choice, Ending, Match
from rollkeep_tui import system
from rollkeep_tui.app.game.canvas import BoardCanvas
from rollkeep_tui.app.game.history import HistoryScreen
from rollkeep_tui.app.game.panel import STOPPING_ACTIONS, MatchPanel, stopping_action
from rollkeep_tui.app.game.review import ReviewScreen
from rollkeep_tui.app.game.setup import SetupScreen
from rollkeep_tui.app.modes import Opening
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.page import COPY, Page
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, Translated
from rollkeep_tui.present import narration
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.match import scores_table
from rollkeep_tui.present.report import Report, for_chat
from rollkeep_tui.sessions.match import MatchSession
from rollkeep_tui.sessions.matches import MatchArchive, OpenMatch
from rollkeep_tui.sessions.repeats import Repeats
from rollkeep_tui.sessions.setup import remember_setup
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings

COMPUTER_PAUSE = 1.0
"""Seconds before the computer moves: long enough to read the move before."""

_BITS_IN_A_SEED = 32
_ACTIONS_THAT_COME_AND_GO = {
    "push_safest",
    "abandon",
    "bank",
    "hint",
    "next_game",
    "replay",
    "review",
    "give_up",
}


class GameScreen(Page[None], Translated):
    CSS_PATH = "game.tcss"
    AUTO_FOCUS = "BoardCanvas"
    BINDINGS = [
        Binding("left", "push('left')", show=False),
        Binding("right", "push('right')", show=False),
        Binding("up", "push('top')", show=False),
        Binding("down", "push('bottom')", show=False),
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
        COPY,
        Binding("h", "hint", Phrase("Hint"), tooltip=Phrase("What the strong computer would do, and why")),
        Binding(
            "r", "give_up", Phrase("Give up"), show=False, tooltip=Phrase("Delete this match and start again")
        ),
    ]

    def __init__(self, home: Home, settings: Settings, opening: Opening) -> None:
        super().__init__()
        self._settings = settings
        self._opening = opening
        self._archive = MatchArchive(home)
        self._next_seed = system.draw_seed() if opening.seed is None else opening.seed
        self._repeats = Repeats()

        # Until a match has begun, the board behind the setup form holds one that nobody plays.
        self._has_begun = False
        self.session = MatchSession(self._archive.open_new(Match.start(["", ""])), self._next_seed)

        self._canvas = BoardCanvas()
        self._panel = MatchPanel()
        self._message = Text(id="message")
        self._actions_on_show: set[str] = set()
        self._hint_was_asked_for = False

        self._computers_pause: Timer | None = None
        self._thinking = NewestJob[Choice](self, self._play_for_the_computer)
        self._hinting = NewestJob[str](self, partial(self._say, style="$text-success"))
        self._ranking = NewestJob[str](self, self._panel.record.show)

    def body(self) -> ComposeResult:
        yield Horizontal(self._canvas, self._panel)
        yield self._message

    def on_mount(self) -> None:
        if self._opening.match:
            remember_setup(self._settings, self._opening.match)
            self._begin(self._archive.open_new(self._opening.match))
        else:
            self.app.call_later(self.action_setup)

    def translate(self) -> None:
        had_a_hint = self._hint_was_asked_for
        self._show()
        if had_a_hint:
            self.action_hint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in _ACTIONS_THAT_COME_AND_GO:
            return action in self._actions_that_apply()
        return True

    def in_footer(self, action: str) -> bool:
        if action in STOPPING_ACTIONS:  # too early, its key only says why not
            return self.session.match.can_abandon
        return True

    def text_for_chat(self) -> str:
        match = self.session.match
        scores = scores_table(match, self.session.shown)
        return for_chat(Report(narration.standing(match), table=scores))

    def _actions_that_apply(self) -> set[str]:
        if self.session.match.over:
            return {"replay", "review"}
        if self.session.waiting:
            return {"next_game"}
        if self.session.computer:
            return {"give_up"}
        return {"push_safest", stopping_action(self.session.match), "hint", "give_up"}

    # Playing.

    def _begin(self, opened: OpenMatch | None) -> None:
        """With None, the match on the board goes on."""
        if opened is None:
            return
        self.session = MatchSession(opened, self._next_seed)
        self._has_begun = True
        self._next_seed = Random(self._next_seed).getrandbits(_BITS_IN_A_SEED)  # one seed decides every match
        self._repeats.note_new_game()
        self._show()

    def _play(self, choice: Choice) -> None:
        number_before = self.session.shown.number
        self.session.play(choice)
        is_the_same_game = self.session.shown.number == number_before
        if not is_the_same_game:
            self._repeats.note_new_game()
        self._show(slide=is_the_same_game)

    def _play_again(self) -> None:
        self._begin(self._archive.open_new(self.session.match.again()))

    @on(ScreenResume)
    def _await_the_computer(self) -> None:
        self._thinking.drop()
        if self._computers_pause:
            self._computers_pause.stop()
        if self.session.computer:
            think = partial(self._thinking.start_in_one_step, self.session.thinker())
            self._computers_pause = self.set_timer(COMPUTER_PAUSE, think)

    def _play_for_the_computer(self, choice: Choice) -> None:
        if self.is_active:  # else it thinks again when the board is back in view
            self._play(choice)

    def _accept_input(self, name: str) -> bool:
        """Note an input, and tell whether it is a fresh decision by someone who can see the board."""
        self._repeats.note_input(name)
        if self._repeats.run_began_in_an_earlier_game:
            last_move = map(say, self.session.story[-1:])
            self._say(" ".join([*last_move, tr("(Pause, then press again.)")]))
            return False
        return self.is_active and not self.too_small

    # Showing.

    def _show(self, slide: bool = False) -> None:
        self._hint_was_asked_for = False
        self._hinting.drop()
        self._canvas.show(self.session.shown, self.session.match.rules, slide)
        self._show_panel()
        self._say_what_happened()
        if self.session.match.over:
            self._panel.record.show("")
            self._ranking.start(partial(self._archive.record_after, self.session.match))
        self._await_the_computer()

    def _show_panel(self) -> None:
        actions = self._actions_that_apply()
        if actions != self._actions_on_show:
            self._actions_on_show = actions
            self.set_focus(self._canvas)
            self.refresh_bindings()
        self._panel.show(self.session, actions)
        self._show_gaps()

    @on(BoardCanvas.Aimed)
    def _show_gaps(self) -> None:
        self._panel.show_gaps(self.session, self._canvas.aimed)

    @on(Resize)
    def _fit_the_panel(self) -> None:
        self.call_after_refresh(self._show_panel)

    def _say_what_happened(self) -> None:
        story = self.session.story
        if not story:
            how = tr(
                "Click a bar, or press its arrow. From inside the dotted zone, a push can cut the circle."
            )
            seed = tr("Seed {seed}.", seed=self.session.seed)
            self._say(f"{how} {seed}", "$foreground 70%")
        elif self.session.shown.ending is Ending.CUT:
            self._say(f"✖ {say(story[-1])}", "bold $text-error")
        else:
            self._say(story[-1])

    def _say(self, text: str, style: str = "") -> None:
        self._message.show(Content.assemble((say(text), style)))

    # Keys and clicks.

    @on(BoardCanvas.Pushed)
    def _push_the_clicked_bar(self, event: BoardCanvas.Pushed) -> None:
        self.action_push(event.bar)

    @on(FigureTable.Picked)
    def _push_the_clicked_row(self, event: FigureTable.Picked) -> None:
        if bar := self._panel.gaps.key_at(event.row):
            self.action_push(bar)

    def action_push(self, side: str) -> None:
        if not self._accept_input(side) or not self.session.person_to_move:
            return
        if self.session.match.solo:  # any arrow pushes the one bar
            self._play(self.session.shown.board.widest)
        else:
            self._play(Bar(side))

    def action_push_safest(self) -> None:
        if self._accept_input("safest"):
            self._play(self.session.shown.board.widest)

    def action_abandon(self) -> None:
        if not self.session.match.can_abandon:
            self._say(tr("Not yet: {rule}.", rule=LATE_ABANDON_RULE), "$text-warning")
        elif self._accept_input("abandon"):
            self._play(Abandon())

    def action_bank(self) -> None:
        self.action_abandon()

    # The next three share a key, so they count as one input.

    def action_next_game(self) -> None:
        if self._accept_input("go on"):
            self.session.go_on()
            self._repeats.note_new_game()
            self._show()

    def action_replay(self) -> None:
        if self._accept_input("go on"):
            self._play_again()

    def action_give_up(self) -> None:
        if self._accept_input("go on") and self.session.match.moves:
            question = Phrase("Give up this match, delete it, and start again from game 1?")
            self.app.push_screen(Confirm(question, Phrase("Give up"), Phrase("Play on")), self._give_up)

    def _give_up(self, sure: bool | None) -> None:
        if sure:
            self.session.give_up()
            self._play_again()

    def action_hint(self) -> None:
        self._hint_was_asked_for = True
        self._hinting.start_in_one_step(partial(narration.hint, self.session.match))

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.session.match))

    async def action_history(self) -> None:
        await self.app.push_screen(HistoryScreen(self._archive), self._begin)

    async def action_setup(self) -> None:
        if self._has_begun:
            form = SetupScreen(self._settings, self._archive, self.session.match.rules, can_go_back=True)
        else:
            unfinished = await asyncio.wrap_future(self._archive.last_unfinished())
            form = SetupScreen(self._settings, self._archive, self._opening.rules, offer=unfinished)
        await self.app.push_screen(form, self._begin, mode="game")  # the user may have left it meanwhile
