"""What many games came to."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt

import numpy as np

from squaredpaper.engine.playouts import Games

_Z_95 = 1.96


@dataclass
class Totals:
    """Only whole numbers are kept, so the order in which games are added does not matter."""

    wins: list[int]
    """Outright wins, by seat."""
    ties: int = 0
    dead_rolls: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games took each number of rolls."""

    def add(self, games: Games) -> None:
        has_most = games.scores == games.scores.max(axis=0)
        outright = has_most.sum(axis=0) == 1
        for seat, wins in enumerate((has_most & outright).sum(axis=1).tolist()):
            self.wins[seat] += wins
        self.ties += int((~outright).sum())
        self.dead_rolls += int(games.dead_rolls.sum())
        counts = np.bincount(games.rolls)
        lengths = counts.nonzero()[0]
        self.lengths.update(dict(zip(lengths.tolist(), counts[lengths].tolist(), strict=True)))

    @property
    def games(self) -> int:
        return sum(self.wins) + self.ties

    @property
    def mean_rolls(self) -> float:
        return sum(rolls * games for rolls, games in self.lengths.items()) / self.games

    @property
    def mean_dead_rolls(self) -> float:
        return self.dead_rolls / self.games

    def rolls_within(self, share: float) -> int:
        """The fewest rolls in which this share of the games had ended."""
        lengths = sorted(self.lengths)
        ended = list(accumulate(self.lengths[rolls] for rolls in lengths))
        return lengths[bisect_left(ended, share * self.games)]

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% interval for the chance of what happened in `count` of the games."""
        games, square = self.games, _Z_95**2
        middle = (count + square / 2) / (games + square)
        reach = _Z_95 * sqrt(count * (games - count) / games + square / 4) / (games + square)
        return max(0.0, middle - reach), min(1.0, middle + reach)
