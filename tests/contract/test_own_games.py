import json

import pytest

from squaredpaper import choose, load
from tests.support.hosts import Game, refusal
from tests.support.sheets import read_pdf

SUMS, TABLES = {"kind": "addition", "up_to": 10}, {"kind": "multiplication", "up_to": 10}
RECORD = {
    "format": 2,
    "game": "squares",
    "players": ["Ada", "Ben"],
    "first": 0,
    "boards": [
        {"kind": "addition", "dice": [3, 3], "board": [[4, 5]]},
        {"kind": "multiplication", "dice": [[6, 7], [8, 9]], "board": [[56, 54]]},
    ],
}


def test_each_turn_has_its_own_numbers_for_answers_help_and_taking_back(host):
    game = Game.begin(host, RECORD, options={"real_dice": True})
    view = game.act({"roll": [2, 3]}, {"draw": [0, 1, "top"]})
    assert (view["kind"], view["board"], view["last"]["number"]) == (
        "multiplication",
        [[56, 54]],
        5,
    )
    assert game.act({"undo": True})["board"] == [[4, 5]]
    game.act({"draw": [0, 1, "top"]}, {"roll": [7, 8]})
    assert game.act({"answer": {"square": [0, 1]}})["feedback"]["given"] == 54
    assert game.act({"help": True})["help"]
    assert game.act({"answer": {"square": [0, 0]}})["feedback"]["verdict"] == "right"
    assert refusal(game.call, "game_rolls").error == "own.no_tally"


def test_a_game_is_played_out_saved_replayed_and_printed(host):
    game = Game.begin(host, RECORD, options={"lucky_dice": True})
    while not (recorded := load(record := game.call("game_record"))).over:
        game.act(choose(recorded, "greedy", seed=1))
    assert RECORD.items() <= record.items()
    replayed = host.call("replay", file=json.dumps(record).encode())
    signs = {move["seat"]: move["fact"][1] for move in replayed["moves"]}
    assert (replayed["record"], signs) == (record, {0: "+", 1: "×"})
    [page] = read_pdf(host.call("sheet_pdf", sheet="game", record=record))
    assert all(words in page.text for words in ("Own numbers", "numbers", "Ada", "56", "4"))


def test_a_record_is_played_on_with_lucky_dice(host):
    begun = host.call("play_on", file=json.dumps(RECORD).encode())
    assert begun["view"]["options"]["lucky_dice"]


def test_the_computer_gets_the_numbers_of_the_child_before_it(host):
    dealt = host.call("own_boards", ranges=[None, SUMS | {"up_to": 5}, None, TABLES], seed=1)
    first, small, copy, tables = dealt["boards"]
    assert (first, copy, dealt["favoured"]) == (tables, small, [1, 2])
    assert (small["kind"], tables["kind"]) == ("addition", "multiplication")


def test_every_rematch_has_other_spinners_from_the_same_ranges(host):
    boards = host.call("own_boards", ranges=[SUMS, TABLES])["boards"]
    game, spinners = Game.begin(host, RECORD, boards=boards, own_ranges=[SUMS, TABLES]), set()
    for _ in range(4):
        game.act({"stop": True})
        game = Game(host, game.call("rematch"))
        sums, tables = game.view()["boards"]
        assert (sums["kind"], tables["kind"]) == ("addition", "multiplication")
        spinners.add(str(tables["dice"]))
    assert len(spinners) > 2


def test_without_ranges_a_rematch_keeps_everyones_numbers(host):
    game = Game.begin(host, RECORD)
    game.act({"stop": True})
    boards = game.call("rematch")["view"]["boards"]
    assert [sorted(each["board"][0]) for each in boards] == [[4, 5], [54, 56]]


@pytest.mark.parametrize(
    ("order", "error"),
    [
        ({"ranges": [SUMS]}, "own.not_ranges"),
        ({"ranges": 7}, "own.not_ranges"),
        ({"ranges": [None, None]}, "own.no_range"),
        ({"ranges": [SUMS, {}]}, "range.unreadable"),
        ({"ranges": [SUMS, TABLES], "rows": 2}, "range.too_few_squares"),
    ],
)
def test_a_faulty_order_is_refused_with_its_cause(host, order, error):
    assert refusal(host.call, "own_boards", **order).why == ("invalid", error)
