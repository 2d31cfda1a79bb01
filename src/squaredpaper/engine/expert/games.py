"""Whole games with the expert in them, for `simulate`.

Between its moves the game runs on bare sets of sides, far faster than through `rules/`.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from squaredpaper.engine.expert.player import Expert
from squaredpaper.rules.board import Board
from squaredpaper.rules.dice import Faces, all_rolls
from squaredpaper.rules.grid import Grid, members


class Played(NamedTuple):
    scores: list[int]
    turns: list[tuple[Faces, int | None]]
    """Each roll, with the side that was drawn unless it was dead."""

    @property
    def rolls(self) -> int:
        return len(self.turns)

    @property
    def dead_rolls(self) -> int:
        return sum(side is None for _, side in self.turns)


class Sides:
    """The undrawn sides, and those that are the last of one square or two, or a third side."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.undrawn, self.closing, self.double, self.third = grid.all_sides, 0, 0, 0

    def liked_by(self, level: str, available: int) -> int:
        if level == "random":
            return available
        safe = available & ~self.third if level == "careful" else 0
        return available & self.double or available & self.closing or safe or available

    def draw(self, side: int) -> int:
        """Gives how many squares that colours."""
        self.undrawn ^= 1 << side
        lefts = [
            self._grid.outline[square] & self.undrawn for square in self._grid.squares_of[side]
        ]
        for left in lefts:
            if left.bit_count() == 2:
                self.third |= left
            elif left.bit_count() == 1:
                self.double |= self.closing & left
                self.closing |= left
        return lefts.count(0)


def play_game(board: Board, levels: Sequence[str], first: int, seed: int) -> Played:
    dice = Random(seed)
    chance = Random(dice.getrandbits(64))
    rolls = [(faces, board.matching_sides(faces)) for faces in all_rolls(board.dice)]
    expert, sides, seat = Expert(board), Sides(board.grid), first
    played = Played([0] * len(levels), [])
    while sides.undrawn:
        faces, matching = dice.choice(rolls)
        available = matching & sides.undrawn
        if not available:
            side = None
        elif levels[seat] == "expert":
            scores = played.scores[seat:] + played.scores[:seat]
            side = expert.choose(sides.undrawn, available, scores, chance)
        else:
            side = chance.choice(list(members(sides.liked_by(levels[seat], available))))
        played.turns.append((faces, side))
        closed = 0 if side is None else sides.draw(side)
        played.scores[seat] += closed
        if not closed:
            seat = (seat + 1) % len(levels)
    return played
