from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest

from squaredpaper.engine.expert.dice_endgame import chances
from squaredpaper.rules.dice import all_rolls
from squaredpaper.rules.grid import members
from squaredpaper.rules.kinds import KINDS
from tests.support.endgames import Solver, board_of, played_until, undrawn

WITH_DICE = [(kind, None) for kind in KINDS if kind != "plain"]
CLOSE = 1e-9


@pytest.mark.parametrize(
    ("kind", "dice"), [*WITH_DICE, ("multiplication", [20, 20]), ("addition", [[6, 6, 8], 3])]
)
def test_chances_are_those_of_the_simple_solver(kind, dice):
    undecided = 0
    for seed, shape in enumerate([(2, 2), (2, 3), (3, 3)]):
        game, solver = played_until(board_of(kind, *shape, seed, dice), 6, seed), Solver()
        lead = game.scores[game.seat] - game.scores[1 - game.seat]
        found = chances(game.board, undrawn(game), lead)
        assert found.before_roll == pytest.approx(solver.for_mover(game), abs=CLOSE)
        undecided += 0 < found.before_roll < 1
        for side in members(undrawn(game)):
            faces = next(f for f in all_rolls(game.board.dice) if game.available_to(f) >> side & 1)
            rolled = replace(game, roll=faces)
            wanted = solver.chance(rolled.after(rolled.draw_of(side)))
            assert found.by_side[side] == pytest.approx(abs(game.seat - wanted), abs=CLOSE)
    assert undecided


def test_the_last_side_goes_to_the_mover_six_times_in_eleven():
    board = board_of("addition", 1, 1)
    assert board.cells == (7,)
    assert chances(board, 1, 0).before_roll == pytest.approx(Fraction(6, 11), abs=CLOSE)


def by_sets(board, sides, lead):
    """The same chance with a dictionary of floats: quick enough for rows of several vectors."""
    rolls = [board.matching_sides(faces) for faces in all_rolls(board.dice)]

    @cache
    def after(left, side, lead):
        closed = sum(outline & left == 1 << side for outline in board.grid.outline)
        left ^= 1 << side
        return before_roll(left, lead + closed) if closed else 1 - before_roll(left, -lead)

    @cache
    def before_roll(left, lead):
        if not left:
            return (lead > 0) + (lead == 0) / 2
        live = [sides & left for sides in rolls if sides & left]
        mine, theirs = (
            sum(max(after(left, side, own) for side in members(sides)) for sides in live)
            / len(live)
            for own in (lead, -lead)
        )
        mover_first = 1 / (2 - len(live) / len(rolls))
        return mover_first * mine + (1 - mover_first) * (1 - theirs)

    return before_roll(sides, lead)


@pytest.mark.parametrize("lead", [-17, -16, -9, 0, 1, 10, 16, 17])
def test_every_lead_is_solved_when_each_side_colours_two_squares(lead):
    board = board_of("division", 4, 4)
    dominoes = sum(1 << board.grid.side(row, c, "right") for row in range(4) for c in (0, 2))
    found = chances(board, dominoes, lead).before_roll
    assert found == pytest.approx(by_sets(board, dominoes, lead), abs=CLOSE)


def test_sets_that_reach_into_the_high_half_and_go_round_the_ring_are_solved():
    game = played_until(board_of("primes", 4, 4), 13, seed=1)
    found = chances(game.board, undrawn(game), 1).before_roll
    assert 0 < found < 1
    assert found == pytest.approx(by_sets(game.board, undrawn(game), 1), abs=CLOSE)
