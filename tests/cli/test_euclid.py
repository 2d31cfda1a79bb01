import pytest

from tests.support.command import refusal, run, run_json


def test_json_gives_the_marks_the_count_the_gcd_and_the_winner():
    found = run_json("euclid", 84, 36)
    assert found["marked"] == [12, 24, 36, 48, 60, 72, 84]
    assert (found["count"], found["gcd"], found["winner"]) == (7, 12, 0)


@pytest.mark.parametrize(
    ("a", "b", "players", "winner"), [(50, 100, 2, 1), (50, 100, 3, 1), (10, 90, 3, 2)]
)
def test_the_winner_is_the_seat_that_marks_last(a, b, players, winner):
    assert run_json("euclid", a, b, "--players", players)["winner"] == winner


def test_the_result_is_explained_step_by_step_in_any_terminal():
    told = " ".join(run("euclid", 84, 36, env={"PYTHONIOENCODING": "ascii"}).stdout.split())
    assert "84 - 36 = 48 48 - 36 = 12 36 - 12 = 24 24 - 12 = 12" in told
    assert "12 24 (36) 48 60 72 (84)" in told
    assert "84 / 12 = 7 marks" in told
    assert "84 : 36 is 7 : 3" in told
    assert "the first player, who wins" in told
    assert "?" not in told


def test_a_long_run_of_one_subtraction_is_shown_by_its_ends():
    told = " ".join(run("euclid", 100, 1).stdout.split())
    assert "99 - 1 = 98 ... take away 1 another 96 times ... 2 - 1 = 1" in told


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ((7, 7), "two different numbers"),
        ((0, 7), "starts at 1"),
        ((7, 101), "101 is past the end of the chart"),
        ((7, 30, "--top", 25), "from 1 to 25"),
        ((7, 9, "--players", 4), "players must be a whole number from 2 to 3"),
    ],
)
def test_a_bad_opening_is_refused_with_its_cause(arguments, why):
    assert why in refusal("euclid", *arguments, "--json")
