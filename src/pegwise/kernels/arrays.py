"""What all kernels share: the types of their arrays, and a factor for hashes."""

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int32]
Longs = NDArray[np.int64]
Floats = NDArray[np.float64]

HASH_FACTOR = 0x2545F4914F6CDD1D
"""An odd number that spreads the bits of whatever it multiplies."""
