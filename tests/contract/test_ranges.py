from itertools import product

from tests.support.hosts import Game, refusal
from tests.support.sheets import read_pdf

TABLES = {"kind": "multiplication", "up_to": 12}


def begin(host, made, **changes):
    game = {name: made[name] for name in ("kind", "dice", "board", "range")}
    return Game.begin(host, {"game": "squares", "players": ["A", "B"], **game}, **changes)


def test_every_offered_range_gives_a_board_with_no_fact_left_out(host):
    kinds = host.call("list_kinds")["kinds"]
    offered = [(kind["name"], each["up_to"]) for kind in kinds for each in kind["ranges"]]
    assert len(offered) == 10
    for kind, up_to in offered:
        made = host.call("new_board", kind=kind, up_to=up_to)
        assert (made["facts_left_out"], made["left_out"], made["lucky_dice"]) == ([], None, True)


def test_rematches_go_through_a_round_and_so_does_the_next_order(host):
    game, asked = begin(host, host.call("new_board", **TABLES)), set()
    seed = game.begun["range"]["seed"]
    while game.begun["range"]["seed"] == seed:
        record = game.call("game_record")
        assert "range" not in record
        asked |= {frozenset(roll) for roll in product(*record["dice"])}
        ordered = host.call("new_board", **TABLES, after=game.begun["range"])
        game.act({"stop": True})
        game = Game(host, game.call("rematch"))
        assert game.begun["range"] == ordered["range"]
    assert asked == {frozenset(pair) for pair in product(range(2, 13), repeat=2)}


def test_a_range_that_does_not_suit_its_order_or_its_game_is_refused(host):
    made = host.call("new_board", **TABLES)
    other = {**made["range"], "kind": "addition"}
    assert refusal(begin, host, made, range=other).why == ("invalid", "range.other_kind")
    assert refusal(begin, host, made, board=made["board"][:2]).why[1] == "range.too_small"
    assert refusal(host.call, "new_board", **TABLES, dice=[6, 6]).why[1] == "range.own_spinners"
    assert refusal(host.call, "new_board", **TABLES, after=[1]).why[1] == "range.unreadable"


def test_a_link_keeps_its_range(host):
    fragment = host.call("share_link", kind="division", up_to=12, tables=[6, 8])["fragment"]
    assert "&upto=12&tables=6.8&" in fragment
    linked = host.call("open_link", link=fragment)
    assert linked["range"] == {"kind": "division", "up_to": 12, "tables": [6, 8]}
    assert {cell[-2:] for row in linked["board"]["board"] for cell in row} == {"÷6", "÷8"}


def test_a_sheet_names_its_range(host):
    pdf = host.call("sheet_pdf", sheet="multiplication", tables=[7])
    assert "The 7 times table" in read_pdf(pdf)[0].text


def test_a_classic_board_says_which_facts_it_leaves_out(host):
    made = host.call("review_board", kind="subtraction", dice=[2, 3], board=[[1, 0]])
    assert made["facts_left_out"] == [[1, 3]]
    assert made["left_out"] == "The dice can ask 1 fact that has no square here: 3−1."
