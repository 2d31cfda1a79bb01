"""Children who play one game, each with the facts that they need."""

from collections.abc import Sequence
from functools import partial
from random import Random

from squaredpaper.design.own_numbers import Spinners, fair_boards
from squaredpaper.practice.knowledge import Knowledge
from squaredpaper.practice.planning import plan_from
from squaredpaper.rules.board import Board
from squaredpaper.rules.grid import Grid
from squaredpaper.rules.ranges import FactRange


def planned_boards(
    children: Sequence[tuple[Knowledge, FactRange]], grid: Grid, today: str, chance: Random
) -> list[Board]:
    """A board for each child, for a fair game of own numbers."""

    def spinners(knowledge: Knowledge, fact_range: FactRange, count: int) -> Spinners:
        planned = plan_from(knowledge, fact_range, today, chance, count, grid.square_count)
        facts = [(by, answer) for by, answer in planned.get("facts", ())]
        return Spinners(fact_range.rules.dice(planned["dice"]), facts)

    planners = {seat: partial(spinners, *child) for seat, child in enumerate(children)}
    return fair_boards([fact_range for _, fact_range in children], grid, chance, planners)
