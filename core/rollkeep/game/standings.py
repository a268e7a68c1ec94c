"""What many finished matches add up to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rollkeep.game.match import Match


@dataclass(frozen=True)
class Outcome:
    """A match without its moves: light enough to hold by the thousand."""

    players: tuple[str, ...]
    totals: tuple[int, ...]
    winner: int | None
    over: bool

    @classmethod
    def of(cls, match: Match) -> "Outcome":
        return cls(match.players, match.totals, match.winner, match.over)


def duel_wins(outcomes: Iterable[Outcome]) -> list[tuple[str, int, int]]:
    """(name, duels won, duels played), most wins first. A name counts as one however it is capitalised."""
    spelling: dict[str, str] = {}
    won, played = Counter[str](), Counter[str]()
    for outcome in outcomes:
        if outcome.over and len(outcome.players) == 2:
            for seat, typed in enumerate(outcome.players):
                name = spelling.setdefault(typed.casefold(), typed)
                played[name] += 1
                won[name] += seat == outcome.winner
    return sorted(((name, won[name], played[name]) for name in played), key=lambda row: (-row[1], row[2]))


def solo_scores(outcomes: Iterable[Outcome]) -> list[tuple[str, int]]:
    """(name, score) of each solo match, best first."""
    scores = [(each.players[0], each.totals[0]) for each in outcomes if each.over and len(each.players) == 1]
    return sorted(scores, key=lambda row: -row[1])
