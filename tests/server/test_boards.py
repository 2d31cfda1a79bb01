import subprocess
import sys
from collections import Counter

import pytest

from squaredpaper.design.codes import board_from_code
from squaredpaper.rules.board import read_board
from squaredpaper.rules.kinds import KINDS
from tests.support.command import SAMPLES

SMALL = {"kind": "addition", "board": [[7, 6], [8, 7]]}


def answer(client, path, body):
    response = client.post(f"/api/boards{path}", json=body, timeout=300)
    assert response.status_code == 200, response.text
    return response.json()


def test_every_offered_choice_gives_a_board_that_its_code_opens_again(client):
    kinds = client.get("/api/kinds").json()["kinds"]
    assert [kind["name"] for kind in kinds] == list(KINDS)
    for kind in kinds:
        for choice in kind["choices"]:
            order = {"kind": kind["name"], "dice": choice["dice"], "top": choice["top"]}
            made = answer(client, "", {**order, "rows": 3, "columns": 4})
            assert (made["dice"], made["lucky_dice"]) == (choice["dice"], choice["lucky_dice"])
            assert read_board(made) == board_from_code(made["code"])
            assert answer(client, "/open", {"code": made["code"]}) == {**made, "method": None}


def test_labels_and_warnings_follow_the_language(client):
    spanish = {"Accept-Language": "es-MX"}
    kinds = client.get("/api/kinds", headers=spanish).json()["kinds"]
    assert kinds[0]["choices"][0]["label"] == "Hasta 6 + 6"
    lopsided = {"kind": "addition", "board": [[2, 2, 2]]}
    reviewed = client.post("/api/boards/review", json=lopsided, headers=spanish).json()
    assert reviewed["warnings"] == ["El 2 tiene 3 cuadros, pero por su probabilidad le tocan 0."]


def test_the_method_given_back_is_the_one_really_used(client):
    order = {"kind": "addition", "seed": 1}
    assert answer(client, "", order)["method"] == "quick"
    assert answer(client, "", {**order, "method": "classic"})["method"] == "classic"
    assert answer(client, "", {**order, "dice": [[3, 9], 7]})["method"] == "classic"
    assert answer(client, "", order) == answer(client, "", order)


def test_with_lucky_dice_a_game_takes_one_roll_a_side(client):
    order = {"kind": "multiplication", "dice": [12, 12]}
    assert answer(client, "", {**order, "lucky_dice": True})["time"]["rolls"] == 60
    assert answer(client, "", order)["time"]["rolls"] > 120


def test_making_a_board_never_loads_the_compiler():
    script = (
        "import sys; from squaredpaper.server.routes.boards import BoardOrder, make;"
        "[make(BoardOrder(kind='addition', rows=rows), 'en') for rows in (5, 13)];"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("method", ["classic", "quick"])
def test_rearranging_keeps_the_cells_and_shortens_a_badly_laid_out_board(client, method):
    rows = [[2, 3, 4, 12], [11, 7, 7, 10], [3, 6, 8, 11], [12, 5, 9, 2]]
    before = answer(client, "/review", {"kind": "addition", "board": rows})
    after = answer(client, "/arrange", {**before, "method": method, "seed": 1})
    assert Counter(read_board(after).cells) == Counter(read_board(before).cells)
    assert after["time"]["rolls"] < before["time"]["rolls"]


def test_a_review_tidies_a_typed_division_and_counts_it_as_its_answer(client):
    reviewed = answer(client, "/review", {"kind": "division", "board": [["24 / 6", "8:2"]]})
    assert (reviewed["board"], reviewed["values"]) == ([["24÷6", "8÷2"]], [[4, 4]])
    assert {"number": 4, "ways": 1, "squares": 2} in reviewed["odds"]["numbers"]


def test_a_file_of_bare_numbers_takes_the_kind_and_dice_of_the_query(client):
    data = (SAMPLES / "boards" / "thirteen.csv").read_bytes()
    refused = client.post("/api/boards/read?kind=addition", content=data)
    assert refused.status_code == 422
    assert "no roll matches 13" in refused.json()["message"]
    opened = client.post("/api/boards/read?kind=addition&dice=[10,10]", content=data)
    assert opened.json()["dice"] == [10, 10]


def test_the_best_size_is_the_largest_that_fits_the_minutes(client):
    times = answer(client, "/times", {"kind": "addition", "minutes": 15})
    minutes = {size["size"]: size["minutes"] for size in times["sizes"]}
    assert list(minutes) == list(range(3, 11))
    assert minutes[times["best"]] <= 15 < minutes[times["best"] + 1]
    assert answer(client, "/times", {"kind": "addition"})["best"] is None


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("", {"kind": "chess"}, "not a kind of Squares"),
        ("", {"kind": "addition", "rows": 21}, "rows must be a whole number from 1 to 20"),
        ("", {"kind": "addition", "dice": [6]}, "played with 2 dice"),
        ("", {"kind": "primes", "top": [5]}, "largest number must be"),
        ("", {"kind": "addition", "method": "best"}, "method"),
        ("/open", {"code": "CCCC-CCCC"}, "slip"),
        ("/open", {"code": "C" * 4001}, "at most 4000"),
        ("/review", {**SMALL, "board": [[7, 13]]}, "row 1, column 2: no roll matches 13"),
        ("/review", {**SMALL, "format": 2}, "newer"),
        ("/arrange", {**SMALL, "board": None}, "list of rows"),
        ("/read?dice=[", {}, "JSON"),
        ("/times", {"kind": "primes", "top": 10**9}, "largest number must be"),
        ("/times", {"kind": "addition", "minutes": -1}, "minutes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_refused_with_its_cause(client, path, body, cause):
    response = client.post(f"/api/boards{path}", json=body)
    assert response.status_code == 422
    assert cause in response.json()["message"]
