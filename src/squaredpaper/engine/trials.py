"""Trying out arrangements of one board's squares, between two `greedy` players.

An arrangement gives each square's value, by its place in `Trials.values`.
"""

from collections.abc import Sequence
from math import ceil, log2
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from squaredpaper.engine.compiling import kernel
from squaredpaper.engine.playouts import playouts_of
from squaredpaper.rules.board import Board
from squaredpaper.rules.cells import value_of
from squaredpaper.rules.dice import all_rolls

Arrangement = NDArray[np.int64]


class Trials:
    """For one thread: each trial writes its arrangement into the same tables."""

    def __init__(self, board: Board) -> None:
        held = [value_of(cell) for cell in board.cells]
        self.values = sorted(set(held))
        self.start: Arrangement = np.searchsorted(self.values, held).astype(np.int64)
        examples = [board.matching_squares(faces) for faces in all_rolls(board.dice)]
        self.fits = np.array(
            [[square in matched for matched in examples] for square in map(held.index, self.values)]
        )
        """For each value and roll, whether they match."""
        self._playouts = playouts_of(board)

    def dead_rolls(self, arrangement: Arrangement, seed: int, games: int) -> float:
        """The mean. One seed throws the same rolls on every arrangement, so they compare well."""
        playouts = self._playouts
        _match(arrangement, self.fits, playouts.outlines, playouts.matching)
        return int(playouts.play(("greedy", "greedy"), seed, range(games)).dead_rolls.sum()) / games

    def race(self, runners: Sequence[Arrangement], games: int, chance: Random) -> Arrangement:
        """The quickest. The slower half drops out after each heat, so the close ones play most."""
        left = list(np.unique(runners, axis=0))
        heats = ceil(log2(len(left)))
        totals = np.zeros(len(left))
        for _ in range(heats):
            seed, each = chance.getrandbits(64), ceil(games / heats / len(left))
            totals += [each * self.dead_rolls(runner, seed, each) for runner in left]
            quicker = np.argsort(totals, kind="stable")[: ceil(len(left) / 2)]
            left, totals = [left[runner] for runner in quicker], totals[quicker]
        return np.asarray(left[0])


@kernel
def _match(arrangement: Any, fits: Any, outlines: Any, matching: Any) -> None:
    for roll in range(matching.shape[0]):
        for word in range(matching.shape[1]):
            matching[roll, word] = 0
        for square in range(len(arrangement)):
            if fits[arrangement[square], roll]:
                for word in range(matching.shape[1]):
                    matching[roll, word] |= outlines[square, word]
