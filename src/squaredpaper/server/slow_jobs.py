"""Work that takes long, such as a PDF or a search: off the event loop, and under a limit."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from squaredpaper.server.refusals import HttpError
from squaredpaper.server.throttle import Throttle

T = TypeVar("T")

_AT_ONCE = 2
MOST_WAITING = 64


class SlowJobs:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_AT_ONCE, "slow")
        self._waiting = 0
        self._seconds = Throttle("server.too_busy", burst=120, rate=0.5)

    async def run(self, address: str | None, work: Callable[[], T]) -> T:
        """An address pays in the seconds that its work took. None is never throttled."""
        if address:
            self._seconds.check(address)
        if self._waiting >= MOST_WAITING:
            raise HttpError(429, "server.too_busy")
        took = 0.0

        def timed() -> T:
            nonlocal took
            start = time.thread_time()
            try:
                return work()
            finally:
                took = time.thread_time() - start

        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, timed)
        finally:
            self._waiting -= 1
            if address:
                self._seconds.charge(address, took)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
