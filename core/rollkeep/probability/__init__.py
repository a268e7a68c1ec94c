"""Chances over whole numbers, samples of them, and contests. Nothing here knows of dice."""

from rollkeep.probability.arrays import Floats, Wholes
from rollkeep.probability.contest import beats, ties
from rollkeep.probability.odds import PRECISION, SLIGHTEST, Odds, best_of, settle
from rollkeep.probability.sample import chance_margin, mean_margin

__all__ = [
    "PRECISION",
    "SLIGHTEST",
    "Floats",
    "Odds",
    "Wholes",
    "beats",
    "best_of",
    "chance_margin",
    "mean_margin",
    "settle",
    "ties",
]
