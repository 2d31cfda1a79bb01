"""Random numbers for kernels: SplitMix64, whose whole state is one word.

Each game has a stream of its own, so it does not matter which thread plays it, or when.
"""

import numpy as np

from squaredpaper.engine.compiling import step

STRIDE = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


@step
def scramble(state: np.uint64) -> np.uint64:
    """The 64 random bits of a state. The next state is STRIDE further on."""
    state = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ state >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return state ^ state >> np.uint64(31)


@step
def below(luck: np.uint64, count: int) -> np.uint64:
    """A number below `count`, from the high half of 64 random bits."""
    return (luck >> _HALF) * np.uint64(count) >> _HALF
