"""A match as it is being played: its luck, its file, and the story so far."""

from collections.abc import Callable
from functools import partial
from random import Random

from rollkeep.base import Phrase
from rollkeep.game import (
    Choice,
    Ending,
    Game,
    Level,
    Match,
    Move,
    Push,
    advise,
    careless_choice,
    default_name,
    draw_move,
)
from rollkeep_tui.present import narration
from rollkeep_tui.storage.matches import Slot
from rollkeep_tui.storage.settings import SEATS, Settings


class MatchSession:
    """After a cut, the match is already in its next game, but the cut stays on show until `go_on`."""

    def __init__(self, match: Match, slot: Slot, seed: int) -> None:
        self.match, self.slot, self.seed = match, slot, seed
        self._distances = Random(seed)
        self.shown = Game.fresh(1, match.solo)
        self.story: list[Phrase] = []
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

    def thinker(self) -> Callable[[], Choice]:
        """The computer's choice, to work out on any thread. It never sees the generator of the distances."""
        match = self.match
        if self.computer is Level.EASY:
            return partial(careless_choice, match, Random(f"{self.seed} {len(match.moves)}"))
        return lambda: advise(match).choice

    def play(self, choice: Choice) -> None:
        move = draw_move(choice, self.match.rules, self._distances)
        self._tell(self.match.game, (move,))
        self.match = self.match.play(move)
        self.slot.save(self.match)

    def go_on(self) -> None:
        self.shown = self.match.game

    def _tell(self, game: Game, moves: tuple[Move, ...]) -> None:
        """Follow moves from `game` on, into the story and the game on show."""
        for move in moves:
            after = game.play(move, self.match.rules)
            if isinstance(move, Push) and not after.ending:
                self.story.append(narration.push(self.match, game, after, move))
            else:
                self.story.append(narration.ending(self.match, after))
            game = after.next()
            self.shown = after if after.ending is Ending.CUT else game


def remember_setup(settings: Settings, match: Match) -> None:
    """A seat that is empty, or the computer's, keeps the name that it had."""
    names, seats = list(settings.now.names), list(settings.now.seats)
    for seat, (name, level) in enumerate(zip(match.players, match.computers, strict=True)):
        if not level:
            names[seat] = "" if name == default_name(seat) else name
        if not match.solo:
            seats[seat] = level or SEATS[0]
    met_computer = settings.now.met_computer or any(match.computers)
    settings.remember(
        names=names, seats=seats, solo=match.solo, met_computer=met_computer, **vars(match.rules)
    )
