import asyncio
import threading

import pytest

from squaredpaper.server.refusals import HttpError
from squaredpaper.server.slow_jobs import MOST_WAITING, SlowJobs
from squaredpaper.server.throttle import Throttle


def test_an_allowance_runs_out_for_one_address_only_and_grows_back():
    now = [0]
    throttle = Throttle("server.too_busy", burst=3, rate=0.5, clock=lambda: now[0])
    for _ in range(3):
        throttle.take("a")
    with pytest.raises(HttpError):
        throttle.take("a")
    throttle.take("b")
    now[0] = 2
    throttle.take("a")
    with pytest.raises(HttpError):
        throttle.take("a")


def test_guesses_made_all_at_once_are_paid_for_afterwards():
    now = [0]
    throttle = Throttle("server.too_busy", burst=3, rate=1, clock=lambda: now[0])
    throttle.charge("a", 100)
    now[0] = 97
    with pytest.raises(HttpError):
        throttle.check("a")
    now[0] = 98
    throttle.check("a")


def test_slow_work_is_refused_once_too_much_is_waiting():
    async def overload():
        run_slow, release = SlowJobs(), threading.Event()
        jobs = [
            asyncio.create_task(run_slow.run(None, release.wait)) for _ in range(MOST_WAITING + 1)
        ]
        await asyncio.sleep(0)
        release.set()
        results = await asyncio.gather(*jobs, return_exceptions=True)
        return results, await run_slow.run(None, lambda: "done")

    (*done, turned_away), afterwards = asyncio.run(overload())
    assert (done, turned_away.status, afterwards) == ([True] * MOST_WAITING, 429, "done")
