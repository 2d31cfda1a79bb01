import numpy as np
import pytest

from squaredpaper.engine.playouts import Games
from squaredpaper.engine.totals import Totals


def test_only_a_tie_for_the_most_squares_is_a_tie():
    totals = Totals(wins=[0, 0, 0])
    scores = np.array([[5, 2, 2], [4, 4, 1], [3, 3, 3], [1, 2, 6]]).T
    totals.add(Games(np.array([30, 40, 40, 50]), np.array([6, 16, 16, 26]), scores))
    assert (totals.wins, totals.ties, totals.games) == ([1, 0, 1], 2, 4)
    assert (totals.mean_rolls, totals.mean_dead_rolls) == (40, 16)
    assert [totals.rolls_within(share) for share in (0.25, 0.5, 0.75, 0.9)] == [30, 40, 40, 50]


def test_an_interval_is_wilsons_and_stays_between_nothing_and_everything():
    totals = Totals(wins=[50, 50])
    assert totals.interval(50) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert totals.interval(0) == pytest.approx((0, 0.0370), abs=1e-4)
    assert totals.interval(100) == pytest.approx((0.9630, 1), abs=1e-4)
