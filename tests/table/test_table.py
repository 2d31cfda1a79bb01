import json
from collections import Counter
from random import Random

import pytest

from squaredpaper import RuleError, load
from squaredpaper.rules.kinds import KINDS
from squaredpaper.table.actions import NotYoursError, computer_entry, decide, seat_entry
from squaredpaper.table.moves import all_moves
from squaredpaper.table.setup import read_setup
from squaredpaper.table.state import Table
from squaredpaper.table.view import view_of
from tests.support.boards import classic

ADDITION = {"game": "squares", "kind": "addition", "board": [[7, 8], [5, 7]], "first": 0}
EUCLID = {"game": "euclid", "options": {"claim_end": True}}
SEVEN, DEAD = {"roll": [3, 4]}, {"roll": [1, 1]}


class Sitting:
    """A table and its log, checked at each step to fold back to the same view."""

    def __init__(self, setup, *actions):
        self.setup = read_setup(
            {"players": ["Ada", "Ben"], "options": {"real_dice": True}, **setup}
        )
        self.table, self.log, self.chance = Table.open(self.setup), [], Random(1)
        self.act(*actions)

    def act(self, *actions, held=(0, 1, 2)):
        for action in actions:
            self.add(decide(self.table, action, held, self.chance))
        assert view_of(Table.open(self.setup, self.log)) == self.view
        return self.view

    def add(self, entry):
        self.log.append(json.loads(json.dumps(entry)))
        self.table = self.table.after(entry)

    @property
    def view(self):
        return view_of(self.table)

    @property
    def attempts(self):
        attempts = [entry["attempt"] for entry in self.log if "attempt" in entry]
        return [(*attempt["fact"], attempt["given"], attempt["right"]) for attempt in attempts]


def tap(row, column, *near):
    return {"answer": {"square": [row, column], "near": list(near)}}


def draws(*sides):
    return [action for side in sides for action in (SEVEN, {"draw": [0, 0, side]})]


def marks(*numbers):
    return [{"mark": number} for number in numbers]


def subtract(a, b, answer, *near):
    return {"answer": {"from": [a, b], "mark": answer, "near": list(near)}}


def test_the_view_keeps_the_answer_until_the_child_finds_it():
    sitting = Sitting(ADDITION, SEVEN)
    assert (sitting.view["question"]["number"], sitting.view["chosen"]) == (None, None)
    view = sitting.act(tap(0, 0))
    assert (view["question"]["number"], view["phase"]) == (7, "draw")
    assert view["chosen"] == {
        "square": 0,
        "sides": ["top", "right", "bottom", "left"],
        "others": [3],
    }


def test_a_wrong_sum_costs_nothing_and_only_the_first_answer_counts():
    sitting = Sitting(ADDITION, SEVEN, tap(0, 1))
    assert (sitting.view["feedback"]["verdict"], sitting.view["offer_help"]) == ("wrong", False)
    assert sitting.act(tap(1, 0))["offer_help"]
    sitting.act(tap(0, 0), tap(1, 1))
    assert (sitting.view["turn"], sitting.attempts) == (0, [(3, "+", 4, 8, False)])
    assert sitting.table.to_record()["events"] == [SEVEN]


def test_a_tap_near_a_border_goes_to_the_square_that_matches():
    sitting = Sitting(ADDITION, SEVEN, tap(0, 1, [0, 0]))
    assert (sitting.view["chosen"]["square"], sitting.attempts) == (0, [(3, "+", 4, 7, True)])


def test_the_right_number_on_a_finished_square_is_no_miss():
    sitting = Sitting(ADDITION, *draws("top", "left", "right", "bottom"), SEVEN, tap(0, 0))
    assert (sitting.view["feedback"]["verdict"], sitting.view["misses"]) == ("full", 0)
    assert sitting.attempts == [(3, "+", 4, 7, True)]


def test_no_square_needs_the_right_number_and_a_dead_roll():
    sitting = Sitting(ADDITION, DEAD)
    with pytest.raises(RuleError, match="not an answer"):
        sitting.act({"answer": {"no_square": None}})
    assert sitting.act({"answer": {"no_square": 3}})["turn"] == 0
    assert sitting.act({"answer": {"no_square": 2}})["turn"] == 1
    view = sitting.act(SEVEN, {"answer": {"no_square": 7}})
    assert (view["feedback"]["verdict"], view["turn"]) == ("has_square", 1)
    assert sitting.attempts == [(1, "+", 1, 3, False), (3, "+", 4, 7, True)]


def test_a_tapped_multiple_names_no_number_but_a_tapped_division_does():
    multiples = Sitting({**ADDITION, "kind": "multiples"}, SEVEN, tap(0, 1), tap(0, 0))
    division = Sitting(
        {**ADDITION, "kind": "division", "board": [["24÷8"]]}, {"roll": [4]}, tap(0, 0)
    )
    assert (multiples.attempts, division.attempts) == ([], [(24, "÷", 8, 4, False)])


@pytest.mark.parametrize("kind", [name for name in KINDS if name != "plain"])
def test_help_shows_a_way_before_it_shows_the_answer(kind):
    board = classic(kind, 5).to_file()
    sitting = Sitting({**ADDITION, **board}, {"roll": [2, 4][-len(board["dice"]) :]})
    steps = [sitting.act({"help": True})["help"]]
    while steps[-1]["more"]:
        steps.append(sitting.act({"help": True})["help"])
    assert [step["picture"] for step in steps] == [*KINDS[kind].help_pictures, "answer"]
    assert ["squares" in step for step in steps] == [False] * (len(steps) - 1) + [True]
    assert [entry["help"] for entry in sitting.log[1:]] == list(range(1, len(steps) + 1))


def test_help_is_set_for_each_player():
    sitting = Sitting(ADDITION, {"options": {"help": ["always", "never"]}}, SEVEN)
    assert sitting.view["help"]["picture"] == "ten_frames"
    view = sitting.act({"draw": [0, 0, "top"]}, SEVEN)
    assert (view["help"], view["can_help"]) == (None, False)
    with pytest.raises(RuleError, match="no help"):
        sitting.act({"help": True})


def test_a_picture_of_one_square_does_not_point_to_the_answer():
    board = {"kind": "division", "board": [["6÷3", "24÷6", "9÷3"]]}
    sitting = Sitting(ADDITION | board, {"options": {"help": ["always", "ask"]}}, {"roll": [4]})
    assert sitting.view["help"]["numbers"] == [6, 3]
    assert sitting.act(tap(0, 2))["help"]["numbers"] == [9, 3]


def test_help_that_is_always_on_shows_the_number_line_for_a_missed_difference():
    sitting = Sitting(EUCLID, {"options": {"help": ["always", "ask"]}}, *marks(84, 36))
    assert sitting.view["help"] is None
    shown = sitting.act(subtract(84, 36, 52))["help"]
    assert (shown["picture"], shown["numbers"]) == ("count_up", [84, 36])


def test_taking_a_move_back_gives_no_new_roll():
    sitting = Sitting(ADDITION, SEVEN, tap(0, 0), {"draw": [0, 0, "top"]})
    view = sitting.act({"undo": True})
    assert (view["roll"], view["turn"], view["seq"]) == ([3, 4], 0, 4)
    assert sitting.table.to_record()["events"] == [SEVEN]
    for refused in ({"undo": True}, {"roll": None}):
        with pytest.raises(RuleError):
            sitting.act(refused)


def test_a_move_cannot_be_taken_back_after_the_next_roll_or_from_another_screen():
    with pytest.raises(RuleError, match="no move to take back"):
        Sitting(ADDITION, *draws("top"), SEVEN, {"undo": True})
    with pytest.raises(NotYoursError):
        Sitting(ADDITION, *draws("top")).act({"undo": True}, held=[0])


def test_a_seat_acts_only_in_its_turn_but_anyone_may_stop():
    sitting = Sitting(ADDITION)
    with pytest.raises(NotYoursError):
        sitting.act(SEVEN, held=[1])
    assert sitting.act({"stop": True}, held=[1])["over"]


def test_faces_are_refused_without_real_dice_and_the_log_says_how_a_roll_was_made():
    sitting = Sitting(ADDITION, DEAD, {"pass": True}, {"options": {"real_dice": False}})
    with pytest.raises(RuleError, match="real dice"):
        sitting.act(SEVEN)
    sitting.act({"options": {"lucky_dice": True}}, {"roll": None})
    assert [entry["dice"] for entry in sitting.log if "dice" in entry] == ["typed", "lucky"]


def test_lucky_dice_are_offered_after_three_dead_rolls_in_a_row():
    sitting = Sitting(ADDITION, *[DEAD, {"pass": True}] * 2, {"options": {"real_dice": False}})
    assert not sitting.view["offer_lucky"]
    sitting.act({"options": {"real_dice": True}}, DEAD, {"pass": True})
    assert sitting.act({"options": {"real_dice": False}})["offer_lucky"]


def test_lucky_dice_show_only_rolls_with_a_side_in_their_true_proportions():
    table = Sitting({**ADDITION, "board": [[7, 2]], "options": {"lucky_dice": True}}).table
    chance = Random(1)
    entries = [decide(table, {"roll": None}, [0], chance) for _ in range(1400)]
    sums = Counter(sum(entry["events"][0]["roll"]) for entry in entries)
    assert set(sums) == {2, 7}
    assert sums[2] == pytest.approx(200, abs=40)


@pytest.mark.parametrize("setup", [ADDITION | {"first": None}, EUCLID | {"chooser": 0}])
def test_computers_play_to_the_end_by_themselves(setup):
    sitting = Sitting({**setup, "seats": ["careful", "random"]})
    while sitting.table.computer_is_due:
        sitting.add(computer_entry(sitting.table, sitting.chance))
        question = sitting.view.get("question")
        assert not question or question["number"] == sum(sitting.view["roll"])
    assert sitting.act()["phase"] == "finished"
    record = sitting.table.to_record()
    assert load(record).winners == sitting.view["winners"] != []
    assert list(all_moves(record))[-1] == sitting.view["last"]


def test_a_seat_handed_to_the_computer_is_no_longer_the_childs():
    sitting = Sitting(ADDITION)
    sitting.add(seat_entry(0, sitter="greedy", name="Cy"))
    assert sitting.table.computer_is_due
    assert sitting.table.to_record()["players"] == ["Cy", "Ben"]
    with pytest.raises(NotYoursError):
        sitting.act(SEVEN, held=[0])


def test_a_marked_difference_is_told_apart_from_a_wrong_one():
    sitting = Sitting(EUCLID, *marks(84, 36, 48))
    verdicts = [
        sitting.act(answer)["feedback"]["verdict"]
        for answer in (subtract(84, 48, 36), subtract(36, 48, 22), subtract(48, 36, 13, 12))
    ]
    assert verdicts == ["marked", "wrong", "right"]
    assert sitting.attempts == [(84, "−", 48, 36, True), (48, "−", 36, 22, False)]
    assert sitting.table.to_record()["events"][-1] == {"mark": 12, "from": [48, 36]}


def test_a_stuck_child_is_shown_a_pair_and_never_its_answer():
    sitting = Sitting(EUCLID, *marks(84, 36, 48))
    steps = [sitting.act({"help": True})["help"] for _ in range(4)]
    assert [step["numbers"] for step in steps] == [[48, 36]] * 4


def test_no_more_moves_is_the_childs_claim_and_is_checked():
    claim = {"answer": {"no_more": True}}
    sitting = Sitting(EUCLID, *marks(30, 20))
    assert sitting.act(claim)["feedback"]["verdict"] == "has_move"
    view = sitting.act(*marks(10))
    assert (view["over"], view["phase"], view["actor"]) == (True, "subtract", 1)
    assert sitting.act(claim)["phase"] == "finished"


def test_the_rest_is_played_only_after_twelve_marks():
    sitting = Sitting(EUCLID, *marks(100, 1, *range(99, 90, -1)))
    with pytest.raises(RuleError, match="cannot be done now"):
        sitting.act({"finish": True})
    view = sitting.act(*marks(90), {"finish": True})
    assert (len(view["marked"]), view["winners"], view["phase"]) == (100, [1], "finished")


def test_the_youngest_chooses_and_then_the_loser():
    sitting = Sitting({**EUCLID, "chooser": "youngest"})
    assert sitting.view["phase"] == "choose"
    assert sitting.act({"first": 1}, *marks(50, 100))["winners"] == [0]
    assert sitting.table.to_record()["first"] == 1
    again = Table.open(sitting.table.rematch(Random(1)))
    assert (again.phase, again.actor, again.game.marks) == ("choose", 1, ())


def test_each_child_predicts_after_the_second_mark():
    sitting = Sitting({**EUCLID, "options": {"predict": True}}, *marks(40, 12))
    assert (sitting.view["phase"], sitting.view["actor"]) == ("predict", 0)
    view = sitting.act({"predict": 9}, {"predict": 10})
    assert (view["phase"], view["predictions"]) == ("subtract", [9, 10])


@pytest.mark.parametrize(
    "action",
    [
        None,
        {},
        {"answer": "7"},
        {"answer": True},
        {"answer": {"square": [2, 0]}},
        {"answer": {"square": [0, 0], "near": 3}},
        {"help": False},
        {"stop": 1},
        {"options": {"loaded_dice": True}},
        {"options": {"real_dice": 1}},
        {"options": {"help": ["ask"]}},
        {"first": 0},
        {"roll": None},
        {"help": True, "undo": True},
    ],
)
def test_an_unreadable_or_untimely_action_is_refused(action):
    with pytest.raises(RuleError) as refused:
        Sitting(ADDITION, SEVEN, action)
    assert str(refused.value)
    assert not isinstance(refused.value, NotYoursError)
