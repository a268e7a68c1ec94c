"""The usual types of array. A docstring gives the axes of one in brackets, as in `[round, wounds]`."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Wholes = NDArray[np.intp]
