import json

import pytest

from squaredpaper.design.codes import code_of
from squaredpaper.rules.board import read_board
from tests.support.command import SAMPLES
from tests.support.sheets import board_on, read_pdf

FILE = {"kind": "multiplication", "dice": [[6, 7], 10], "board": [[42, 70], [6, 63]]}


def pages_of(response):
    assert response.headers["content-type"] == "application/pdf", response.text
    return read_pdf(response.content)


def test_one_link_gives_the_classic_boards_in_the_browsers_paper_and_language(client):
    response = client.get("/api/sheets?sheet=classic", headers={"Accept-Language": "es-MX"})
    assert response.headers["content-disposition"] == 'inline; filename="classic.pdf"'
    pages = pages_of(response)
    assert [page.size[0] for page in pages] == [215.9] * 8
    assert pages[0].text.startswith("Cómo jugar")


def test_a_link_carries_the_choices(client):
    choices = {"sheet": "subtraction", "size": 3, "columns": 4, "dice": "[12,12]", "copies": 2}
    boards = [board_on(page) for page in pages_of(client.get("/api/sheets", params=choices))]
    assert [(len(b.cells), b.grid.rows, len(b.dice[0])) for b in boards] == [(12, 3, 12)] * 2


@pytest.mark.parametrize("body", [{"board": FILE}, {"code": code_of(read_board(FILE))}])
def test_a_board_comes_as_a_file_or_a_code(client, body):
    (page,) = pages_of(client.post("/api/sheets", json=body | {"names": ["Łukasz"]}))
    assert board_on(page) == read_board(FILE)
    assert "Łukasz" in page.text


def test_a_record_prints_as_it_ended(client):
    record = json.loads((SAMPLES / "games/euclid-40-12.json").read_bytes())
    (page,) = pages_of(client.post("/api/sheets", json={"sheet": "game", "record": record}))
    assert "wins!" in page.text


def test_a_preview_is_one_copy_and_warns_of_missing_letters(client):
    body = {"sheet": "addition", "copies": 200, "odds": True, "title": "\ue123"}
    shown = client.post("/api/sheets/preview", json=body).json()
    assert [picture[:4] for picture in shown["pictures"]] == ["<svg"] * 2
    assert "U+E123" in shown["warning"]


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"sheet": "a\r\nX-Header: b"}, "sheet.refusal.one_of"),
        ({"copies": 10**30}, "rule.range"),
        ({"size": 21}, "rule.range"),
        ({"columns": 0}, "rule.range"),
        ({"size": "big"}, "server.unreadable"),
        ({"dice": {"a": 1}}, "rule.dice.unreadable"),
        ({"board": FILE, "code": "ABCD"}, "sheet.refusal.two_boards"),
        ({"board": []}, "rule.record.not_an_object"),
        ({"record": {}}, "rule.record.missing"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, body, error):
    for path in ("/api/sheets", "/api/sheets/preview"):
        response = client.post(path, json=body)
        assert (response.status_code, response.json()["error"]) == (422, error)


@pytest.mark.parametrize("query", ["?dice=[", "?code=ABCD-EF", "/picture?sheet=game&language=en"])
def test_a_bad_link_is_refused(client, query):
    assert client.get(f"/api/sheets{query}").status_code == 422
