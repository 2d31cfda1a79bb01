import subprocess
import sys


def test_making_a_board_never_loads_the_compiler():
    script = (
        "import sys; from squaredpaper.server.routes.boards import BoardOrder, make;"
        "[make(BoardOrder(kind='addition', rows=rows), 'en') for rows in (5, 13)];"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_quick_arrangement_is_searched_for(client):
    rows = [[2, 3, 4, 12], [11, 7, 7, 10], [3, 6, 8, 11], [12, 5, 9, 2]]
    before = client.post("/api/boards/review", json={"kind": "addition", "board": rows}).json()
    asked = {**before, "method": "quick", "seed": 1}
    after = client.post("/api/boards/arrange", json=asked, timeout=300).json()
    assert after["method"] == "quick" and after["time"]["rolls"] < before["time"]["rolls"]


def test_dice_in_a_query_must_be_json(client):
    assert client.post("/api/boards/read?dice=[", content=b"7").json()["error"] == "server.not_json"
