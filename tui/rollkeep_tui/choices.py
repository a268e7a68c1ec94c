"""Which figures are worth showing, the same on the screens and in the commands."""

from collections.abc import Sequence

from rollkeep import Distribution

CONFIDENCES = (0.5, 0.75, 0.9)
"""The chances for which to name the TN that a pool makes."""

_TN_STEPS = (5, 10, 20, 25, 50, 100, 200, 500, 1000)


def usual_tns(distributions: Sequence[Distribution], most: int) -> list[int]:
    """Up to `most` round TNs, from one that is nearly sure to one that is a long shot."""
    low = min(each.tn_for(0.98) for each in distributions)
    high = max(each.tn_for(0.05) for each in distributions)
    highest = max(each.tn_for(0.001) for each in distributions)
    step = next((step for step in _TN_STEPS if high // step - low // step < most), _TN_STEPS[-1])
    return list(range(low // step * step or step, highest + step, step)[:most])
