"""The mean rolls of a game, estimated in milliseconds and without the compiler.

It plays a few short-cut games, with no players and no scores. A run of dead rolls is not played
out: it adds its mean length, which also takes much of the noise out of the result.
"""

from collections import Counter
from functools import lru_cache
from random import Random

from squaredpaper.rules import limits
from squaredpaper.rules.board import Board
from squaredpaper.rules.dice import all_rolls
from squaredpaper.rules.grid import Grid, members

_SIDES_TO_PLAY = 6_000
_FEWEST_GAMES, _MOST_GAMES = 12, 200


def estimate_rolls(board: Board) -> float:
    """Between `greedy` players. Every turn of a board gets the same figure, every time."""
    return _mean_rolls(min(board.reflections(), key=lambda turn: str(turn.cells)))


@lru_cache(maxsize=256)
def _mean_rolls(board: Board) -> float:
    ways = Counter(map(board.matching_sides, all_rolls(board.dice)))
    outcomes = [(sides, list(members(sides)), count) for sides, count in ways.items() if sides]
    games = min(max(_SIDES_TO_PLAY // board.grid.side_count, _FEWEST_GAMES), _MOST_GAMES)
    chance = Random(0)
    lengths = (ways.total() * _play(board.grid, outcomes, chance) for _ in range(games))
    return sum(min(length, limits.ROLLS) for length in lengths) / games


def _play(grid: Grid, outcomes: list[tuple[int, list[int], int]], chance: Random) -> float:
    """One game's rolls, divided by the number of ways that the dice can fall.

    An outcome is a set of sides, the same as a list, and how many rolls allow it.
    """
    random = chance.random
    live = [outcome for outcome, (_, _, ways) in enumerate(outcomes) for _ in range(ways)]
    untried = [listed.copy() for _, listed, _ in outcomes]
    sides_left = [4] * grid.square_count
    free, closing, length = grid.all_sides, 0, 0.0
    while free:
        length += 1 / len(live)
        outcome = live[int(random() * len(live))]
        allowed, _, ways = outcomes[outcome]
        available = allowed & free
        if not available:
            # This roll is dead from now on, so it need never be thrown again.
            first = live.index(outcome)
            del live[first : first + ways]
            continue
        sides = list(members(available & closing)) if available & closing else untried[outcome]
        side = sides.pop(int(random() * len(sides)))
        while not free >> side & 1:
            side = sides.pop(int(random() * len(sides)))
        free ^= 1 << side
        for square in grid.squares_of[side]:
            sides_left[square] -= 1
            if sides_left[square] == 1:
                closing |= grid.outline[square]
    return length
