import pytest

from squaredpaper.design.codes import board_from_code

EUCLID, DICE = "/api/explore/euclid", "/api/explore/dice"
GAME = {"game": "squares", "kind": "addition", "board": [[7, 8]], "players": ["Ada", "Ben"]}


@pytest.fixture
def client(either_server):
    with either_server.client() as client:
        yield client


def rolls_of(client, game, token=None):
    headers = {"Authorization": f"Bearer {token or game['token']}"}
    return client.get(f"/api/games/{game['id']}/rolls", headers=headers)


def play(client, game, *actions):
    headers = {"Authorization": f"Bearer {game['token']}"}
    for seq, action in enumerate(actions, start=game["view"]["seq"]):
        body = {"seq": seq, "action": action}
        client.post(
            f"/api/games/{game['id']}/actions", json=body, headers=headers
        ).raise_for_status()


def rolled(response):
    return {
        bar["number"]: bar["rolled"] for bar in response.json()["tally"]["bars"] if bar["rolled"]
    }


def test_a_puzzle_and_a_challenge_come_without_their_answers(client):
    assert set(client.post(f"{EUCLID}/puzzle", json={}).json()) == {"a", "b", "top"}
    assert set(client.get(f"{EUCLID}/challenge").json()) == {"first", "top"}


def test_a_bad_pair_is_explained_in_the_childs_language(client):
    refused = client.get(f"{EUCLID}/opening?a=7&b=7", headers={"Accept-Language": "es"})
    assert (refused.status_code, refused.json()["error"]) == (422, "euclid.pair.equal")
    assert refused.json()["message"].startswith("Los dos números son 7.")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        (f"{EUCLID}/opening?a=1&b=2&top=1000000000", None),
        (f"{EUCLID}/opening?a=one&b=2", None),
        (f"{EUCLID}/explanation?a=1&b=1000000000", None),
        (f"{EUCLID}/reply?first=0", None),
        (f"{EUCLID}/charts", {"openings": [{"a": 1, "b": 2}] * 101}),
        (f"{DICE}/plain", None),
        (f"{DICE}/addition/rolls", {"times": 10_001}),
        (f"{DICE}/addition/rolls", {"times": 0}),
        (f"{DICE}/addition/rolls", {"times": 1, "before": {"7": -1}}),
        (f"{DICE}/addition/rolls", {"times": 1, "before": {"7": 10**400}}),
        (f"{DICE}/addition/board", {"placed": [12]}),
    ],
)
def test_what_is_past_a_limit_or_unreadable_is_refused(client, path, body):
    refused = client.post(path, json=body) if body else client.get(path)
    assert (refused.status_code, set(refused.json())) == (422, {"error", "message"})


def test_the_childs_board_comes_with_a_code_that_holds_it(client):
    built = client.post(f"{DICE}/multiplication/board", json={"placed": [24]}).json()
    assert built["board"][4][4] == 6
    assert board_from_code(built["code"]).to_file()["board"] == built["board"]


def test_a_games_rolls_need_its_token_and_leave_out_who_starts(client):
    game, other = (
        client.post("/api/games", json=GAME | {"options": {"real_dice": True}}).json() for _ in "ab"
    )
    play(client, game, {"roll": [6]}, {"roll": [2]}, {"roll": [3, 4]})
    assert rolled(rolls_of(client, game)) == {7: 1}
    assert rolls_of(client, game, other["token"]).status_code == 403
    assert client.get(f"/api/games/{game['id']}/rolls").status_code == 401


def test_rolls_from_a_record_are_left_out_because_they_may_have_been_lucky(client):
    events = [{"roll": [6]}, {"roll": [2]}, {"roll": [1, 1]}, {"pass": True}]
    record = GAME | {"events": events, "options": {"real_dice": True}}
    game = client.post("/api/imports", json=record).json()
    play(client, game, {"roll": [4, 4]})
    assert rolled(rolls_of(client, game)) == {8: 1}


def test_euclids_game_has_no_rolls(client):
    game = client.post("/api/games", json={"game": "euclid", "players": ["Ada", "Ben"]}).json()
    assert rolls_of(client, game).json()["error"] == "dice.mine.no_dice"
