"""The circle game. Distances and gaps are in whole tenths: a gap of 375 shows as 37.5.

The names in `__all__` are the public interface. The others here are for rollkeep's own front end, and
like the modules beneath they are free to move.
"""

from rollkeep.errors import IllegalMoveError, RecordError
from rollkeep.game.board import BAR_NAMES as BAR_NAMES
from rollkeep.game.board import RADIUS as RADIUS
from rollkeep.game.board import REACH as REACH
from rollkeep.game.board import START_GAP as START_GAP
from rollkeep.game.board import Bar
from rollkeep.game.board import Board as Board
from rollkeep.game.board import in_units as in_units
from rollkeep.game.computer import Advice, advise
from rollkeep.game.computer import careless_choice as careless_choice
from rollkeep.game.game import GAMES as GAMES
from rollkeep.game.game import LATE_ABANDON_RULE as LATE_ABANDON_RULE
from rollkeep.game.game import Ending as Ending
from rollkeep.game.game import Game as Game
from rollkeep.game.lock import can_lock as can_lock
from rollkeep.game.match import Match
from rollkeep.game.motives import Motive as Motive
from rollkeep.game.motives import motive as motive
from rollkeep.game.moves import CLASSIC as CLASSIC
from rollkeep.game.moves import DARING as DARING
from rollkeep.game.moves import Abandon, Push, Rules, draw_push
from rollkeep.game.moves import Choice as Choice
from rollkeep.game.moves import Move as Move
from rollkeep.game.moves import cut_chance as cut_chance
from rollkeep.game.moves import draw_move as draw_move
from rollkeep.game.moves import range_of_earnings as range_of_earnings
from rollkeep.game.players import Level as Level
from rollkeep.game.players import default_name as default_name
from rollkeep.game.record import read_record, write_record
from rollkeep.game.reviews import Decision as Decision
from rollkeep.game.reviews import LuckyPush as LuckyPush
from rollkeep.game.reviews import Review as Review
from rollkeep.game.reviews import TurningPoint as TurningPoint
from rollkeep.game.reviews import review as review
from rollkeep.game.reviews import weigh_moves as weigh_moves
from rollkeep.game.solo import best_solo_mean as best_solo_mean
from rollkeep.game.solo import worth_of_pushing as worth_of_pushing
from rollkeep.game.standings import Outcome as Outcome
from rollkeep.game.standings import duel_wins as duel_wins
from rollkeep.game.standings import earlier_best as earlier_best
from rollkeep.game.standings import head_to_head as head_to_head
from rollkeep.game.standings import solo_scores as solo_scores

__all__ = [
    "Abandon",
    "Advice",
    "Bar",
    "IllegalMoveError",
    "Match",
    "Push",
    "RecordError",
    "Rules",
    "advise",
    "draw_push",
    "read_record",
    "write_record",
]
