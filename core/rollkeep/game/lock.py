"""The lock: without Late abandon, a leader can win by abandoning each pot before it has grown."""

from rollkeep.game.board import REACH
from rollkeep.game.match import Match, lead_of_the_mover
from rollkeep.game.moves import Abandon, Push


def can_lock(match: Match) -> bool:
    """This says whether the player to move is sure to win by abandoning this game and all that follow."""
    if match.solo or match.over or match.rules.late_abandon or lead_of_the_mover(match) <= 0:
        return False
    me = match.turn
    while not match.over:
        # When the other player opens a game, nothing gains them more than the longest push.
        move = Abandon() if match.turn == me else Push(match.game.board.widest, REACH)
        match = match.play(move)
    return match.winner == me
