"""The openings that the investigation sets: examples, pairs to predict, and the challenge."""

from collections.abc import Collection
from itertools import permutations
from random import Random

from squaredpaper.investigate.charts import TWO_PLAYERS, check_on_chart
from squaredpaper.players.euclid import choose_mark
from squaredpaper.rules.euclid import USUAL_TOP, Euclid, final_marks
from squaredpaper.rules.events import Mark

Pair = tuple[int, int]

WORKED_EXAMPLE: Pair = (84, 36)
EXAMPLES: tuple[Pair, ...] = ((30, 80), WORKED_EXAMPLE, (25, 100), (65, 20), (47, 50), (90, 27))
"""Large and small numbers among both the short games and the long, so size explains nothing."""

STEPS_BY_ROUND = ((10,), (5,), (2, 3, 4), (6, 7, 8, 9, 11, 12))
"""Counting in tens comes before counting in sevens. The last choice goes on for ever."""
COUNTS_TO_PREDICT = range(3, 13)
"""Few enough to count in steps on your fingers."""


def pair_to_predict(chance: Random, tried: int, seen: Collection[Pair] = ()) -> Pair:
    """A pair for a child who has made `tried` predictions, unlike those seen if there is one."""
    steps = STEPS_BY_ROUND[min(tried, len(STEPS_BY_ROUND) - 1)]
    fitting = [pair for step in steps for pair in _pairs_in_steps_of(step)]
    known = {frozenset(pair) for pair in seen}
    return chance.choice([pair for pair in fitting if frozenset(pair) not in known] or fitting)


def _pairs_in_steps_of(step: int) -> list[Pair]:
    """Neither number is the step itself, which would leave nothing to find."""
    pairs = permutations(range(2 * step, USUAL_TOP + 1, step), 2)
    endings = {pair: final_marks(*pair) for pair in pairs}
    return [
        p for p, marks in endings.items() if marks[0] == step and len(marks) in COUNTS_TO_PREDICT
    ]


def challenge_number(chance: Random) -> int:
    """The computer's first mark."""
    return choose_mark(Euclid.start(TWO_PLAYERS), chance, to_win=False).number


def winning_reply(first: int, chance: Random) -> int:
    """A second number that is sure to win. On the hundred chart there always is one."""
    check_on_chart(first, USUAL_TOP)
    return choose_mark(Euclid.start(TWO_PLAYERS).after(Mark(first)), chance, to_win=True).number
