"""Room for the largest board, in the records that the searches work on."""

from typing import Any

import numpy as np

from squaredpaper.engine.layout import NO_SQUARE, WORD, Layout
from squaredpaper.rules import limits
from squaredpaper.rules.grid import grid_of

_LARGEST = grid_of(limits.BOARD_SIDE[-1], limits.BOARD_SIDE[-1])
SIDES = _LARGEST.side_count
WORDS = -(-SIDES // WORD)
OUTCOMES = limits.DIE_FACES[-1] ** 2
PLAYERS = limits.SQUARES_PLAYERS[-1]

OUTSIDE = _LARGEST.square_count
"""Stands for the missing square beyond an outer side. It never has a side left."""


def copy_grid(layout: Layout, record: Any) -> None:
    squares_of = np.where(layout.squares_of == NO_SQUARE, OUTSIDE, layout.squares_of)
    record["squares_of"][: len(squares_of)] = squares_of
    record["sides_of"][: len(layout.sides_of)] = layout.sides_of
