"""A match as it is being played: its luck, its file, and the story so far."""

from collections.abc import Callable
from random import Random

from rollkeep.base import Phrase
from rollkeep.game import Choice, Ending, Game, Level, Move, Push, advise, careless_choice, draw_move
from rollkeep_tui.present import narration
from rollkeep_tui.storage.matches import OpenMatch


class MatchSession:
    """After a cut, the match is already in its next game, but the cut stays on show until `go_on`."""

    def __init__(self, opened: OpenMatch, seed: int) -> None:
        self.match = opened.match
        self.seed = seed
        self.shown = Game.fresh(1, self.match.solo)
        self.story: list[Phrase] = []
        self._slot = opened.slot
        self._distances = Random(seed)
        for move in self.match.moves:
            self._tell(move)

    @property
    def waiting(self) -> bool:
        """Whether the game on show has ended."""
        return self.shown.ending is not None

    @property
    def computer(self) -> Level | None:
        """The level of the computer, if it is to move."""
        if self.waiting:
            return None
        return self.match.computers[self.shown.turn]

    @property
    def person_to_move(self) -> bool:
        return not self.waiting and self.computer is None

    def thinker(self) -> Callable[[], Choice]:
        """The computer's choice, to work out on any thread. It never sees the generator of the distances."""
        match = self.match
        if self.computer is Level.EASY:
            own_luck = Random(f"{self.seed} {len(match.moves)}")
            return lambda: careless_choice(match, own_luck)
        return lambda: advise(match).choice

    def play(self, choice: Choice) -> None:
        move = draw_move(choice, self.match.rules, self._distances)
        self.match = self.match.play(move)
        self._tell(move)
        self._slot.save(self.match)

    def go_on(self) -> None:
        self.shown = self.match.game

    def give_up(self) -> None:
        """Delete the match's file."""
        self._slot.discard()

    def _tell(self, move: Move) -> None:
        """Follow the next move, into the story and the game on show."""
        before = self.shown.next()
        after = before.play(move, self.match.rules)
        if isinstance(move, Push) and not after.ending:
            self.story.append(narration.push(self.match, before, after, move))
        else:
            self.story.append(narration.ending(self.match, after))
        self.shown = after if after.ending is Ending.CUT else after.next()
