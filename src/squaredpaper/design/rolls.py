"""The mean rolls of a game, estimated in milliseconds and without the compiler.

It plays a few short-cut games in which any available side is as good as another. Then all that
matters of a side is which numbers can draw it, and a run of dead rolls need not be played: it
adds its mean length, which also takes most of the noise out of the result.
"""

from functools import lru_cache
from random import Random

from squaredpaper.design.ways import ways_to_roll
from squaredpaper.rules.board import Board
from squaredpaper.rules.cells import value_of
from squaredpaper.rules.dice import Dice
from squaredpaper.rules.kinds import Kind

_STEPS = 30_000


def estimate_rolls(board: Board) -> float:
    values = [value_of(cell) for cell in board.cells]
    sides = sorted(tuple(sorted({values[s] for s in pair})) for pair in board.grid.squares_of)
    return _mean_rolls(board.kind, board.dice, tuple(sides))


@lru_cache(maxsize=256)
def _mean_rolls(kind: Kind, dice: Dice, sides: tuple[tuple[int, ...], ...]) -> float:
    """Each side is given as the values beside it, so all turns of a board share one result."""
    ways = ways_to_roll(kind, dice)
    beside: dict[int, list[int]] = {}
    for side, values in enumerate(sides):
        for value in values:
            beside.setdefault(value, []).append(side)
    allowed = [
        sorted({side for value in beside if kind.fits(value, number) for side in beside[value]})
        for number in ways
    ]
    rolls = [index for index, count in enumerate(ways.values()) for _ in range(count)]
    games = max(4, _STEPS // sum(map(len, allowed)))
    chance = Random(0)
    return sum(_play(rolls, allowed, len(sides), chance) for _ in range(games)) / games


def _play(rolls: list[int], allowed: list[list[int]], side_count: int, chance: Random) -> float:
    random = chance.random
    untried = [sides.copy() for sides in allowed]
    drawn = [False] * side_count
    live, length = rolls, 0.0
    while side_count:
        length += len(rolls) / len(live)
        number = live[int(random() * len(live))]
        sides = untried[number]
        while sides:
            side = sides.pop(int(random() * len(sides)))
            if not drawn[side]:
                drawn[side] = True
                side_count -= 1
                break
        else:
            live = [other for other in live if other != number]
    return length
