"""Squares and their sides, as numbers.

Squares are numbered row by row. Sides are numbered horizontals first, row by row, and then
verticals. A set of sides is an integer with one bit a side.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, get_args

SideName = Literal["top", "right", "bottom", "left"]
SIDE_NAMES: tuple[SideName, ...] = get_args(SideName)


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int
    sides_of: tuple[tuple[int, int, int, int], ...] = field(repr=False, compare=False)
    """For each square, its sides in the order of SIDE_NAMES."""
    outline: tuple[int, ...] = field(repr=False, compare=False)
    """For each square, the set of its sides."""
    squares_of: tuple[tuple[int, ...], ...] = field(repr=False, compare=False)
    """For each side, the one or two squares that it belongs to."""

    @property
    def square_count(self) -> int:
        return len(self.sides_of)

    @property
    def side_count(self) -> int:
        return len(self.squares_of)

    @property
    def all_sides(self) -> int:
        return (1 << self.side_count) - 1

    def square(self, row: int, column: int) -> int:
        return row * self.columns + column

    def place(self, square: int) -> tuple[int, int]:
        return divmod(square, self.columns)

    def side(self, row: int, column: int, name: str) -> int:
        return self.sides_of[self.square(row, column)][SIDE_NAMES.index(name)]

    def side_name(self, square: int, side: int) -> SideName:
        return SIDE_NAMES[self.sides_of[square].index(side)]

    def outer_sides(self, square: int) -> int:
        """How many sides this square shares with no other: 2 in a corner, 1 along an edge."""
        return sum(len(self.squares_of[side]) == 1 for side in self.sides_of[square])


@cache
def grid_of(rows: int, columns: int) -> Grid:
    horizontals = (rows + 1) * columns
    sides_of = []
    squares_of: list[list[int]] = [[] for _ in range(horizontals + rows * (columns + 1))]
    for square in range(rows * columns):
        left = horizontals + square + square // columns
        sides_of.append((square, left + 1, square + columns, left))
        for side in sides_of[square]:
            squares_of[side].append(square)
    outline = tuple(sum(1 << side for side in sides) for sides in sides_of)
    return Grid(rows, columns, tuple(sides_of), outline, tuple(map(tuple, squares_of)))


def members(bits: int) -> Iterator[int]:
    """The members of a set of sides, ascending."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
