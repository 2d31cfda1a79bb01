from tests.support.hosts import Game
from tests.support.players import PLAIN


def test_hurrying_the_computer_on_a_childs_turn_changes_nothing(host):
    game = Game.begin(host, PLAIN, seats=["here", "greedy"])
    assert game.call("play_computer", seq=0) == game.view()
