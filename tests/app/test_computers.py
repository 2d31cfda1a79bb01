from random import Random

import pytest

from squaredpaper.app.local import LocalHost
from squaredpaper.app.memory import MemoryStore
from tests.support.hosts import Game
from tests.support.players import PLAIN, SQUARES


@pytest.fixture
def host():
    return LocalHost(MemoryStore(), Random(1))


def test_the_computer_rolls_briskly_and_stays_longer_on_its_sum(host):
    game = Game.begin(host, SQUARES, seats=["greedy", "here"])
    assert game.call("computer_turn") == {"seq": 0, "pause": 0.2}
    assert game.call("play_computer", seq=0)["roll"]
    assert game.call("computer_turn") == {"seq": 1, "pause": 0.7}


def test_a_child_has_time_to_take_a_move_back_and_the_planned_reply_is_then_dropped(host):
    game = Game.begin(host, PLAIN, seats=["here", "greedy"])
    assert game.call("computer_turn") is None
    game.act({"draw": [0, 0, "top"]})
    assert game.call("computer_turn") == {"seq": 1, "pause": 2}
    view = game.act({"undo": True}, {"draw": [0, 0, "left"]})
    assert game.call("play_computer", seq=1) == view
