import re
from pathlib import Path
from random import Random

import pytest

from squaredpaper.app.local import LocalHost
from squaredpaper.app.memory import MemoryStore
from squaredpaper.rules.errors import RuleError
from tests.support.hosts import ROUTES, Game
from tests.support.players import EUCLID
from tools.browser_types import FOLDER

HOST = LocalHost(MemoryStore(), Random(1))
FOR_A_SEAT = list(HOST._for_a_seat(""))
OFFERED = [*HOST._for_anyone(), *FOR_A_SEAT]


def test_the_contract_suite_calls_all_that_is_offered_but_the_waiting_for_the_computer():
    assert set(OFFERED) - set(ROUTES) == {"computer_turn", "play_computer"}
    files = (Path(__file__).parents[1] / "contract").glob("test_*.py")
    suite = "".join(file.read_text("utf-8") for file in files)
    # `Game.begin` calls the one that is not named.
    assert {name for name in ROUTES if f'"{name}"' not in suite} == {"begin_game"}


def test_all_that_the_pages_ask_without_a_second_screen_is_offered_by_the_same_name():
    for_other_screens = re.compile(r"/(classes|rosters|codes|device|join|invite)\b")
    calls = re.findall(r'const (\w+) = call\(\s*"(.+?)"', (FOLDER / "host.js").read_text("utf-8"))
    asked = {
        re.sub("[A-Z]", r"_\g<0>", name).lower(): route.replace(" api/", " /")
        for name, route in calls
        if not for_other_screens.search(route)
    }
    assert "begin_game" in asked
    assert asked == {name: ROUTES.get(name) for name in asked if name in OFFERED}


@pytest.mark.parametrize("name", OFFERED)
def test_an_argument_of_the_wrong_name_is_a_refusal_and_cannot_replace_what_is_passed_in(name):
    call = Game.begin(HOST, EUCLID).call if name in FOR_A_SEAT else HOST.call
    with pytest.raises(RuleError):
        call(name, store=None, seated=None)


@pytest.mark.parametrize("name", ["join_game", "_for_anyone", ""])
def test_what_is_not_offered_is_not_found(name):
    with pytest.raises(RuleError) as refused:
        HOST.call(name)
    assert refused.value.cause == "not_found"
