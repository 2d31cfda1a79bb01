"""The least room that a game gets, in the language whose words are longest."""

import pytest

from tests.support.boards import classic
from tests.support.child import ADDITION, EUCLID, Child, game_link
from tests.support.pages import assert_accessible, overflow

pytestmark = pytest.mark.long

PHONES = {"upright": {"width": 360, "height": 560}, "on its side": {"width": 740, "height": 330}}


@pytest.fixture(params=PHONES)
def sit(request, open_page, server):
    def sit(setup, *actions):
        link = game_link(server, setup, *actions)
        return Child(open_page(link, "phone", viewport=PHONES[request.param], locale="es-MX"))

    return sit


def place_of_board(child):
    assert overflow(child.page) == [0, 0]
    return child.page.get_by_role("grid").bounding_box()


def test_the_board_holds_still_through_a_turn_with_real_dice(sit):
    child = sit(ADDITION, {"roll": [3, 4]})
    place = place_of_board(child)
    for step in (lambda: child.tap(1), lambda: child.tap(0), lambda: child.tap_side(0, "top")):
        step()
        assert place_of_board(child) == place
    assert_accessible(child.page)


def test_the_longest_equation_and_its_help_leave_the_board_still(sit):
    board = {**classic("multiplication", 2, [12, 12]).to_file(), "board": [[144, 6], [8, 12]]}
    child = sit({**ADDITION, **board}, {"roll": [12, 12]}, {"help": True})
    place = place_of_board(child)
    assert child.page.locator(".help-picture").bounding_box()["height"] > 100
    for step in (*[lambda: child.press("Más ayuda")] * 2, lambda: child.tap(0)):
        step()
        assert place_of_board(child) == place


def test_the_last_picture_of_help_stands_clear_of_its_words(sit):
    child = sit(ADDITION, {"roll": [3, 4]}, *[{"help": True}] * 3)
    picture, words = child.page.locator(".help-picture").bounding_box(), child.prompt.bounding_box()
    assert picture["x"] + picture["width"] <= words["x"]
    assert overflow(child.page) == [0, 0]


def test_the_chart_holds_still_late_in_euclids_game(sit):
    marks = (96, 6, 90, 84, 78, 72, 66, 60, 12, 18, 24, 30)
    child = sit(EUCLID, *({"mark": mark} for mark in marks))
    place = place_of_board(child)
    for number in (50, 96, 90):
        child.touch(number - 1)
        assert place_of_board(child) == place
    child.tap(5)
    assert place_of_board(child) == place
    assert_accessible(child.page)
