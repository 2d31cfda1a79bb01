"""What can go wrong with a database, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from squaredpaper.store.errors import StoreError

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: "store.full",
    sqlite3.SQLITE_IOERR: "store.cannot_write",
    sqlite3.SQLITE_READONLY: "store.cannot_write",
    sqlite3.SQLITE_CANTOPEN: "store.cannot_open",
    sqlite3.SQLITE_BUSY: "store.busy",
    sqlite3.SQLITE_CORRUPT: "store.damaged",
    sqlite3.SQLITE_NOTADB: "store.damaged",
}
_BY_SQLSTATE = {
    "53100": "store.full",
    "25006": "store.cannot_write",
    "42501": "store.cannot_write",
    "40P01": "store.busy",
    "55P03": "store.busy",
}


@contextmanager
def explained() -> Iterator[None]:
    """Turns the database's troubles into a StoreError. A mistake in our SQL is left as it is."""
    try:
        yield
    except PoolTimeoutError as error:
        raise StoreError("store.busy") from error
    except DBAPIError as error:
        if key := _cause(error):
            raise StoreError(key) from error
        raise
    except sqlite3.Error as error:
        if key := _sqlite_cause(error):
            raise StoreError(key) from error
        raise


def _sqlite_cause(error: sqlite3.Error) -> str | None:
    return _BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def _cause(error: DBAPIError) -> str | None:
    if isinstance(error.orig, sqlite3.Error):
        return _sqlite_cause(error.orig)
    if key := _BY_SQLSTATE.get(getattr(error.orig, "sqlstate", "")):
        return key
    lost = isinstance(error, OperationalError | InterfaceError) or error.connection_invalidated
    return "store.unreachable" if lost else None
