import pytest
from playwright.sync_api import expect

from tests.support.child import Child
from tests.support.pages import assert_accessible

pytestmark = pytest.mark.long


def test_a_friend_is_invited_drops_out_plays_to_the_end_and_follows_the_rematch(open_page):
    host = open_page("/", "phone")
    host.get_by_role("button", name="Who is playing?").click()
    host.get_by_label("Played by").last.select_option(label="Another device")
    host.get_by_role("button", name="Done").click()
    host.get_by_role("button", name="Euclid's Game Age").click()
    code = host.locator(".join-code").inner_text()
    assert [len(group) for group in code.split()] == [3, 3, 4]
    assert_accessible(host)

    guest = open_page("/join", "phone")
    guest.get_by_label("Type the code").fill(code)
    guest.get_by_label("What is your name?").fill("Ben")
    guest.keyboard.press("Enter")
    star, ben = Child(host), Child(guest)
    expect(star.button("Ben")).to_be_visible()
    expect(star.button("Star")).to_be_focused()
    star.press("Star")
    expect(ben.prompt).to_have_text("It is Star's turn.")
    assert_accessible(guest)

    guest.context.set_offline(True)
    expect(guest.locator(".offline")).to_be_visible()
    star.tap(59)
    guest.context.set_offline(False)
    ben.waits_for_turn()
    ben.tap(29)
    star.play_euclid()
    expect(guest.get_by_role("heading", name="Ben wins!")).to_be_visible()
    ben.button("Play again").click()
    expect(star.prompt).to_have_text("Star chooses: who goes first?")
