"""A game that never drags."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_front_page import more
from tests.support.child import ADDITION, Child, game_link
from tests.support.pages import assert_accessible, overflow
from tests.support.server import running_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its computers move only when they are hurried."""
    with running_server(tmp_path_factory.mktemp("server"), pace=1000) as running:
        yield running


def test_a_tap_hurries_the_computer_but_spares_the_moment_for_taking_back(open_page, server):
    setup = {**ADDITION, "seats": ["greedy", "here"], "options": {"lucky_dice": True}}
    child = Child(open_page(game_link(server, setup), "phone"))
    child.touch(0)
    child.waits_for_turn()
    child.press("Roll")
    child.answer()
    drawn = child.seq
    child.touch(3)
    child.page.wait_for_timeout(300)
    assert child.view()["seq"] == drawn
    assert overflow(child.page) == [0, 0]
    child.press("Faster")
    expect(child.button("Roll")).to_be_visible()


def test_a_child_chooses_to_work_out_the_computers_sums(open_page):
    page = open_page("/", "phone")
    page.get_by_role("button", name="Computer", exact=True).tap()
    page.locator(".who").tap()
    page.get_by_label("We do the computer's sums").check()
    page.get_by_role("button", name="Done").tap()
    page.locator(".game-card").first.tap()
    child = Child(page)
    while not (view := child.view())["computer_asks"]:
        expect(child.main).to_have_attribute("data-seq", str(view["seq"]))
        if view["actor"] == 1:
            child.press("Faster")
            expect(child.button("Roll").or_(child.button("Answer"))).to_be_visible()
        elif view["roll"]:
            child.answer()
        else:
            child.press("Roll")
    assert_accessible(page)
    number = child.worked_out()
    child.button("Answer").tap()
    child.type_number(number + 1)
    expect(child.prompt).to_contain_text(str(number + 1))
    child.button("Answer").tap()
    child.type_number(number)
    assert not child.view()["computer_asks"]


def test_luck_comes_when_needed_unless_paper_rules_are_chosen(open_page):
    page = open_page()
    page.locator(".game-card").first.click()
    assert Child(page).view()["options"]["lucky_when_needed"]
    page.goto("/")
    dialog = more(page, "Addition Squares")
    status = dialog.get_by_role("status")
    dialog.get_by_label("We have").select_option(label="5 minutes")
    expect(status).to_contain_text("About 5 min")
    dialog.get_by_label("Paper rules").check()
    expect(status).to_contain_text("About 4 min")
    dialog.get_by_label("We have").select_option(label="15 minutes")
    expect(dialog.get_by_label("Rows")).to_have_value("5")
    dialog.get_by_label("Lucky dice").check()
    expect(dialog.get_by_label("Rows")).to_have_value("6")
    dialog.get_by_label("Paper rules").check()
    dialog.get_by_role("button", name="Play").click()
    options = Child(page).view()["options"]
    assert not options["lucky_when_needed"] and not options["lucky_dice"]
    page.goto("/")
    dialog = more(page, "Multiplication Squares")
    dialog.get_by_label("Paper rules").check()
    dialog.get_by_label("We have").select_option(label="5 minutes")
    expect(dialog.get_by_role("status")).to_contain_text("No board fits in 5 minutes")


def test_a_fourth_player_is_told_before_euclids_game_which_can_open_short(open_page):
    page = open_page("/", "phone")
    page.locator(".who").tap()
    for _ in range(2):
        page.get_by_role("button", name="Add a player").tap()
    page.get_by_label("Name").last.fill("Dee")
    page.get_by_role("button", name="Done").tap()
    page.locator("[data-game=euclid] .game-card").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Dee will watch")
    page.get_by_role("dialog").get_by_role("button", name="Play").tap()
    child = Child(page)
    child.does(page.locator(".goes-first").first.tap)
    child.press("Short game")
    assert child.phase == "subtract" and len(child.view()["players"]) == 3
