from collections import defaultdict
from random import Random

import pytest

from squaredpaper.classroom.tally import Sitter, Tally, count_log
from squaredpaper.table.actions import decide
from squaredpaper.table.setup import read_setup
from squaredpaper.table.state import Table

PRODUCTS = {"game": "squares", "kind": "multiplication", "board": [[12, 6], [8, 12]]}
DIVISIONS = {"game": "squares", "kind": "division", "board": [["24÷6", "10÷5"]]}
BOTH = {0: Sitter("Ada"), 1: Sitter("Ben")}
HELP = {"help": True}


def log_of(record, *actions):
    more = {"players": ["Ada", "Ben"], "first": 0, "options": {"real_dice": True}}
    table, log = Table.open(read_setup(record | more)), []
    for action in actions:
        log.append(decide(table, action, [0, 1], Random(0)))
        table = table.after(log[-1])
    return log


def counted(log, sitters=BOTH):
    tallies = defaultdict(Tally)
    for pupil, fact, tally in count_log(log, sitters):
        tallies[pupil, str(fact)].add(tally)
    return tallies


def tap(row, column):
    return {"answer": {"square": [row, column]}}


def test_only_the_first_answer_to_a_roll_counts():
    log = log_of(PRODUCTS, {"roll": [4, 3]}, tap(0, 1), tap(1, 0), tap(0, 0))
    assert counted(log) == {("Ada", "3 × 4"): Tally(tries=1, wrong={6: 1})}


def test_a_fact_and_its_turn_are_one():
    first = {"roll": [4, 3]}, tap(0, 0), {"draw": [0, 0, "top"]}
    log = log_of(PRODUCTS, *first, {"roll": [3, 4]}, tap(0, 0))
    assert counted(log, {0: Sitter("Ada"), 1: Sitter("Ada")}) == {("Ada", "3 × 4"): Tally(2, 2)}


def test_a_move_with_no_answer_and_a_move_taken_back_add_nothing():
    assert not counted(log_of(PRODUCTS, {"roll": [4, 3]}, {"draw": [0, 0, "top"]}))
    undone = {"roll": [4, 3]}, tap(0, 0), {"draw": [0, 0, "top"]}, {"undo": True}, tap(1, 1)
    assert counted(log_of(PRODUCTS, *undone)) == {("Ada", "3 × 4"): Tally(1, 1)}


def test_each_step_of_help_is_one_hint_however_often_it_is_asked_for():
    log = log_of(PRODUCTS, {"roll": [4, 3]}, *[HELP] * 7, tap(0, 0))
    assert counted(log) == {("Ada", "3 × 4"): Tally(tries=1, right=1, helped=1, hints=3)}


def test_help_with_a_division_goes_to_the_one_that_is_tried():
    log = log_of(DIVISIONS, {"roll": [2]}, HELP, tap(0, 0), HELP)
    assert counted(log) == {("Ada", "24 ÷ 6"): Tally(tries=1, hints=2, wrong={2: 1})}


def test_a_computers_entries_and_someone_elses_are_left_out():
    log = log_of(PRODUCTS, {"roll": [4, 3]}, tap(0, 0))
    assert counted(log, {0: Sitter("Ada", since=1)})
    assert not counted(log, {0: Sitter("Ada", since=2)})
    assert not counted(log, {1: Sitter("Ben")})
    assert not counted([entry | {"computer": True} for entry in log])


@pytest.mark.parametrize(
    ("tally", "standing"),
    [
        (Tally(1, 0), "few"),
        (Tally(1, 1), "few"),
        (Tally(2, 2), "secure"),
        (Tally(2, 1), "growing"),
        (Tally(2, 0), "reteach"),
        (Tally(4, 2), "reteach"),
        (Tally(20, 17), "secure"),
        (Tally(20, 16), "growing"),
        (Tally(5, 3), "growing"),
        (Tally(4, 4, helped=4), "reteach"),
    ],
)
def test_a_verdict_needs_two_answers_and_counts_the_unaided_ones(tally, standing):
    assert tally.standing == standing


def test_percentages_round_half_up_and_wrong_answers_come_commonest_first():
    assert [Tally(8, 1).percent, Tally(3, 2).percent, Tally().percent] == [13, 67, None]
    assert Tally(wrong={48: 1, 54: 3}).wrong_answers("en") == "54 (3 times), 48"
