import json
import pickle
from random import Random

import pytest

from squaredpaper import RuleError, choose, load
from squaredpaper.players.advice import advise
from squaredpaper.rules.board import read_board

SUMS = {"kind": "addition", "dice": [3, 3], "board": [[4, 5]]}
TABLES = {"kind": "multiplication", "dice": [[6, 7], [8, 9]], "board": [[56, 54]]}
PLAIN = {"kind": "plain", "dice": [], "board": [[None, None]]}
START = {
    "format": 2,
    "game": "squares",
    "boards": [SUMS, TABLES],
    "players": ["Ada", "Ben"],
    "first": 0,
    "events": [],
}
EVENTS = [{"roll": [2, 3]}, {"draw": [0, 1, "top"]}, {"roll": [7, 8]}, {"draw": [0, 0, "left"]}]
RECORD = START | {"events": EVENTS}


def test_a_record_is_written_as_it_was_read():
    game = load(RECORD)
    assert json.dumps(game.to_record()) == json.dumps(RECORD)
    assert pickle.loads(pickle.dumps(game)) == game


def test_only_the_movers_dice_and_numbers_count():
    game = load(START | {"events": EVENTS[:2]})
    with pytest.raises(RuleError):
        game.apply({"roll": [2, 3]})
    sides = [action["draw"] for action in game.apply({"roll": [6, 9]}).legal_actions()]
    assert sorted(sides) == [[0, 1, "bottom"], [0, 1, "left"], [0, 1, "right"]]


@pytest.mark.parametrize(
    "start", [{"first": 1}, {"first": None, "events": [{"roll": [1]}, {"roll": [6]}]}]
)
def test_whoever_starts_has_their_own_numbers(start):
    assert load(START | start).board == read_board(TABLES)


def test_a_record_with_one_board_is_still_format_1_whatever_else_it_holds():
    record = {"format": 1, "game": "squares", **SUMS, "players": ["Ada", "Ben"], "events": []}
    assert json.dumps(load(record | {"boards": 3}).to_record()) == json.dumps(record)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"boards": [SUMS]}, "list of 2"),
        ({"boards": None}, "list of 2"),
        ({"boards": [SUMS, 7]}, "board 2"),
        ({"boards": [SUMS, TABLES | {"board": [[56], [54]]}]}, "board 2.*2×1.*1×2"),
        ({"boards": [SUMS, TABLES | {"board": [[56, 55]]}]}, "board 2.*column 2"),
        ({"format": 1}, "needs format 2"),
        ({"game": "euclid"}, "is for Squares"),
        ({"kind": "addition"}, 'no "kind"'),
    ],
)
def test_a_faulty_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(RuleError, match=cause):
        load(START | change)


def test_a_game_of_own_numbers_is_no_board_file():
    with pytest.raises(RuleError, match="a board for each player"):
        read_board(START)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("boards", [[SUMS, TABLES], [PLAIN, TABLES], [SUMS, PLAIN, TABLES]])
def test_the_expert_plays_as_careful_does_and_claims_no_certainty(boards, seed):
    game = load(START | {"boards": boards, "players": list("ABC")[: len(boards)]})
    chance = Random(seed)
    while not game.over:
        action, advice = choose(game, "expert", seed), advise(game, seed)
        assert action == choose(game, "careful", seed) == advice.action
        assert not advice.exact
        if game.dice_due:
            action = {"roll": [chance.choice(die) for die in game.dice_due]}
        game = game.apply(action)
    assert sum(game.scores) == 2
    assert load(game.to_record()) == game
