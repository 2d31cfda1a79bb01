"""Several changes under one SQLite commit.

Waiting for the disk takes longer than the rest of a move, so the moves that arrive during one wait
share the next. Each stands or falls alone, and none is answered before the commit.
"""

import sqlite3
from collections.abc import Callable, Sequence
from typing import cast

from squaredpaper.store.database import Database
from squaredpaper.store.errors import explained
from squaredpaper.store.transaction import Transaction


def write_together(
    database: Database, works: Sequence[Callable[[Transaction], object]]
) -> list[object]:
    """For each piece of work, its result or its exception."""
    try:
        with database.writing() as whole:
            return [_attempt(whole, work) for work in works]
    except Exception as error:
        return [error] * len(works)


def _attempt(whole: Transaction, work: Callable[[Transaction], object]) -> object:
    driver = cast(sqlite3.Connection, whole.connection.connection.driver_connection)
    part = Transaction(whole.connection, whole.cache, writes=True)
    driver.execute("SAVEPOINT part")
    try:
        with explained():
            result = work(part)
    except Exception as error:
        if not driver.in_transaction:
            raise  # SQLite has dropped the whole transaction, as it may on a full disk.
        driver.execute("ROLLBACK TO part")
        driver.execute("RELEASE part")
        return error
    driver.execute("RELEASE part")
    whole.notices += part.notices
    whole.afterwards += part.afterwards
    whole.erases |= part.erases
    return result
