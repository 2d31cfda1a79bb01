import json

import pytest

from tests.support.command import SAMPLES, refusal, run, run_json

GAMES = SAMPLES / "games"
EXPECTED = json.loads((GAMES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_every_sample_gives_its_expected_result(name):
    expected = EXPECTED[name]
    if "refused" in expected:
        assert expected["refused"] in refusal("replay", GAMES / name, "--json")
    else:
        assert expected.items() <= run_json("replay", GAMES / name).items()


def test_a_game_is_drawn_with_its_owners_and_result():
    drawn = run("replay", GAMES / "whole-game.json").stdout
    assert (drawn.count("★"), drawn.count("☾")) == (19 + 1, 6 + 1)
    assert drawn.endswith("P1 wins!\n")


def test_the_drawing_follows_the_locale_and_an_ascii_terminal():
    settings = {"LC_ALL": "es_MX.ISO-8859-1", "PYTHONIOENCODING": "ascii"}
    drawn = run("replay", GAMES / "euclid-40-12.json", env=settings).stdout
    assert "Ben marco 36 - 4 = 32." in drawn
    assert "?" not in drawn


def test_stepping_with_no_keyboard_draws_every_move():
    drawn = run("replay", "--step", GAMES / "euclid-40-12.json").stdout
    assert drawn.count("Ada marked") == drawn.count("Ben marked") == 5


def test_an_illegal_record_is_refused_before_anything_is_drawn():
    assert "event 4" in refusal("replay", "--step", GAMES / "side-drawn-twice.json")
