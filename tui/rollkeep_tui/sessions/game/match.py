"""A match as it is being played: its luck, its file, and the story so far."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.game import advise
from rollkeep.game.computer import careless_choice
from rollkeep.game.moves import Choice, Move, draw_move
from rollkeep.game.players import Level
from rollkeep_tui.present.game import narration
from rollkeep_tui.storage.matches import OpenMatch

MOVES_TOLD = 30
"""A screen shows so many moves of the story at most."""


class Told(NamedTuple):
    """This is a move of the story, with the seat that played it."""

    seat: int
    sentence: Phrase


class MatchSession:
    """When a game ends, the match is already in the next, but the ending stays on show until `go_on`."""

    def __init__(self, opened: OpenMatch, seed: int) -> None:
        moves = opened.match.moves
        self.match = opened.match.again().play(*moves[:-MOVES_TOLD])  # the last ones are followed below
        self.seed = seed
        self.was_resumed = bool(moves)
        self.shown = self.match.game
        self.story: list[Told] = []
        self.is_playing_the_opening = False
        self._slot = opened.slot
        self._distances = Random(seed)
        for move in moves[-MOVES_TOLD:]:
            self._follow(move)

    @property
    def waiting(self) -> bool:
        """This says whether the game on show has ended."""
        return self.shown.ending is not None

    @property
    def computer(self) -> Level | None:
        """This is the level of the computer, if it is to move."""
        if self.waiting:
            return None
        return self.match.computers[self.shown.turn]

    @property
    def moves_by_itself(self) -> bool:
        """This says whether the next move comes from `thinker`."""
        return self.computer is not None or self.is_playing_the_opening

    @property
    def person_to_move(self) -> bool:
        return not self.waiting and not self.moves_by_itself

    @property
    def has_an_opening_to_play(self) -> bool:
        """This says whether a duel still has a riskless push. With Bait, those are decisions too."""
        return self.has_a_riskless_push and not self.match.solo and not self.match.rules.bait

    @property
    def has_a_riskless_push(self) -> bool:
        return not self.waiting and not self.shown.board.all_within_reach

    def play_the_opening(self) -> None:
        """People make the safest push until none is free of risk. The computer still chooses for itself."""
        self.is_playing_the_opening = self.has_an_opening_to_play

    def thinker(self) -> Callable[[], Choice]:
        """The next choice can be worked out on any thread. It never sees the generator of the distances."""
        match = self.match
        if self.computer is None:
            return lambda: match.game.board.widest
        if self.computer is Level.EASY:
            own_luck = Random(f"{self.seed} {len(match.moves)}")
            return lambda: careless_choice(match, own_luck)
        return lambda: advise(match).choice

    def play(self, choice: Choice) -> None:
        self._follow(draw_move(choice, self.match.rules, self._distances))
        if not self.has_an_opening_to_play:
            self.is_playing_the_opening = False
        self._slot.save(self.match)

    def go_on(self) -> None:
        self.shown = self.match.game

    def discard(self) -> None:
        """Delete the file of a match that is not over."""
        self._slot.discard()

    def _follow(self, move: Move) -> None:
        """Take the next move into the story, the game on show and the match."""
        self.story.append(Told(self.match.game.turn, narration.told(self.match, move)))
        self.shown = self.match.game.play(move, self.match.rules)
        self.match = self.match.play(move)
