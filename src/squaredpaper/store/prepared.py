"""The few statements that every move runs, compiled once and given straight to SQLite's driver.

SQLAlchemy spends several times longer on such a statement than SQLite does: see
`benchmarks.prepared`. With PostgreSQL it stays in charge, because it knows when a connection has
been lost.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Insert, Select, Update
from sqlalchemy.dialects import sqlite

from squaredpaper.store.engines import sqlite_driver
from squaredpaper.store.transaction import Transaction

Statement = Select[*tuple[Any, ...]] | Insert | Update

_DIALECT = sqlite.dialect()


def run_prepared(
    transaction: Transaction, statement: Statement, values: Mapping[str, Any]
) -> Sequence[Any]:
    """The rows, if any. The statement is a module's constant, and `values` fills every blank."""
    if transaction.connection.dialect.name != "sqlite":
        return run_by_sqlalchemy(transaction, statement, values)
    prepared = _prepare(statement, tuple(values))
    given = [write(values[name]) if write else values[name] for name, write in prepared.blanks]
    rows = sqlite_driver(transaction.connection).execute(prepared.sql, given).fetchall()
    return [prepared.read(row) for row in rows]


def run_by_sqlalchemy(
    transaction: Transaction, statement: Statement, values: Mapping[str, Any]
) -> Sequence[Any]:
    result = transaction.execute(statement, values)
    return result.all() if result.returns_rows else []


class _Prepared:
    def __init__(self, statement: Statement, names: Sequence[str]) -> None:
        compiled = statement.compile(dialect=_DIALECT, column_keys=list(names))
        self.sql = compiled.string
        self.blanks: list[tuple[str, Callable[[Any], Any] | None]] = [
            (name, compiled.binds[name].type.bind_processor(_DIALECT))
            for name in compiled.positiontup or ()
        ]
        columns = statement.exported_columns
        self._readers = [column.type.result_processor(_DIALECT, None) for column in columns]
        self._row: Any = namedtuple("Row", map(str, columns.keys()))  # type: ignore[misc]

    def read(self, row: Sequence[Any]) -> Any:
        cells = zip(self._readers, row, strict=True)
        return self._row._make([read(cell) if read else cell for read, cell in cells])


_prepare = cache(_Prepared)
