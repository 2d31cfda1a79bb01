"""The database as the event loop uses it: each piece of work is a transaction on another thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import TypeVar

from squaredpaper.store.database import Database
from squaredpaper.store.engines import CONNECTIONS
from squaredpaper.store.transaction import Transaction

T = TypeVar("T")
Work = Callable[[Transaction], T]


class Storage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(CONNECTIONS // 2, "read")
        self._writers = ThreadPoolExecutor(1 if database.file else CONNECTIONS // 2, "write")

    async def read(self, work: Work[T]) -> T:
        return await _run(self._readers, self.database.reading, work)

    async def write(self, work: Work[T]) -> T:
        return await _run(self._writers, self.database.writing, work)

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown()
        self.database.close()


async def _run(
    threads: ThreadPoolExecutor,
    begin: Callable[[], AbstractContextManager[Transaction]],
    work: Work[T],
) -> T:
    def run() -> T:
        with begin() as transaction:
            return work(transaction)

    return await asyncio.get_running_loop().run_in_executor(threads, run)
