"""A Void point that is spent on wounds. Each function takes whole numbers, or arrays of them."""

from typing import overload

import numpy as np
from numpy.typing import NDArray

from rollkeep.combat.gamedata.tables import WOUNDS_THAT_VOID_SAVES
from rollkeep.probability import Wholes


def wounds_saved_by_void(wounds: int | Wholes) -> Wholes:
    """A Void point takes ten wounds off a hit, or all those of a lighter one."""
    return np.minimum(wounds, WOUNDS_THAT_VOID_SAVES)


@overload
def is_worth_a_void_point(wounds: int, wounds_to_drop: int) -> bool: ...
@overload
def is_worth_a_void_point(wounds: Wholes, wounds_to_drop: int | Wholes) -> NDArray[np.bool_]: ...
def is_worth_a_void_point(wounds: int | Wholes, wounds_to_drop: int | Wholes) -> bool | NDArray[np.bool_]:
    """A fighter is assumed to spend one on a hit that uses all of it, and on one that would drop them."""
    return (wounds >= WOUNDS_THAT_VOID_SAVES) | (wounds >= wounds_to_drop)
