"""The expert with dice, before the endgame: every side at a glance, then the best few in depth."""

from collections.abc import Sequence
from random import Random

import numpy as np

from squaredpaper.engine.expert.dice_position import dice_position, toggle
from squaredpaper.engine.expert.dice_search import ROOM, look_ahead
from squaredpaper.engine.expert.network import Network
from squaredpaper.engine.layout import Layout
from squaredpaper.rules.grid import members

CANDIDATES = 3
TWO_AHEAD_SIDES = 28
"""With this many sides left or fewer, the search looks two more sides ahead, and otherwise one."""


class DicePlayer:
    """It keeps its position from move to move, and so belongs to one thread."""

    def __init__(self, layout: Layout, network: Network) -> None:
        self._position, self._undrawn = dice_position(layout), 0
        self._network, self._room = network, np.zeros(1, ROOM)[0]

    def choose(self, undrawn: int, sides: Sequence[int], chance: Random) -> int:
        for side in members(undrawn ^ self._undrawn):
            toggle(self._position, side)
        self._undrawn = undrawn
        shuffled = chance.sample(sides, len(sides))
        best = sorted(shuffled, key=lambda side: -self._margin(side, 0))[:CANDIDATES]
        depth = 2 if undrawn.bit_count() <= TWO_AHEAD_SIDES else 1
        return max(best, key=lambda side: self._margin(side, depth))

    def _margin(self, side: int, depth: int) -> float:
        mine, _ = look_ahead(self._position, self._network, self._room, side, depth)
        # Sides that play alike differ in the last digits, by the order of the sums.
        return round(mine, 9)
