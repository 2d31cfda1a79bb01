"""The expert on one board: which of its four ways of thinking a position gets."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from squaredpaper.engine.expert import dice_endgame, plain, plain_endgame
from squaredpaper.engine.expert.dice import DicePlayer
from squaredpaper.engine.expert.endgame import MOST_SIDES, Chances
from squaredpaper.engine.expert.network import family_of, network_for
from squaredpaper.engine.expert.offers import squares_given
from squaredpaper.engine.layout import layout_of
from squaredpaper.rules.board import Board
from squaredpaper.rules.grid import members

EXACT_SIDES = 16
EXACT_PLAIN_SIDES = 20
_SAME_CHANCE = 1e-9


class Expert:
    """For one thread. Sides come as sets, and `scores` always starts with the mover's.

    A patient expert solves endgames of up to MOST_SIDES, which takes seconds.
    """

    def __init__(self, board: Board, *, patient: bool = False) -> None:
        self._board, self._layout = board, layout_of(board)
        usual = EXACT_SIDES if board.dice else EXACT_PLAIN_SIDES
        self._exact_sides = MOST_SIDES if patient else usual
        self._solved: tuple[tuple[int, int], Chances] | None = None

    def solve(self, undrawn: int, scores: Sequence[int]) -> Chances | None:
        """The exact chances, where they can be had."""
        if len(scores) != 2 or undrawn.bit_count() > self._exact_sides:
            return None
        position = undrawn, scores[0] - scores[1]
        if self._solved is None or self._solved[0] != position:
            solver = dice_endgame if self._board.dice else plain_endgame
            self._solved = position, solver.chances(self._board, *position)
        return self._solved[1]

    def choose(self, undrawn: int, available: int, scores: Sequence[int], chance: Random) -> int:
        sides = list(members(available))
        if len(sides) > 1 and (solved := self.solve(undrawn, scores)):
            best = max(solved.merit[side] for side in sides)
            sides = [side for side in sides if solved.merit[side] >= best - _SAME_CHANCE]
            if not self._board.dice:
                return self._most_natural(undrawn, sides, chance)
        if len(sides) == 1:
            return sides[0]
        if self._board.dice:
            return self._dice_player.choose(undrawn, sides, chance)
        return plain.choose(self._board.grid, self._layout, undrawn, scores, chance)

    @cached_property
    def _dice_player(self) -> DicePlayer:
        return DicePlayer(self._layout, network_for(family_of(self._board)))

    def _most_natural(self, undrawn: int, sides: list[int], chance: Random) -> int:
        """Of sides that are equally good, one that colours, or else one that gives least."""
        grid = self._board.grid
        closing = [
            side
            for side in sides
            if any(grid.outline[square] & undrawn == 1 << side for square in grid.squares_of[side])
        ]
        if closing:
            return chance.choice(closing)
        chance.shuffle(sides)
        return min(sides, key=lambda side: squares_given(grid, undrawn, side))
