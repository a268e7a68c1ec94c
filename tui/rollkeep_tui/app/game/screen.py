"""The circle screen: turns keys and clicks into moves of the session, and shows the result."""

import asyncio
from dataclasses import replace
from functools import partial
from random import Random

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.events import Resize, ScreenResume
from textual.timer import Timer

from rollkeep.base import Phrase
from rollkeep.game import Abandon, Bar, Match
from rollkeep.game.game import LATE_ABANDON_RULE
from rollkeep.game.moves import DARING, Choice
from rollkeep_tui import system
from rollkeep_tui.app.game import commentary, keys
from rollkeep_tui.app.game.board_panel import BoardPanel
from rollkeep_tui.app.game.canvas import BoardCanvas
from rollkeep_tui.app.game.history import HistoryScreen
from rollkeep_tui.app.game.moves_bar import MovesBar
from rollkeep_tui.app.game.result import ResultPanel, offers_daring
from rollkeep_tui.app.game.review import ReviewScreen
from rollkeep_tui.app.game.scores import Scores
from rollkeep_tui.app.game.setup import SetupScreen
from rollkeep_tui.app.modes import Launch
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.details import DetailsDialog
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Text, Translated, lines
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report, for_chat
from rollkeep_tui.present.game import narration
from rollkeep_tui.present.game.hints import hint
from rollkeep_tui.present.game.history import Ranking
from rollkeep_tui.present.game.match import scores_table
from rollkeep_tui.sessions.game.match import MatchSession
from rollkeep_tui.sessions.game.matches import MatchArchive, OpenMatch
from rollkeep_tui.sessions.game.repeats import Repeats
from rollkeep_tui.sessions.game.setup import MatchSetup, remember_setup
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.settings import Settings

COMPUTER_PAUSE = 1.0
"""The computer waits so many seconds before it moves: long enough to read the move before."""

_PAUSE_IN_THE_OPENING = 0.05  # seconds: just enough to see the bars close in
_PAUSE_BEFORE_THE_RESULT = 1.5  # seconds: enough to see how the last game ended
_BITS_IN_A_SEED = 32


class GameScreen(Page[None], Translated):
    STYLESHEET = "game/game.tcss"
    AUTO_FOCUS = "BoardCanvas"
    BINDINGS = [*keys.BINDINGS]

    def __init__(self, home: Home, settings: Settings, launch: Launch) -> None:
        super().__init__()
        self._settings = settings
        self._launch = launch
        self._archive = MatchArchive(home)
        self._next_seed = system.draw_seed() if launch.seed is None else launch.seed
        self._repeats = Repeats()

        # Until a match has begun, the board behind the setup form holds one that nobody plays.
        self._has_begun = False
        self.session = MatchSession(self._archive.open_new(Match.start(["", ""])), self._next_seed)

        self._board = BoardPanel(self.session)
        self._result = ResultPanel()
        self._result.display = False
        self._scores = Scores()
        self._moves_bar = MovesBar()
        self._message = Text(id="message")
        self._actions_on_show: set[str] = set()
        self._hint_was_asked_for = False

        self._pause: Timer | None = None
        self._wait_for_the_result: Timer | None = None
        self._thinking = NewestJob[Choice](self, self._play_if_in_view)
        self._hinting = NewestJob[str](self, partial(self._say, style=Role.SUCCESS))
        self._ranking = NewestJob[Ranking](self, self._result.show_ranking)

    def body(self) -> ComposeResult:
        yield Horizontal(self._board, self._result, self._scores)
        yield self._message
        yield self._moves_bar

    def on_mount(self) -> None:
        if self._launch.match:
            remember_setup(self._settings, self._launch.match)
            self._begin_anew(self._launch.match)
        else:
            self.app.call_later(self.action_setup)

    def translate(self) -> None:
        had_a_hint = self._hint_was_asked_for
        self._show()
        if had_a_hint:
            self.action_hint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in keys.ACTIONS_THAT_COME_AND_GO:
            return action in self._actions_that_apply()
        return True

    def in_footer(self, action: str) -> bool:
        return action not in keys.ACTIONS_NAMED_ELSEWHERE

    def text_for_chat(self) -> str:
        match = self.session.match
        return for_chat(Report(narration.standing(match), table=scores_table(match)))

    def _actions_that_apply(self) -> set[str]:
        """A turn's actions stay during the computer's, where they do nothing, so that the footer is still."""
        session = self.session
        actions = {"replay"}
        if session.match.over:
            actions |= {"play_again", "review"}
        elif session.waiting:
            actions.add("next_game")
        else:
            actions |= {"push_safest", "bank" if session.match.solo else "abandon", "hint"}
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
        self._stop_waiting_for_the_result()
        self._fit_the_scores()
        self._next_seed = Random(self._next_seed).getrandbits(_BITS_IN_A_SEED)  # one seed decides every match
        self._repeats.note_new_game()
        self._show()

    def _play(self, choice: Choice) -> None:
        self.session.play(choice)
        if self.session.match.over and self.app.animation_level != "none":
            self._wait_for_the_result = self.set_timer(_PAUSE_BEFORE_THE_RESULT, self._reveal_the_result)
        self._show()

    def _begin_anew(self, match: Match) -> None:
        self._begin(self._archive.open_new(match))

    @on(ScreenResume)
    def _await_a_move_that_comes_by_itself(self) -> None:
        self._thinking.drop()
        if self._pause:
            self._pause.stop()
        if self.session.moves_by_itself:
            seconds = _PAUSE_IN_THE_OPENING if self.session.is_playing_the_opening else COMPUTER_PAUSE
            self._pause = self.set_timer(seconds, self._think_now)

    def _think_now(self) -> None:
        if self.session.moves_by_itself:
            self._thinking.start_in_one_step(self.session.thinker())

    def _play_if_in_view(self, choice: Choice) -> None:
        if self.is_active:  # else it thinks again when the board is back in view
            self._play(choice)

    def _accept_input(self, name: str) -> bool:
        """Note an input, and tell whether it is a fresh decision by someone who can see the board."""
        self._repeats.note_input(name)
        if self._repeats.run_began_in_an_earlier_game:
            self._remark(tr("Let go of the key, then press it again."))
            return False
        return self.is_active and not self.too_small

    # Showing.

    def _show(self) -> None:
        session = self.session
        self._hint_was_asked_for = False
        self._hinting.drop()
        self._board.show(session)
        self._scores.show(session)
        self._moves_bar.show(session)
        self._message.show(commentary.commentary(session))
        self._follow_the_actions()
        if session.match.over:
            self._result.show(session.match)
            self._result.show_ranking(Ranking())
            self._ranking.start(partial(self._archive.ranking_of, session.match))
        self._put_the_result_in_place_of_the_board(session.match.over and not self._wait_for_the_result)
        self._await_a_move_that_comes_by_itself()

    def _follow_the_actions(self) -> None:
        actions = self._actions_that_apply()
        if actions != self._actions_on_show:
            self._actions_on_show = actions
            self.refresh_bindings()

    def _put_the_result_in_place_of_the_board(self, shows_the_result: bool) -> None:
        self._result.display = shows_the_result
        self._board.display = not shows_the_result

    def _reveal_the_result(self) -> None:
        self._stop_waiting_for_the_result()
        self._put_the_result_in_place_of_the_board(True)

    def _stop_waiting_for_the_result(self) -> None:
        if self._wait_for_the_result:
            self._wait_for_the_result.stop()
        self._wait_for_the_result = None

    @on(Resize)
    def _fit_the_scores(self) -> None:
        self.call_after_refresh(lambda: self._scores.show(self.session))

    def _remark(self, text: str) -> None:
        """A remark stands under the last move, which stays to be read."""
        last_move = [told.sentence for told in self.session.story[-1:]]
        self._message.show(lines([*last_move, Content.styled(text, Role.WARNING)]))

    def _say(self, text: str, style: str = "") -> None:
        self._message.show(Content.assemble((say(text), style)))

    # Keys and clicks.

    @on(BoardCanvas.Pushed)
    def _push_the_clicked_bar(self, event: BoardCanvas.Pushed) -> None:
        self.action_push(event.bar)

    def action_push(self, side: str) -> None:
        if not self._accept_input(side) or not self.session.person_to_move:
            return
        if self.session.match.solo:  # any arrow pushes the one bar
            self._play(self.session.shown.board.widest)
        else:
            self._play(Bar(side))

    def action_push_safest(self) -> None:
        """Held down, the key hurries through the riskless pushes, the computer's too, and then stops."""
        if not self._accept_input("safest"):
            return
        session = self.session
        is_held = self._repeats.is_repeating
        if not session.person_to_move:
            if is_held and session.has_a_riskless_push and not self._thinking.busy:
                self._think_now()
        elif is_held and not session.has_a_riskless_push:
            self._remark(tr("Every push is now a risk. Let go of Space, then choose."))
        else:
            self._play(session.shown.board.widest)

    def action_play_the_opening(self) -> None:
        if self._accept_input("opening"):
            self.session.play_the_opening()
            self._show()

    def action_abandon(self) -> None:
        self.action_stop_the_game()

    def action_stop_the_game(self) -> None:
        if not self.session.person_to_move:
            return
        if not self.session.match.can_abandon:
            self._say(tr("Not yet: {rule}.", rule=LATE_ABANDON_RULE), Role.WARNING)
        elif self._accept_input("abandon"):
            self._play(Abandon())

    def action_bank(self) -> None:
        self.action_stop_the_game()

    # Enter goes on to the next game and then to the next match, so these count as one input.

    def action_next_game(self) -> None:
        if self._accept_input("go on"):
            self.session.go_on()
            self._repeats.note_new_game()
            self._show()

    def action_play_again(self) -> None:
        """Enter under the last banner goes on to the result, as it went on to each game before."""
        if not self._wait_for_the_result:
            self.action_replay()
        elif self._accept_input("go on"):
            self._repeats.note_new_game()
            self._reveal_the_result()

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
        if self.session.person_to_move:
            self._hint_was_asked_for = True
            self._hinting.start_in_one_step(partial(hint, self.session.match))

    async def action_details(self) -> None:
        await self.app.push_screen(DetailsDialog(Phrase("The match"), commentary.details(self.session)))

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.session.match))

    async def action_history(self) -> None:
        await self.app.push_screen(HistoryScreen(self._archive), self._begin)

    async def action_setup(self) -> None:
        setup = MatchSetup.remembered(self._settings)
        if self._has_begun:
            form = SetupScreen(
                setup.like(self.session.match), self._settings, self._archive, can_go_back=True
            )
        else:
            if self._launch.rules:
                setup = setup.asked_for(self._launch.rules)
            unfinished = await asyncio.wrap_future(self._archive.last_unfinished())
            form = SetupScreen(setup, self._settings, self._archive, offer=unfinished)
        await self.app.push_screen(form, self._begin, mode="game")  # the user may have left it meanwhile
