"""The table that is printed with a board: each number's ways and its squares."""

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

from squaredpaper.design.shares import shares, top_for
from squaredpaper.design.ways import ways_to_match, ways_to_roll
from squaredpaper.rules.board import Board
from squaredpaper.rules.cells import value_of
from squaredpaper.rules.dice import Dice
from squaredpaper.rules.grid import Grid
from squaredpaper.rules.kinds import Kind


class Odds(TypedDict):
    number: int
    """The value of a square. A division counts as its answer."""
    ways: int
    """How many of the equally likely rolls match it."""
    squares: int


def odds_table(kind: Kind, dice: Dice, grid: Grid, top: int | None = None) -> list[Odds]:
    """The table of a classic or quick board, ascending. A game without dice has no odds."""
    return _table(kind, dice, shares(kind, dice, grid.square_count, top_for(kind, dice, top)))


def odds_of_board(board: Board) -> list[Odds]:
    """The table of any board. In an exact kind it also lists the numbers that have no square."""
    counts = dict.fromkeys(ways_to_roll(board.kind, board.dice) if board.kind.is_exact else (), 0)
    return _table(board.kind, board.dice, counts | Counter(map(value_of, board.cells)))


def _table(kind: Kind, dice: Dice, counts: Mapping[int, int]) -> list[Odds]:
    ways = ways_to_match(kind, dice, counts)
    return [
        Odds(number=number, ways=ways[number], squares=counts[number])
        for number in sorted(counts)
        if dice
    ]
