"""What many finished matches add up to. A name counts as one however it is capitalised."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollkeep.game.match import Match
from rollkeep.game.moves import Rules


class MatchResult(NamedTuple):
    """A result is a match without its moves, and is light enough to hold by the thousand."""

    players: Sequence[str]
    totals: Sequence[int]
    winner: int | None
    over: bool
    retreat: bool = False
    late_abandon: bool = False
    bait: bool = False

    @classmethod
    def of(cls, match: Match) -> "MatchResult":
        rules = match.rules
        options = (rules.retreat, rules.late_abandon, rules.bait)
        return cls(match.players, match.totals, match.winner, match.over, *options)

    @property
    def rules(self) -> Rules:
        return Rules(self.retreat, self.late_abandon, self.bait)


class DuelRecord(NamedTuple):
    name: str
    won: int
    played: int


class HeadToHead(NamedTuple):
    first_won: int
    second_won: int
    drawn: int


class SoloScore(NamedTuple):
    name: str
    score: int


def duel_wins(results: Iterable[MatchResult]) -> list[DuelRecord]:
    """Most wins come first, and then fewest duels played. Each name is spelt as it first comes."""
    spellings: dict[str, str] = {}
    won = Counter[str]()
    played = Counter[str]()
    for (players, winner), count in _count_duels(results).items():
        for seat, typed in enumerate(players):
            name = spellings.setdefault(typed.casefold(), typed)
            played[name] += count
            if seat == winner:
                won[name] += count
    records = [DuelRecord(name, won[name], played[name]) for name in played]
    return sorted(records, key=lambda record: (-record.won, record.played))


def head_to_head(results: Iterable[MatchResult], names: Sequence[str]) -> HeadToHead:
    """This counts how the duels between these two ended."""
    first, second = (name.casefold() for name in names)
    won = Counter[str]()
    drawn = 0
    for (players, winner), count in _count_duels(results).items():
        if {name.casefold() for name in players} != {first, second}:
            continue
        if winner is None:
            drawn += count
        else:
            won[players[winner].casefold()] += count
    return HeadToHead(won[first], won[second], drawn)


def solo_scores(results: Iterable[MatchResult]) -> list[SoloScore]:
    """Each solo match has a score, and the best comes first."""
    solos = [each for each in results if each.over and len(each.players) == 1]
    scores = [SoloScore(each.players[0], each.totals[0]) for each in solos]
    return sorted(scores, key=lambda each: each.score, reverse=True)


def earlier_best(results: Iterable[MatchResult], match: Match, seat: int) -> int | None:
    """This player's highest total in other matches of the same kind: solo, or duels with or without Bait.

    `match` is over, and is among the results if it was stored. With no other, this gives None.
    """
    name = match.players[seat].casefold()
    totals = []
    for each in results:
        is_the_same_kind = len(each.players) == len(match.players) and each.bait == match.rules.bait
        if each.over and is_the_same_kind:
            named_totals = zip(each.players, each.totals, strict=True)
            totals += [total for player, total in named_totals if player.casefold() == name]
    if match.totals[seat] in totals:
        totals.remove(match.totals[seat])
    return max(totals, default=None)


def _count_duels(results: Iterable[MatchResult]) -> Counter[tuple[tuple[str, ...], int | None]]:
    """Duels are counted by their players and their winner. A long history has few different ones."""
    duels = (each for each in results if each.over and len(each.players) == 2)
    return Counter((tuple(each.players), each.winner) for each in duels)
