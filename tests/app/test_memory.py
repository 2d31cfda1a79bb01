from random import Random

import pytest

from squaredpaper.app.local import LocalHost
from squaredpaper.app.memory import MemoryStore
from tests.support.hosts import Game, through_json
from tests.support.players import EUCLID


def tab():
    return LocalHost(MemoryStore(clock=lambda: 0), Random(1))


def pass_on(source, target):
    for game_id, stored in through_json(source.store.take_changes()).items():
        target.store.load(game_id, stored)


def test_each_change_is_handed_over_once_and_reading_changes_nothing():
    host = tab()
    played, idle, deleted = (Game.begin(host, EUCLID) for _ in range(3))
    begun = host.store.take_changes()
    played.act({"mark": 5})
    idle.view()
    host.call("delete_game", id=deleted.id)
    changes = host.store.take_changes()
    assert changes.keys() == {played.id, deleted.id} and changes[deleted.id] is None
    assert (len(begun[played.id]["log"]), len(changes[played.id]["log"])) == (0, 1)
    assert host.store.take_changes() == {}


def test_what_another_tab_has_stored_replaces_what_this_one_remembers():
    one, other = tab(), tab()
    here = Game.begin(one, EUCLID)
    there = Game(other, here.begun)
    pass_on(one, other)
    here.act({"mark": 5})
    there.act({"mark": 7})
    pass_on(other, one)
    assert here.view()["marked"] == [7] and one.store.take_changes() == {}
    other.call("delete_game", id=here.id)
    pass_on(other, one)
    assert one.call("list_games") == {"games": []}


def test_a_change_that_fails_leaves_no_trace():
    host = tab()
    game = Game.begin(host, EUCLID)
    host.store.take_changes()
    with pytest.raises(ZeroDivisionError), host.store.transaction():
        game.act({"mark": 5})
        raise ZeroDivisionError
    assert (game.view(), host.store.take_changes()) == (game.begun["view"], {})


def test_with_a_clock_that_stands_still_the_shelf_is_in_the_order_of_play():
    host = tab()
    games = [Game.begin(host, EUCLID) for _ in range(3)]
    games[1].act({"mark": 5})
    listed = [game["id"] for game in host.call("list_games")["games"]]
    assert listed == [games[index].id for index in (1, 2, 0)]
