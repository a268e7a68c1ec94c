"""Two independent totals, one against the other."""

from rollkeep.base import Phrase, checked_whole
from rollkeep.probability.odds import Odds, settle


def beats(winner: Odds, loser: Odds, margin: int = 1) -> float:
    """This gives the chance that one total passes the other by this much or more."""
    margin = checked_whole(Phrase("a margin"), margin)
    return settle(
        sum(loser.chance(total) * winner.at_least(total + margin) for total in loser.totals),
        certain=winner.lowest >= loser.highest + margin,
        possible=winner.highest >= loser.lowest + margin,
    )


def ties(first: Odds, second: Odds) -> float:
    """This gives the chance that both totals are the same."""
    return settle(
        sum(first.chance(total) * second.chance(total) for total in first.totals),
        certain=False,
        possible=first.lowest <= second.highest and second.lowest <= first.highest,
    )
