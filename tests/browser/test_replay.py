import json

from playwright.sync_api import expect

from tests.support.child import ADDITION, Child, game_link
from tests.support.pages import assert_accessible

SEVEN = {"roll": [3, 4]}


def open_file(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a saved game").click()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    chooser.value.set_files(file)


def test_a_saved_game_keeps_its_place_and_can_be_played_on(open_page):
    page = open_page("/replay", "phone")
    record = {"format": 1, "game": "euclid", "players": ["Ada", "Ben"], "top": 20}
    marks = [{"mark": 15}, {"mark": 6}, {"mark": 9}]
    open_file(page, json.dumps({**record, "events": marks}))
    status = page.get_by_role("status")
    expect(status).to_contain_text("Move 0 of 3")
    page.get_by_role("slider").fill("2")
    open_file(page, "not a game")
    expect(page.get_by_role("alert")).to_contain_text("JSON")
    assert_accessible(page)
    page.reload()
    expect(status).to_contain_text("Move 2 of 3")
    page.get_by_role("button", name="Play on from the end").click()
    assert [event["mark"] for event in Child(page).fetch("record")["events"]] == [15, 6, 9]
    page.go_back()
    page.get_by_role("button", name="Next").click()
    expect(status).to_contain_text("Move 3 of 3")


def test_a_finished_game_is_picked_from_the_list(open_page, server):
    game_link(server, ADDITION, SEVEN, {"draw": [0, 0, "top"]}, {"stop": True})
    page = open_page("/replay")
    game = page.get_by_role("link", name="Addition: Ada and Ben")
    game.click()
    page.get_by_role("button", name="Next").click()
    page.reload()
    expect(page.locator(".equation")).to_have_text("3 + 4 = 7")
    expect(page.get_by_role("status")).to_contain_text("Ada drew the top side")
    page.go_back()
    expect(game).to_be_visible()
