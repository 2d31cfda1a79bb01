"""The end of a game by itself: the undrawn sides, numbered afresh, and the squares they hold open.

Both exact solvers visit every set of these sides. A set is one word, with a bit for each side that
has been drawn since.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from squaredpaper.engine.compiling import step
from squaredpaper.engine.expert.bits import count
from squaredpaper.rules.grid import Grid, members

MOST_SIDES = 24
HALF = MOST_SIDES // 2
LOW_HALF = (1 << HALF) - 1


class Chances(NamedTuple):
    """The mover's chance of winning against best play, with a tie as half."""

    before_roll: float
    by_side: dict[int, float]
    merit: Mapping[int, float]
    """Ranks the sides as their chances do. In `plain` it also prefers the better margin."""


class Endgame(NamedTuple):
    sides: list[int]
    """The board's numbers for the undrawn sides."""
    squares: int
    finished: NDArray[np.int64]
    """For each half of a set, the squares whose sides in that half are all drawn."""

    def renumbered(self, sides: int) -> int:
        return sum(1 << place for place, side in enumerate(self.sides) if sides >> side & 1)


def endgame_of(grid: Grid, undrawn: int) -> Endgame:
    sides = list(members(undrawn))
    assert len(sides) <= MOST_SIDES
    outlines: dict[int, int] = {}
    for place, side in enumerate(sides):
        for square in grid.squares_of[side]:
            outlines[square] = outlines.get(square, 0) | 1 << place
    halves = np.arange(1 << min(HALF, len(sides)))
    finished = np.zeros((2, len(halves)), np.int64)
    for square, outline in enumerate(outlines.values()):
        for half, needed in enumerate((outline & LOW_HALF, outline >> HALF)):
            finished[half, halves & needed == needed] |= 1 << square
    return Endgame(sides, len(outlines), finished)


@step
def coloured(finished: NDArray[np.int64], drawn: int) -> int:
    """How many of the endgame's squares a set of sides colours."""
    return int(count(finished[0, drawn & LOW_HALF] & finished[1, drawn >> HALF]))
