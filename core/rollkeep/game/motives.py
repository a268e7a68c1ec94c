"""Why a good player pushes a bar that can cut, when a safer one is there."""

from enum import Enum, auto

from rollkeep.game.board import Bar
from rollkeep.game.match import Match, lead_of_the_mover
from rollkeep.game.moves import cut_chance


class Motive(Enum):
    TO_WIN_NOW = auto()
    """A cut ends the last game with the pusher ahead."""

    TO_KEEP_THE_LEAD = auto()
    """Without Bait, a cut now leaves the pusher ahead, and a larger pot might not."""

    TO_EARN_WHILE_AHEAD = auto()
    """With Bait, the push may score, and a cut still leaves the pusher ahead."""

    TO_EARN = auto()
    """With Bait, the push may score."""


def motive(match: Match, bar: Bar) -> Motive | None:
    """The player to move in a duel has no motive if no bar is safer, or if the position shows no reason."""
    game = match.game
    risk = cut_chance(game.board.gap(bar), match.rules)
    least_risk = cut_chance(game.board.gap(game.board.widest), match.rules)
    if risk == least_risk:
        return None
    stays_ahead = lead_of_the_mover(match) > game.cost_of_a_cut
    if stays_ahead and game.last:
        return Motive.TO_WIN_NOW
    if match.rules.bait:
        return Motive.TO_EARN_WHILE_AHEAD if stays_ahead else Motive.TO_EARN
    return Motive.TO_KEEP_THE_LEAD if stays_ahead else None
