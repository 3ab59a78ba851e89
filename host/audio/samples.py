"""Sound in memory."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
Audio = NDArray[np.float32]
"""Mono samples from -1 to 1, at `RATE` unless a rate is given."""
