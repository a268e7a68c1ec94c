"""A match is its players, its rules and its moves. Playing a move gives a new match."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from rollkeep.base import Phrase, checked_instance, checked_member
from rollkeep.errors import IllegalMoveError, RollkeepError
from rollkeep.game.game import Game
from rollkeep.game.moves import Move, Rules
from rollkeep.game.players import Level, seat_names

_PLAIN_RULES = Rules()
_SEATS_RULE = Phrase("the computer plays only in one of the two seats of a duel")


@dataclass(frozen=True)
class Match:
    """Five games, solo or as a duel. Made by `Match.start` and `read_record`. Seats count from 0."""

    players: tuple[str, ...]
    rules: Rules
    computers: tuple[Level | None, ...]  # for each seat; None is a person
    moves: tuple[Move, ...] = field(repr=False)
    _games: tuple[Game, ...] = field(repr=False)

    @classmethod
    def start(
        cls, players: Sequence[str], rules: Rules = _PLAIN_RULES, computers: Sequence[Level | None] = ()
    ) -> "Match":
        """A new match: one name is solo, two are a duel."""
        if isinstance(players, str) or not isinstance(players, Collection) or len(players) not in (1, 2):
            raise RollkeepError(Phrase("a match takes a list of one or two names"))
        solo = len(players) == 1
        if not isinstance(computers, Iterable):
            raise RollkeepError(_SEATS_RULE)
        level_name = Phrase("the computer's level")
        levels = tuple(checked_member(level_name, level, Level) if level else None for level in computers)
        levels = levels or (None,) * len(players)
        if len(levels) != len(players) or (solo and any(levels)):
            raise RollkeepError(_SEATS_RULE)
        rules = checked_instance("rules", rules, Rules)
        return cls(seat_names(players, levels), rules, levels, (), (Game.fresh(1, solo),))

    def again(self) -> "Match":
        """A new match with the same players and rules."""
        return Match.start(self.players, self.rules, self.computers)

    def play(self, *moves: Move) -> "Match":
        """The match after these moves. An illegal one raises `IllegalMoveError` with its number."""
        games = list(self._games)
        for number, move in enumerate(moves, len(self.moves) + 1):
            try:
                games[-1] = game = games[-1].play(move, self.rules)
            except IllegalMoveError as error:
                raise IllegalMoveError(
                    Phrase("move {number} is illegal: {cause}", number=number, cause=error.args[0])
                ) from None
            if (following := game.next()) is not game:
                games.append(following)
        return replace(self, moves=self.moves + moves, _games=tuple(games))

    @property
    def solo(self) -> bool:
        return self.game.solo

    @property
    def game(self) -> Game:
        """The game in play; once the match is over, the fifth."""
        return self._games[-1]

    @property
    def games(self) -> tuple[Game, ...]:
        """The games that have ended."""
        return self._games if self.over else self._games[:-1]

    @property
    def over(self) -> bool:
        return self.game.ending is not None

    @property
    def pot(self) -> int:
        return 0 if self.over else self.game.pot

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the match is over."""
        return None if self.over else self.game.turn

    @property
    def can_abandon(self) -> bool:
        return self.game.allows_abandon(self.rules)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(game.gains for game in self._games), strict=True)))

    @property
    def winner(self) -> int | None:
        """The winning seat; None in solo, in a draw, and until the match is over."""
        totals = self.totals
        return totals.index(max(totals)) if self.over and len(set(totals)) == 2 else None
