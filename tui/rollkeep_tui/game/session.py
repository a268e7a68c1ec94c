"""A match as it is being played: its luck, its file, and the story so far. No widgets."""

from dataclasses import replace
from random import Random

from rich.cells import cell_len, set_cell_size

from rollkeep.game import Abandon, Bar, Match, Push, draw_push
from rollkeep.game.computer import computer_move
from rollkeep.game.game import Ending, Game
from rollkeep.game.moves import Move
from rollkeep.game.players import LONGEST_NAME, Level
from rollkeep_tui.game import narration
from rollkeep_tui.storage.matches import Slot


def clip(name: str, cells: int = LONGEST_NAME) -> str:
    """A name within a width. Only a name of wide characters can be wider than the longest allowed."""
    return name if cell_len(name) <= cells else set_cell_size(name, cells - 1).rstrip() + "…"


class Session:
    """After a cut, the match is already in its next game, but the cut stays on show until `go_on`."""

    def __init__(self, match: Match, slot: Slot, seed: int) -> None:
        self.match, self.slot, self.seed = match, slot, seed
        self._random = Random(seed)
        self.shown = Game.fresh(1, match.solo)
        self.story: list[str] = []
        self._tell(self.shown, match.moves)

    @property
    def waiting(self) -> bool:
        """Whether the game on show has ended."""
        return self.shown.ending is not None

    @property
    def computer(self) -> Level | None:
        """The level of the computer, if it is to move."""
        return None if self.waiting else self.match.computers[self.shown.turn]

    @property
    def person_to_move(self) -> bool:
        return not self.waiting and self.computer is None

    def push(self, bar: Bar) -> None:
        self._play(draw_push(bar, self.match.rules, self._random))

    def abandon(self) -> None:
        self._play(Abandon())

    def let_computer_move(self) -> None:
        if self.computer:
            self._play(computer_move(self.match, self.computer, self._random))

    def go_on(self) -> None:
        self.shown = self.match.game

    def _play(self, move: Move) -> None:
        self._tell(self.match.game, (move,))
        self.match = self.match.play(move)
        self.slot.save(self.match)

    def _tell(self, game: Game, moves: tuple[Move, ...]) -> None:
        """Follow moves from `game` on, into the story and the game on show."""
        named = replace(self.match, players=tuple(map(clip, self.match.players)))
        for move in moves:
            after = game.play(move, named.rules)
            if isinstance(move, Push) and not after.ending:
                self.story.append(narration.push(named, game, after, move))
            else:
                self.story.append(narration.ending(named, after, move if isinstance(move, Push) else None))
            game = after.next()
            self.shown = after if after.ending is Ending.CUT else game
