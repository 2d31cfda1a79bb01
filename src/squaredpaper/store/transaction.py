"""One change to the database, and the news that goes out once it is stored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zlib import crc32

from sqlalchemy import Connection, CursorResult, Executable, func, select

from squaredpaper.store.cache import TableCache


class Notice(NamedTuple):
    topic: str
    state: object = None
    """The topic's new state, which saves this worker's listeners a query. Others get None."""


@dataclass
class Transaction:
    connection: Connection
    cache: TableCache
    writes: bool
    notices: list[Notice] = field(default_factory=list)
    afterwards: list[Callable[[], object]] = field(default_factory=list)
    """What to do once the change is stored, and not otherwise."""
    erases: bool = False
    """Whether something is deleted that must leave no trace in SQLite's files."""

    def execute(
        self,
        statement: Executable,
        values: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None,
    ) -> CursorResult[Any]:
        return self.connection.execute(statement, values)

    def tell(self, topic: str, state: object = None) -> None:
        """Wakes those who follow a topic, on every worker, once the change is stored."""
        self.notices.append(Notice(topic, state))

    def lock(self, name: str) -> None:
        """Waits until no other transaction holds this name. SQLite has one writer anyway."""
        if self.connection.dialect.name == "postgresql":
            self.execute(select(func.pg_advisory_xact_lock(crc32(name.encode()))))
