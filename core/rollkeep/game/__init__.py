"""The circle game. Distances and gaps are in whole tenths: a gap of 375 shows as 37.5.

The names in `__all__` are the public interface. The modules beneath are free to move.
"""

from rollkeep.errors import IllegalMoveError, RecordError
from rollkeep.game.board import Bar
from rollkeep.game.computer import Advice, advise
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Push, Rules, draw_push
from rollkeep.game.record import read_record, write_record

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
