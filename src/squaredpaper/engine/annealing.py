"""A random walk among arrangements, by swaps, that keeps mostly to the cheap ones."""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from squaredpaper.engine.chance import STRIDE, below, scramble
from squaredpaper.engine.compiling import kernel, step
from squaredpaper.engine.costs import Costs
from squaredpaper.engine.trials import Arrangement

_SWAPS_A_SQUARE = 6
"""Between one sample and the next."""


def walk(start: Arrangement, costs: Costs, samples: int, seed: int) -> NDArray[np.int64]:
    """Arrangements, one a row, each as likely as e to the minus its cost."""
    found = np.empty((samples, len(start)), np.int64)
    _walk(
        start.copy(),
        costs.neighbours,
        costs.places,
        costs.side_counts(start[np.newaxis]),
        costs.of_side,
        costs.firmness,
        costs.of_place,
        np.uint64(seed),
        found,
    )
    return found


@kernel
def _walk(
    values: Any,
    neighbours: Any,
    places: Any,
    counts: Any,
    of_side: Any,
    firmness: Any,
    of_place: Any,
    state: Any,
    found: Any,
) -> None:
    squares = len(values)
    for sample in range(len(found)):
        for _ in range(_SWAPS_A_SQUARE * squares):
            state += STRIDE
            luck = scramble(state)
            one, other = below(luck, squares), below(luck << np.uint64(20), squares)
            if values[one] == values[other]:
                continue
            # The second pass, if the swap is refused, swaps back.
            for _ in range(2):
                rise = 0.0
                for square, value in ((one, values[other]), (other, values[one])):
                    place = places[square]
                    rise += of_place[value, place] - of_place[values[square], place]
                    rise += _put(value, square, values, neighbours, counts, of_side, firmness)
                if rise <= 0 or (luck & np.uint64(0xFFFFF)) < exp(-rise) * 0x100000:
                    break
        for column in range(squares):
            found[sample, column] = values[column]


@step
def _put(
    value: int, square: Any, values: Any, neighbours: Any, counts: Any, of_side: Any, firmness: Any
) -> float:
    """Puts a value in a square, and gives the rise in the cost of its sides."""
    rise = 0.0
    for change in (-1.0, 1.0):
        for side in range(4):
            a, b = values[square], values[neighbours[square, side]]
            pair = min(a, b), max(a, b)
            rise += change * (of_side[pair] + firmness[pair] * (counts[pair] + change / 2))
            counts[pair] += change
        values[square] = value
    return rise
