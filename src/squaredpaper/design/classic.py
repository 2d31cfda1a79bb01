"""Classic boards: shares by the odds, with the likeliest numbers in the corners."""

from collections.abc import Sequence
from random import Random

from squaredpaper.design.odds import share_out, ways_to_match, ways_to_roll
from squaredpaper.rules.board import Board, make_board
from squaredpaper.rules.cells import Cell, value_of
from squaredpaper.rules.dice import Dice
from squaredpaper.rules.grid import Grid
from squaredpaper.rules.kinds import Kind


def classic_board(kind: Kind, dice: Dice, grid: Grid, chance: Random) -> Board:
    counts = share_out(ways_to_roll(kind, dice), grid.square_count)
    cells = [n if dice else None for n, count in counts.items() for _ in range(count)]
    return arrange(kind, dice, grid, cells, chance)


def arrange(kind: Kind, dice: Dice, grid: Grid, cells: Sequence[Cell], chance: Random) -> Board:
    """The likeliest cells go where most sides are outer ones, which no neighbour can draw."""
    ways = ways_to_match(kind, dice, {value_of(cell) for cell in cells})
    likeliest = sorted(chance.sample(cells, len(cells)), key=lambda cell: -ways[value_of(cell)])
    squares = chance.sample(range(grid.square_count), grid.square_count)
    placed = dict(zip(sorted(squares, key=grid.outer_sides, reverse=True), likeliest, strict=True))
    rows = [[placed[grid.square(r, c)] for c in range(grid.columns)] for r in range(grid.rows)]
    return make_board(kind, dice, rows)
