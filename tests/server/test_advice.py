import pytest

from tests.support.server import running_server

PLAIN = {
    "format": 1,
    "game": "squares",
    "kind": "plain",
    "board": [[None, None], [None, None]],
    "players": ["Ada", "Ben"],
    "first": 0,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("advice")) as server:
        yield server


def start(server, **changes):
    with server.client() as client:
        made = client.post("/api/games", json=PLAIN | changes).json()
    return f"/api/games/{made['id']}", server.client(made["token"])


def test_advice_is_a_move_that_can_be_made_with_its_reason_in_the_askers_language(server):
    path, client = start(server)
    with client:
        advice = client.get(f"{path}/advice").json()
        spanish = client.get(f"{path}/advice", headers={"Accept-Language": "es"}).json()
        view = client.post(f"{path}/actions", json={"seq": 0, "action": advice["action"]}).json()
    assert advice["exact"] and "gives nothing away" in advice["why"]
    assert spanish == advice | {"why": spanish["why"]} and "no regala nada" in spanish["why"]
    assert view["sides"][advice["side"]] == 0


def test_advice_is_only_for_the_seat_whose_turn_it_is(server):
    path, client = start(server, seats=["here", "open"], first=1)
    with client, server.client() as stranger:
        assert client.get(f"{path}/advice").json()["error"] == "table.not_your_turn"
        assert stranger.get(f"{path}/advice").status_code == 401


def test_a_stopped_game_has_no_advice(server):
    path, client = start(server)
    with client:
        client.post(f"{path}/actions", json={"seq": 0, "action": {"stop": True}})
        assert client.get(f"{path}/advice").json()["error"] == "rule.game_over"
