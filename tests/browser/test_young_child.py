"""A child who taps roughly and cannot read."""

import pytest
from playwright.sync_api import expect

from tests.support.child import ADDITION, EUCLID, Child, game_link

SEVEN = {"roll": [3, 4]}
# So that a slow machine cannot part two taps, the shield's time is up only when the test says.
HOLD_THE_SHIELD = """() => {
    const [later, held] = [setTimeout, []];
    window.setTimeout = (call, ms, ...rest) =>
        ms === 400 ? void held.push(call) : later(call, ms, ...rest);
    window.timeIsUp = () => held.splice(0).forEach((call) => call());
}"""


@pytest.fixture
def sit(open_page, server):
    def sit(*actions, setup=ADDITION, screen="phone", **options):
        return Child(open_page(game_link(server, setup, *actions), screen, **options))

    return sit


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("screen", ["phone", "chromebook"])
def test_a_double_tap_is_one_tap_and_a_quick_tap_elsewhere_counts(sit, screen):
    every_sum = {**ADDITION, "board": [[2, 2]], "dice": [[1, 1], [1, 1]], "options": {}}
    child = sit(setup=every_sum, screen=screen)
    page = child.page
    tap = page.touchscreen.tap if child.has_touch else page.mouse.click
    page.evaluate(HOLD_THE_SHIELD)

    def double_tap(x, y):
        child.does(lambda: tap(x, y))
        tap(x + 3, y - 3)

    roll = child.button("Roll").bounding_box()
    double_tap(roll["x"] + roll["width"] / 3, roll["y"] + roll["height"] / 2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    double_tap(*child.point(0, y=0.25))
    double_tap(*middle_of(child.button("Draw the bottom side")))
    assert (child.phase, child.seq) == ("roll", 3)
    page.evaluate("timeIsUp()")
    child.press("Roll")
    page.evaluate("timeIsUp()")
    # The keypad appears under the finger, and its own keys may be pressed twice.
    for name in ("No square", "1"):
        point = middle_of(child.button(name))
        tap(*point)
        tap(*point)
    expect(page.locator("dialog .blank")).to_have_text("11")
    assert child.fetch("record")["events"][1:] == [{"draw": [0, 0, "bottom"]}, {"roll": [1, 1]}]


def test_a_double_tap_on_the_chart_does_not_let_its_number_go(sit):
    child = sit({"mark": 15}, {"mark": 9}, setup={**EUCLID, "first": 0})
    child.page.evaluate(HOLD_THE_SHIELD)
    for number in (15, 15, 9):
        child.page.touchscreen.tap(*child.point(number - 1))
    expect(child.page.locator(".equation")).to_have_text("15 − 9 = ?")
