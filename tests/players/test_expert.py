import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from squaredpaper import choose
from squaredpaper.rules.kinds import KINDS
from tests.support.endgames import Solver, board_of, played_until, rolled


def with_a_side(game, chance):
    while not (game := rolled(game, chance)).available:
        game = game.apply({"pass": True})
    return game


@pytest.mark.parametrize("kind", KINDS)
def test_in_an_endgame_no_side_has_a_better_chance_than_the_experts(kind):
    for seed in range(3):
        game = with_a_side(played_until(board_of(kind, 2, 3, seed), 6, seed), Random(seed))
        solver = Solver()
        best = max(solver.for_mover(game, action) for action in game.legal_actions())
        assert solver.for_mover(game, choose(game, "expert", seed)) == best


@pytest.mark.parametrize(
    ("kind", "shape", "dice", "players", "left"),
    [
        ("addition", (1, 1), None, 8, 4),
        ("plain", (1, 1), None, 2, 4),
        ("addition", (1, 20), [[5, 5], [1, 1]], 2, 40),
        ("multiplication", (20, 20), [20, 20], 2, 700),
        ("factors", (20, 20), [20, 20], 8, 700),
        ("plain", (20, 20), None, 2, 840),
        ("plain", (20, 20), None, 2, 380),
        ("plain", (12, 12), None, 8, 165),
    ],
)
def test_the_expert_moves_legally_at_the_limits(kind, shape, dice, players, left):
    game = played_until(board_of(kind, *shape, dice=dice), left, 1, players=players)
    game = with_a_side(game, Random(1))
    assert choose(game, "expert", seed=1) in game.legal_actions()


@pytest.mark.parametrize(("kind", "left"), [("addition", 60), ("addition", 14), ("plain", 48)])
def test_a_seed_gives_one_move_on_any_thread(kind, left):
    game = with_a_side(played_until(board_of(kind, 5, 5), left, 2), Random(2))
    with ThreadPoolExecutor(4) as threads:
        moves = list(threads.map(lambda _: choose(game, "expert", seed=7), range(4)))
    assert moves == [choose(game, "expert", seed=7)] * 4


def test_openings_vary_with_the_seed():
    game = played_until(board_of("plain", 5, 5), 60, 0)
    assert len({str(choose(game, "expert", seed)) for seed in range(10)}) > 3


def test_after_warming_up_no_move_waits_for_the_compiler():
    script = """
from numba.core.dispatcher import Dispatcher
from squaredpaper.players.expert import play_game, warm_up
from tests.support.endgames import board_of

warm_up()
Dispatcher._compile_for_args = lambda self, *arguments: exit(f"{self} was not ready")
for kind in ("plain", "factors"):
    for players in (2, 3):
        play_game(board_of(kind, 3, 4), ["expert", "random", "careful"][:players], 0, 1)
"""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert done.returncode == 0, done.stderr
