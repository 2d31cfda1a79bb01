"""A board as arrays, which is all that a kernel knows of it.

Squares and sides keep the numbers that `rules/grid.py` gives them. Rolls that match the same
squares are one *outcome*, so no kernel knows about kinds or dice.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from squaredpaper.rules.board import Board
from squaredpaper.rules.dice import all_rolls

WORD = 64
NO_SQUARE = -1


class Layout(NamedTuple):
    outcome_of: NDArray[np.int64]
    """For each roll, in the order of `all_rolls`, its outcome. `plain` has one roll."""
    chances: NDArray[np.float64]
    """For each outcome, how likely it is."""
    matching: NDArray[np.uint64]
    """For each outcome, the set of sides that it allows, as a row of words."""
    sides_of: NDArray[np.int64]
    """For each square, its four sides."""
    squares_of: NDArray[np.int64]
    """For each side, its two squares. The second is NO_SQUARE for an outer side."""


def layout_of(board: Board) -> Layout:
    grid = board.grid
    allowed = [board.matching_sides(faces) for faces in all_rolls(board.dice)]
    outcomes = {sides: outcome for outcome, sides in enumerate(dict.fromkeys(allowed))}
    outcome_of = np.array([outcomes[sides] for sides in allowed], np.int64)
    width = -(-grid.side_count // WORD)
    return Layout(
        outcome_of=outcome_of,
        chances=np.bincount(outcome_of) / len(allowed),
        matching=np.array([words_of(sides, width) for sides in outcomes]),
        sides_of=np.array(grid.sides_of, np.int64),
        squares_of=np.array([(*squares, NO_SQUARE)[:2] for squares in grid.squares_of], np.int64),
    )


def words_of(sides: int, width: int) -> NDArray[np.uint64]:
    """A set of sides as `width` words, the lowest sides first."""
    return np.frombuffer(sides.to_bytes(8 * width, "little"), "<u8").astype(np.uint64)
