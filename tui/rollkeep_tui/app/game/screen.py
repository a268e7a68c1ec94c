"""The circle screen: turns keys and clicks into moves of the session, and shows the result."""

import asyncio
from dataclasses import replace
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
from rollkeep.game import DARING, LATE_ABANDON_RULE, Abandon, Bar, Choice, Ending, Match
from rollkeep_tui import system
from rollkeep_tui.app.game.canvas import BoardCanvas
from rollkeep_tui.app.game.history import HistoryScreen
from rollkeep_tui.app.game.panel import STOPPING_ACTIONS, MatchPanel, stopping_action
from rollkeep_tui.app.game.result import offers_daring
from rollkeep_tui.app.game.review import ReviewScreen
from rollkeep_tui.app.game.setup import SetupScreen
from rollkeep_tui.app.modes import Opening
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.page import COPY, Page
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.table import FigureTable
from rollkeep_tui.app.widgets.text import Text, Translated, lines
from rollkeep_tui.present import narration
from rollkeep_tui.present.hints import hint
from rollkeep_tui.present.history import Ranking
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

_PAUSE_IN_THE_OPENING = 0.05  # seconds: just enough to see the bars close in
_BITS_IN_A_SEED = 32
_ACTIONS_THAT_COME_AND_GO = {
    "push_safest",
    "play_the_opening",
    "abandon",
    "bank",
    "hint",
    "next_game",
    "play_again",
    "review",
    "try_daring",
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
        Binding(
            "o",
            "play_the_opening",
            Phrase("Opening"),
            tooltip=Phrase("Play the riskless pushes, for both sides"),
        ),
        Binding("a", "abandon", Phrase("Abandon"), tooltip=Phrase("End this game without a cut")),
        Binding("a", "bank", Phrase("Bank"), tooltip=Phrase("End this game and keep the pot")),
        Binding("enter", "next_game", Phrase("Next game"), tooltip=Phrase("Go on with the match")),
        Binding("enter", "play_again", Phrase("Replay")),
        Binding(
            "v", "review", Phrase("Review"), tooltip=Phrase("What each decision cost, and what was luck")
        ),
        Binding("d", "try_daring", Phrase("Daring"), tooltip=Phrase("The same players, under Daring rules")),
        Binding("n", "setup", Phrase("New"), tooltip=Phrase("A new match, with other names or options")),
        Binding("s", "history", Phrase("History"), tooltip=Phrase("Stored matches, wins and best scores")),
        COPY,
        Binding("h", "hint", Phrase("Hint"), tooltip=Phrase("What the strong computer would do, and why")),
        Binding(
            "r",
            "replay",
            Phrase("Replay"),
            show=False,
            tooltip=Phrase("A new match between the same players"),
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

        self._pause: Timer | None = None
        self._thinking = NewestJob[Choice](self, self._play_if_in_view)
        self._hinting = NewestJob[str](self, partial(self._say, style=Role.SUCCESS))
        self._ranking = NewestJob[Ranking](self, self._panel.result.show_ranking)

    def body(self) -> ComposeResult:
        yield Horizontal(self._canvas, self._panel)
        yield self._message

    def on_mount(self) -> None:
        if self._opening.match:
            remember_setup(self._settings, self._opening.match)
            self._begin_anew(self._opening.match)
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
        return for_chat(Report(narration.standing(match), table=scores_table(match)))

    def _actions_that_apply(self) -> set[str]:
        session = self.session
        actions = {"replay"}
        if session.match.over:
            actions |= {"play_again", "review"}
        elif session.waiting:
            actions.add("next_game")
        elif session.person_to_move:
            actions |= {"push_safest", stopping_action(session.match), "hint"}
        if session.has_an_opening_to_play and not session.is_playing_the_opening:
            actions.add("play_the_opening")
        if offers_daring(session.match):
            actions.add("try_daring")
        return actions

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

    def _begin_anew(self, match: Match) -> None:
        self._begin(self._archive.open_new(match))

    @on(ScreenResume)
    def _await_a_move_that_comes_by_itself(self) -> None:
        self._thinking.drop()
        if self._pause:
            self._pause.stop()
        if self.session.moves_by_itself:
            seconds = _PAUSE_IN_THE_OPENING if self.session.is_playing_the_opening else COMPUTER_PAUSE
            think = partial(self._thinking.start_in_one_step, self.session.thinker())
            self._pause = self.set_timer(seconds, think)

    def _play_if_in_view(self, choice: Choice) -> None:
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
            self._panel.result.show_ranking(Ranking())
            self._ranking.start(partial(self._archive.ranking_of, self.session.match))
        self._await_a_move_that_comes_by_itself()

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
        self._panel.turn.show_gaps(self.session, self._canvas.aimed)

    @on(Resize)
    def _fit_the_panel(self) -> None:
        self.call_after_refresh(self._show_panel)

    def _say_what_happened(self) -> None:
        story = self.session.story
        if not story:
            self._say(narration.how_to_play(self.session.match), Role.MUTED)
        elif self.session.shown.ending is Ending.CUT:
            self._say(f"✖ {say(story[-1])}", f"bold {Role.DANGER}")
        elif self.session.shown.number == 1 and "play_the_opening" in self._actions_on_show:
            tip = Content.styled(tr("Press o to play the riskless opening for both sides."), Role.MUTED)
            self._message.show(lines([story[-1], tip]))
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
        if bar := self._panel.turn.gaps.key_at(event.row):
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

    def action_play_the_opening(self) -> None:
        if self._accept_input("opening"):
            self.session.play_the_opening()
            self._show()

    def action_abandon(self) -> None:
        if not self.session.match.can_abandon:
            self._say(tr("Not yet: {rule}.", rule=LATE_ABANDON_RULE), Role.WARNING)
        elif self._accept_input("abandon"):
            self._play(Abandon())

    def action_bank(self) -> None:
        self.action_abandon()

    # Enter goes on to the next game and then to the next match, so these count as one input.

    def action_next_game(self) -> None:
        if self._accept_input("go on"):
            self.session.go_on()
            self._repeats.note_new_game()
            self._show()

    def action_play_again(self) -> None:
        self.action_replay()

    def action_replay(self) -> None:
        if not self._accept_input("go on"):
            return
        match = self.session.match
        if match.over or not match.moves:
            self._begin_anew(match.again())
            return
        question = Phrase("Start again from game 1? This unfinished match will be deleted.")
        self.app.push_screen(Confirm(question, Phrase("Replay"), Phrase("Play on")), self._replay_if_sure)

    def _replay_if_sure(self, sure: bool | None) -> None:
        if sure:
            self.session.discard()
            self._begin_anew(self.session.match.again())

    def action_try_daring(self) -> None:
        if self._accept_input("go on"):
            match = self.session.match
            daring = Match.start(match.players, replace(DARING, retreat=match.rules.retreat), match.computers)
            remember_setup(self._settings, daring)
            self._begin_anew(daring)

    def action_hint(self) -> None:
        self._hint_was_asked_for = True
        self._hinting.start_in_one_step(partial(hint, self.session.match))

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.session.match))

    async def action_history(self) -> None:
        await self.app.push_screen(HistoryScreen(self._archive), self._begin)

    async def action_setup(self) -> None:
        if self._has_begun:
            match = self.session.match
            rules = None if match.solo else match.rules  # solo says nothing of a duel's options
            form = SetupScreen(self._settings, self._archive, rules, can_go_back=True)
        else:
            unfinished = await asyncio.wrap_future(self._archive.last_unfinished())
            form = SetupScreen(self._settings, self._archive, self._opening.rules, offer=unfinished)
        await self.app.push_screen(form, self._begin, mode="game")  # the user may have left it meanwhile
