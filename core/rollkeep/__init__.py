"""The odds of Roll & Keep rolls.

Fights are in `rollkeep.combat` and `rollkeep.encounter`, and the circle game in `rollkeep.game`.

The names in `__all__` are the public interface; the modules beneath are free to move.
"""

from rollkeep.dice.distribution import Distribution
from rollkeep.dice.exact import odds
from rollkeep.dice.notation import parse
from rollkeep.dice.pool import Pool, all_pools
from rollkeep.dice.roll import Die, Roll, roll
from rollkeep.dice.simulation import Simulation, simulate, simulate_in_steps
from rollkeep.dice.table_dice import read_roll
from rollkeep.dice.versus import Contest, versus
from rollkeep.dice.what_if import Boost, what_if
from rollkeep.errors import NotationError, RollkeepError
from rollkeep.probability import Odds

__version__ = "1.3.0"

__all__ = [
    "Boost",
    "Contest",
    "Die",
    "Distribution",
    "NotationError",
    "Odds",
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
