"""What many finished matches add up to. A name counts as one however it is capitalised."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollkeep.game.match import Match


class Outcome(NamedTuple):
    """A match without its moves: light enough to hold by the thousand."""

    players: Sequence[str]
    totals: Sequence[int]
    winner: int | None
    over: bool
    retreat: bool = False
    late_abandon: bool = False

    @classmethod
    def of(cls, match: Match) -> "Outcome":
        rules = match.rules
        return cls(match.players, match.totals, match.winner, match.over, rules.retreat, rules.late_abandon)


def duel_wins(outcomes: Iterable[Outcome]) -> list[tuple[str, int, int]]:
    """(name, duels won, duels played), most wins first."""
    spelling: dict[str, str] = {}
    won, played = Counter[str](), Counter[str]()
    for (players, winner), count in _duels(outcomes).items():
        for seat, typed in enumerate(players):
            name = spelling.setdefault(typed.casefold(), typed)
            played[name] += count
            won[name] += count * (seat == winner)
    return sorted(((name, won[name], played[name]) for name in played), key=lambda row: (-row[1], row[2]))


def head_to_head(outcomes: Iterable[Outcome], names: Sequence[str]) -> tuple[int, int, int]:
    """The duels between these two that each won, and those drawn."""
    pair, won = [name.casefold() for name in names], Counter[str | None]()
    for (players, winner), count in _duels(outcomes).items():
        if {name.casefold() for name in players} == set(pair):
            won[None if winner is None else players[winner].casefold()] += count
    return won[pair[0]], won[pair[1]], won[None]


def solo_scores(outcomes: Iterable[Outcome]) -> list[tuple[str, int]]:
    """(name, score) of each solo match, best first."""
    scores = [(each.players[0], each.totals[0]) for each in outcomes if each.over and len(each.players) == 1]
    return sorted(scores, key=lambda row: -row[1])


def personal_best(outcomes: Iterable[Outcome], name: str) -> int:
    return max(
        (score for who, score in solo_scores(outcomes) if who.casefold() == name.casefold()), default=0
    )


def _duels(outcomes: Iterable[Outcome]) -> Counter[tuple[tuple[str, ...], int | None]]:
    return Counter(
        (tuple(each.players), each.winner) for each in outcomes if each.over and len(each.players) == 2
    )
