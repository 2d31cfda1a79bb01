"""The expert at Squares."""

from random import Random

from squaredpaper.players.yardsticks import sides_that_colour_most
from squaredpaper.rules.dice import all_rolls
from squaredpaper.rules.squares import Squares


def choose_side(game: Squares, chance: Random) -> int:
    """Colours what it can, and leaves the next roll as little as possible to colour."""
    board = game.board
    rolls = [board.matching_sides(faces) for faces in all_rolls(board.dice)]

    def worth(side: int) -> int:
        last_sides = 0
        for outline in board.grid.outline:
            left = outline & ~(game.drawn | 1 << side)
            last_sides |= left if left.bit_count() == 1 else 0
        ways = sum(bool(sides & last_sides) for sides in rolls)
        return ways if game.closed_by(side) else -ways

    worths = {side: worth(side) for side in sides_that_colour_most(game)}
    best = max(worths.values())
    return chance.choice([side for side in worths if worths[side] == best])


def warm_up() -> None:
    """Loads whatever the first move would otherwise wait for."""
