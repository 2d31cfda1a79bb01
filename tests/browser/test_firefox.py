import re

import pytest
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browsers import running_firefox
from tests.support.child import game_link
from tests.support.pages import HAS_SEEN

pytestmark = pytest.mark.long

PATIENCE = 60


@pytest.fixture
def firefox():
    with running_firefox() as driver:
        driver.implicitly_wait(PATIENCE)
        yield driver


def test_a_whole_game_is_played_in_firefox(firefox, server):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    wait = WebDriverWait(firefox, PATIENCE, poll_frequency=0.02)

    def outwait_double_tap():
        wait.until(lambda _: firefox.execute_script("return !document.querySelector('.shield')"))

    def act(click):
        before = find("main.game").get_attribute("data-seq")
        outwait_double_tap()
        click()
        wait.until(lambda _: find("main.game").get_attribute("data-seq") != before)

    def take_a_turn():
        a, _, b = find(".equation").text.split()[:3]
        number = int(a) + int(b)
        for square in firefox.find_elements(By.CSS_SELECTOR, "[role=grid] button"):
            if side := re.match(rf"{number},.* left: (\w+)", square.get_attribute("aria-label")):
                act(square.click)
                target = find(f".target.{side[1]}")
                return act(ActionChains(firefox, duration=0).click(target).perform)
        outwait_double_tap()
        find(".actions button").click()
        outwait_double_tap()
        for digit in str(number):
            firefox.find_element(By.XPATH, f"//dialog//button[.='{digit}']").click()
        return act(find("dialog .primary").click)

    firefox.get(server.url)
    firefox.execute_script(f"({HAS_SEEN})('squaredpaper.demonstrated')")
    find("[data-game=addition] .game-card").click()
    assert find(".prompt").text == "Who starts? Roll, Star!"

    board = {"game": "squares", "kind": "addition", "board": [[7, 6], [8, 7]], "options": {}}
    firefox.get("about:blank")
    firefox.get(server.url + game_link(server, board))
    while (phase := find("main.game").get_attribute("data-phase")) != "finished":
        take_a_turn() if phase == "answer" else act(find(".roll").click)
    scores = firefox.find_elements(By.CSS_SELECTOR, ".scoreboard b")
    assert sum(int(score.text) for score in scores) == 4
    assert re.search("wins!|share the win!", find(".result").text)
    assert firefox.execute_script("return scrollMaxX + scrollMaxY") == 0
