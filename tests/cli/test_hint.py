import json
from random import Random

import pytest

from squaredpaper import load
from squaredpaper.players import LEVELS
from tests.support.command import SAMPLES, refusal, run, run_json
from tests.support.endgames import board_of, played_until, rolled

pytestmark = pytest.mark.long


def record(game):
    return json.dumps(game.to_record())


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_gives_a_legal_action_in_both_games(level):
    squares = rolled(played_until(board_of("addition", 5, 5), 50, 1), Random(1))
    euclid = load({"format": 1, "game": "euclid", "players": ["A", "B"], "events": [{"mark": 84}]})
    for game in (squares, euclid):
        hint = run_json("hint", "-", "--level", level, "--seed", 1, typed=record(game))
        assert hint["action"] in game.legal_actions()
        wins = level == "expert" and game is euclid
        assert (hint["exact"], hint["value"]) == (wins, 1 if wins else None)


def test_the_first_player_on_three_by_three_is_known_to_lose():
    hint = run_json("hint", "-", typed=record(played_until(board_of("plain", 3, 3), 24, 0)))
    assert (hint["exact"], hint["value"]) == (True, 0)


def test_with_dice_24_sides_are_solved_and_25_are_not():
    board = board_of("addition", 3, 4)
    solved, guessed = (
        run_json("hint", "-", typed=record(played_until(board, left, 0))) for left in (24, 25)
    )
    assert solved["action"] == guessed["action"] == {"roll": None}
    assert solved["exact"] and 0.4 < solved["value"] < 0.6
    assert (guessed["exact"], guessed["value"]) == (False, None)


def test_a_person_reads_the_move_its_reason_and_the_chance():
    game = played_until(board_of("addition", 1, 1), 1, 0)
    name = game.players[game.seat]
    assert "chance of winning is 54.5%" in run("hint", "-", typed=record(game)).stdout
    lines = run("hint", "-", typed=record(game.apply({"roll": [3, 4]}))).stdout.splitlines()
    assert lines[0].startswith(f"{name}: draw the ") and lines[0].endswith("row 1, column 1.")
    assert lines[1] == "It finishes the last square!"


def test_a_finished_game_an_illegal_record_and_an_unknown_level_are_refused():
    games = SAMPLES / "games"
    assert "over" in refusal("hint", games / "whole-game.json")
    assert "event" in refusal("hint", games / "wrong-square.json")
    assert "careful" in refusal("hint", games / "dead-roll-passes.json", "--level", "wizard")
