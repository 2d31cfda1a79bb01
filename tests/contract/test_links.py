"""Links, on every host. The written ones here were handed out, so they must always open."""

import pytest

from tests.support.hosts import Game, refusal

BOARD = {"format": 1, "kind": "addition", "dice": [6, 6], "board": [[7, 8], [5, 7]]}
BOARD_LINK = "#/open?v=1&board=DNKJ-2VVL-M&c=fb3fdea5"
SWITCHED_LINK = "#/open?v=1&board=DNKJ-2VVL-M&real=1&lucky=0&computer=careful&c=7b7dd0eb"
DEAL_LINK = (
    "#/open?v=1&kind=multiplication&rows=4&columns=6&dice"
    "=2.5.10x10&method=classic&lucky=1&c=74a72abb"
)
EUCLID_LINK = "#/open?v=1&kind=euclid&top=30&predict=1&c=f81db551"
DEAL = {"kind": "multiplication", "rows": 4, "columns": 6, "dice": [[2, 5, 10], 10]}


@pytest.mark.parametrize(
    ("game", "fragment"),
    [
        ({"board": BOARD, "computer": None}, BOARD_LINK),
        (
            {"board": BOARD, "real_dice": True, "lucky_dice": False, "computer": "careful"},
            SWITCHED_LINK,
        ),
        (DEAL | {"top": None, "method": "classic", "lucky_dice": True}, DEAL_LINK),
        ({"kind": "euclid", "top": 30, "predict": True}, EUCLID_LINK),
    ],
)
def test_a_host_that_nobody_else_can_reach_writes_a_link_but_gives_no_address(host, game, fragment):
    shared = host.call("share_link", **game)
    assert shared == {"fragment": fragment, "reach": "nowhere", "url": None, "qr": None}


def test_a_link_to_a_board_opens_it_with_its_switches(host):
    opened = host.call("open_link", link=f"https://example.org/maths/{SWITCHED_LINK}")
    options = {"real_dice": True, "lucky_dice": False}
    assert opened == {"game": "squares", "board": BOARD, "options": options, "computer": "careful"}
    game = Game.begin(host, opened["board"], game="squares", players=["A", "B"], options=options)
    assert game.view()["board"] == BOARD["board"]


def test_a_link_stands_wherever_a_code_does_and_a_code_for_a_link(host):
    described = host.call("open_board_code", code=BOARD_LINK)
    assert described["board"] == BOARD["board"]
    assert host.call("open_link", link=described["code"]) == host.call("open_link", link=BOARD_LINK)
    assert refusal(host.call, "open_board_code", code=EUCLID_LINK).error == "link.no_board"


def test_a_link_to_a_set_up_deals_afresh(host):
    first, second = (host.call("open_link", link=DEAL_LINK) for _ in range(2))
    board = first["board"]
    assert board != second["board"]
    assert (board["kind"], board["dice"]) == (DEAL["kind"], DEAL["dice"])
    assert [len(row) for row in board["board"]] == [6] * 4
    assert first["options"] == {"real_dice": False, "lucky_dice": True}


def test_a_link_to_euclids_game_has_its_top(host):
    opened = host.call("open_link", link=EUCLID_LINK)
    assert opened == {"game": "euclid", "top": 30, "options": {"predict": True}, "computer": None}


def test_a_cut_link_is_refused(host):
    assert refusal(host.call, "open_link", link=DEAL_LINK[:-1]).why == ("invalid", "link.broken")


@pytest.mark.parametrize(
    ("game", "error"),
    [
        ({}, "link.empty"),
        ({"kind": "addition", "players": ["Ada"]}, "server.unreadable"),
        ({"kind": "Ada"}, "rule.unknown_kind"),
        ({"kind": "addition", "computer": "expert"}, "rule.one_of"),
        ({"kind": "addition", "dice": "Ada"}, "rule.dice.unreadable"),
        ({"kind": "addition", "rows": 21}, "rule.range"),
        ({"kind": "euclid", "top": 5}, "rule.range"),
        ({"kind": "euclid", "dice": [6]}, "link.misplaced"),
        ({"kind": "addition", "board": BOARD}, "link.misplaced"),
    ],
)
def test_no_link_is_made_that_holds_a_name_or_would_not_open(host, game, error):
    assert refusal(host.call, "share_link", **game).why == ("invalid", error)


def test_a_link_keeps_paper_rules_and_is_no_longer_without_them(host):
    paper = host.call("share_link", kind="multiplication", up_to=10, paper_rules=True)["fragment"]
    options = host.call("open_link", link=paper)["options"]
    assert options == {"real_dice": False, "lucky_dice": False, "lucky_when_needed": False}
    assert "paper" not in host.call("share_link", kind="addition", paper_rules=False)["fragment"]
