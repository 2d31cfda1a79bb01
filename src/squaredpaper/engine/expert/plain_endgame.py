"""Exact endgames in `plain`, where the best margin also gives the best chance of winning."""

import numpy as np
from numpy.typing import NDArray

from squaredpaper.engine.compiling import kernel
from squaredpaper.engine.expert.bits import lowest
from squaredpaper.engine.expert.endgame import Chances, coloured, endgame_of
from squaredpaper.rules.board import Board
from squaredpaper.rules.grid import Grid


def chances(board: Board, undrawn: int, lead: int) -> Chances:
    gains = margins(board.grid, undrawn)
    by_side = {side: float(np.sign(lead + gain) + 1) / 2 for side, gain in gains.items()}
    return Chances(max(by_side.values()), by_side, gains)


def margins(grid: Grid, undrawn: int) -> dict[int, int]:
    """For each side, how many more of the open squares the mover gets by drawing it, at best."""
    endgame = endgame_of(grid, undrawn)
    by_side = np.zeros(len(endgame.sides), np.int64)
    _solve(endgame.finished, np.zeros(1 << len(by_side), np.int8), by_side)
    return dict(zip(endgame.sides, by_side.tolist(), strict=True))


@kernel
def _solve(finished: NDArray[np.int64], best: NDArray[np.int8], by_side: NDArray[np.int64]) -> None:
    everything = len(best) - 1
    # The empty set comes last, so its margins are the ones that stay in `by_side`.
    for drawn in range(everything - 1, -1, -1):
        before, most = coloured(finished, drawn), -128
        free = everything ^ drawn
        while free:
            after = drawn | free & -free
            closed, rest = coloured(finished, after) - before, best[after]
            margin = closed + rest if closed else -rest
            by_side[lowest(free)], most = margin, max(most, margin)
            free &= free - 1
        best[drawn] = most
