"""Roll & Keep dice. These names are for rollkeep's own front end; the public ones are in `rollkeep`."""

from rollkeep.dice.die import FACES, THRESHOLDS, USUAL_THRESHOLD
from rollkeep.dice.distribution import advised_raises
from rollkeep.dice.notation import Request, read_request, read_stored_pool, split_pools
from rollkeep.dice.pool import (
    LARGEST_BONUS,
    MOST_ADDED,
    MOST_THROWN,
    as_the_rules_allow,
    marks_of,
    pools_like,
)
from rollkeep.dice.raises import LARGEST_TN, MOST_RAISES, MOST_VOID, RAISE, SAFE, Target
from rollkeep.dice.roll import total_dice
from rollkeep.dice.simulation import LARGEST_SEED, MOST_ROLLS, MOST_THREADS, USUAL_ROLLS
from rollkeep.dice.table_dice import as_typed
from rollkeep.dice.versus import MARGINS, notes_for_a_contest, raises_in_a_contest, winner_of
from rollkeep.dice.what_if import Advantages, odds_of_advantages

__all__ = [
    "FACES",
    "LARGEST_BONUS",
    "LARGEST_SEED",
    "LARGEST_TN",
    "MARGINS",
    "MOST_ADDED",
    "MOST_RAISES",
    "MOST_ROLLS",
    "MOST_THREADS",
    "MOST_THROWN",
    "MOST_VOID",
    "RAISE",
    "SAFE",
    "THRESHOLDS",
    "USUAL_ROLLS",
    "USUAL_THRESHOLD",
    "Advantages",
    "Request",
    "Target",
    "advised_raises",
    "as_the_rules_allow",
    "as_typed",
    "marks_of",
    "notes_for_a_contest",
    "odds_of_advantages",
    "pools_like",
    "raises_in_a_contest",
    "read_request",
    "read_stored_pool",
    "split_pools",
    "total_dice",
    "winner_of",
]
