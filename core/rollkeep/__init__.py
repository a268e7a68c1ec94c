"""The odds of Roll & Keep rolls. The circle game is in `rollkeep.game`.

The names in `__all__` are the public interface; the modules beneath are free to move.
"""

from rollkeep.dice.contest import Contest, versus
from rollkeep.dice.distribution import Distribution
from rollkeep.dice.exact import odds
from rollkeep.dice.notation import parse
from rollkeep.dice.pool import Pool, all_pools
from rollkeep.dice.roll import Die, Roll, read_roll, roll
from rollkeep.dice.simulation import Simulation, simulate, simulate_in_steps
from rollkeep.dice.what_if import Boost, what_if
from rollkeep.errors import NotationError, RollkeepError

__version__ = "1.0.0"

__all__ = [
    "Boost",
    "Contest",
    "Die",
    "Distribution",
    "NotationError",
    "Pool",
    "Roll",
    "RollkeepError",
    "Simulation",
    "all_pools",
    "odds",
    "parse",
    "read_roll",
    "roll",
    "simulate",
    "simulate_in_steps",
    "versus",
    "what_if",
]
