"""Named children on any host, and a way to play their games."""

from squaredpaper import choose, load
from squaredpaper.rules.arithmetic import Fact
from tests.support.hosts import Game

TABLES = {"kind": "multiplication", "up_to": 10}
SUMS = {"kind": "addition", "up_to": 10}
OWN_NUMBERS = {
    "format": 2,
    "game": "squares",
    "first": 0,
    "boards": [
        {"kind": "addition", "dice": [[2, 2], [3, 3]], "board": [[5, 5]]},
        {"kind": "multiplication", "dice": [[7, 7], [8, 8]], "board": [[56, 56]]},
    ],
}
"""The first player always rolls 2 + 3, and the second 7 × 8."""
_TIMES = {
    "game": "squares",
    "kind": "multiplication",
    "dice": [[7, 7], [8, 8]],
    "board": [[56, 56], [56, 56]],
    "first": 0,
}


def add_child(host, name, look, range=TABLES):
    children = host.call("put_child", name=name, look=look, range=range)["children"]
    return next(child for child in children if child["look"] == look)


def seven_eights(host, *children, utc_offset=0):
    """A game in which every roll is 7 × 8. None is a guest."""
    game = _TIMES | {"players": [child["name"] if child else "Guest" for child in children]}
    ids = [child and child["id"] for child in children]
    begun = host.call("begin_childrens_game", game=game, children=ids, utc_offset=utc_offset)
    return Game(host, begun)


def todays_game(host, *children):
    players = [child["name"] if child else "Guest" for child in children]
    ids = [child and child["id"] for child in children]
    return Game(host, host.call("begin_todays_game", players=players, children=ids, utc_offset=0))


def take_turn(game, *first, off_by=0):
    """Rolls, does `first`, answers and draws. The question must be a sum that is shown."""
    view = game.act({"roll": None})
    while not view["question"]:
        view = game.act({"roll": None})
    game.act(*first, {"answer": Fact(*view["question"]["fact"]).answer + off_by})
    return game.act(choose(load(game.call("game_record")), "greedy", seed=1))


def progress_of(host, child):
    return host.call("child_progress", id=child["id"], utc_offset=0)["subjects"][0]


def answers_of(host, child):
    (saved,) = host.call("export_child", id=child["id"])["children"]
    return saved["answers"]
