import json
from itertools import product

import pytest

from tests.support.command import refusal, run, run_json
from tests.support.sheets import board_on, overlaps, read_pdf


def test_a_count_of_boards_starts_a_round_and_follows_the_seed():
    arguments = ("board", "multiplication", "--up-to", 12, "--seed", 3)
    boards = run_json(*arguments, "--count", 6)["boards"]
    asked = {tuple(sorted(roll)) for board in boards for roll in product(*board["dice"])}
    assert len(asked) == 66
    assert [board["facts_left_out"] for board in boards] == [[]] * 6
    assert run_json(*arguments) == boards[0]


def test_board_and_check_name_the_facts_left_out():
    arguments = ("board", "multiplication", "--dice", "10,10", "--seed", 1)
    made = run_json(*arguments)
    assert [7, 8] in made["facts_left_out"]
    assert "7×8" in run(*arguments).stdout
    assert run_json("check", made["code"])["facts_left_out"] == made["facts_left_out"]
    assert run_json("board", "factors")["facts_left_out"] == []


def test_a_range_is_refused_with_what_cannot_go_with_it(tmp_path):
    assert "16 squares" in refusal("board", "addition", "--up-to", 10, "--size", 3)
    assert "own boards" in refusal("board", "addition", "--up-to", 10, "--dice", "6,6")
    assert "no ranges" in refusal("print", "euclid", "--up-to", 10, "-o", tmp_path / "a.pdf")
    assert run("board", "addition", "--count", 2).returncode == 2


@pytest.mark.parametrize("kind", ["subtraction", "division"])
def test_each_page_of_a_class_set_has_its_own_spinners(kind, tmp_path):
    run_json("print", kind, "--up-to", 10, "--copies", 3, "--seed", 1, "-o", tmp_path / "set.pdf")
    pages = read_pdf((tmp_path / "set.pdf").read_bytes())
    assert len({board_on(page).dice for page in pages}) == 3
    assert not any(overlaps(page) for page in pages)


def test_a_terminal_game_keeps_its_place_in_the_round_when_it_is_resumed(tmp_path):
    path = tmp_path / "game.json"
    run("play", "multiplication", "--tables", 7, "--first", 1, "--save", path, typed="\n")
    place = json.loads(path.read_text("utf-8"))["range"]
    assert (place["tables"], place["place"]) == ([7], 0)
    assert run("play", "--resume", path, typed="").returncode == 0
    assert json.loads(path.read_text("utf-8"))["range"] == place
