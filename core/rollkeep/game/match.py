"""A match is its players, its rules and its moves. Playing a move gives a new match."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from rollkeep.base import Phrase, checked_instance, checked_member
from rollkeep.errors import IllegalMoveError, RollkeepError
from rollkeep.game.game import Game
from rollkeep.game.moves import CLASSIC, Move, Rules
from rollkeep.game.players import Level, seat_names

_SEATS_RULE = Phrase("the computer plays only in one of the two seats of a duel")
_LEVEL = Phrase("the computer's level")


@dataclass(frozen=True)
class Match:
    """A match is five games, solo or as a duel. `start` and `read_record` make it. Seats count from 0."""

    players: tuple[str, ...]
    rules: Rules
    computers: tuple[Level | None, ...]  # for each seat; None is a person
    moves: tuple[Move, ...] = field(repr=False)
    _games: tuple[Game, ...] = field(repr=False)

    @classmethod
    def start(
        cls, players: Sequence[str], rules: Rules = CLASSIC, computers: Sequence[Level | None] = ()
    ) -> "Match":
        """Start a match.

        Args:
            players: One name for solo, or two for a duel. A blank one gets a default.
            rules: The options.
            computers: For each seat of a duel, `easy`, `strong`, or None for a person.

        Returns:
            The match before its first move.

        Raises:
            RollkeepError: There are not one or two names, one is too long, a level is out of place, or
                a solo match has Bait.
        """
        if isinstance(players, str) or not isinstance(players, Collection) or len(players) not in (1, 2):
            raise RollkeepError(Phrase("a match takes a list of one or two names"))
        levels = _checked_levels(computers, seats=len(players))
        checked_instance("rules", rules, Rules)
        solo = len(players) == 1
        if solo and rules.bait:
            raise RollkeepError(Phrase("Bait is an option for duels, so it takes two players"))
        first_game = Game.fresh(1, solo)
        return cls(seat_names(players, levels), rules, levels, moves=(), _games=(first_game,))

    def again(self) -> "Match":
        """Start over.

        Returns:
            A new match with the same players and rules.
        """
        return Match.start(self.players, self.rules, self.computers)

    def play(self, *moves: Move) -> "Match":
        """Play moves, each for whoever's turn it is.

        Args:
            moves: Each a `Push` or an `Abandon`.

        Returns:
            The match after them. This one stays as it is.

        Raises:
            IllegalMoveError: One cannot be played. The message gives its number in the match.
        """
        games = list(self._games)
        for number, move in enumerate(moves, start=len(self.moves) + 1):
            try:
                game = games.pop().play(move, self.rules)
            except IllegalMoveError as error:
                raise IllegalMoveError(
                    Phrase("move {number} is illegal: {cause}", number=number, cause=error.args[0])
                ) from None
            games.append(game)
            following = game.next()
            if following is not game:
                games.append(following)
        return replace(self, moves=self.moves + moves, _games=tuple(games))

    @property
    def solo(self) -> bool:
        """This says whether there is only one player."""
        return self.game.solo

    @property
    def game(self) -> Game:
        """This is the game in play; once the match is over, the fifth."""
        return self._games[-1]

    @property
    def games(self) -> tuple[Game, ...]:
        """These games have ended."""
        return self._games if self.over else self._games[:-1]

    @property
    def over(self) -> bool:
        """This says whether all five games have ended."""
        return self.game.ending is not None

    @property
    def pot(self) -> int:
        """The pot is what is at stake now."""
        return 0 if self.over else self.game.pot

    @property
    def turn(self) -> int | None:
        """This seat is to move. There is none once the match is over."""
        return None if self.over else self.game.turn

    @property
    def can_abandon(self) -> bool:
        """This says whether the player to move may abandon now."""
        return self.game.allows_abandon(self.rules)

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat has this score so far."""
        gains_by_seat = zip(*(game.gains for game in self._games), strict=True)
        return tuple(sum(gains) for gains in gains_by_seat)

    @property
    def winner(self) -> int | None:
        """This seat has won. There is none in solo, in a draw, and until the match is over."""
        if self.solo or not self.over:
            return None
        first, second = self.totals
        if first == second:
            return None
        return 0 if first > second else 1


def lead_of_the_mover(match: Match) -> int:
    """In a duel, the player to move is this far ahead. Below 0, they are behind."""
    totals = match.totals
    return totals[match.game.turn] - totals[match.game.other]


def _checked_levels(computers: Iterable[Level | None], seats: int) -> tuple[Level | None, ...]:
    if not isinstance(computers, Iterable):
        raise RollkeepError(_SEATS_RULE)
    levels = tuple(checked_member(_LEVEL, level, Level) if level else None for level in computers)
    if not levels:
        return (None,) * seats
    if len(levels) != seats or (seats == 1 and any(levels)):
        raise RollkeepError(_SEATS_RULE)
    return levels
