"""Tables that have been folded already.

A log only grows, so a kept table is never wrong: at worst it lacks the newest entries.
"""

from collections import OrderedDict
from threading import Lock

from squaredpaper.table.state import Table

_MOST_EVENTS = 1_500_000
_EVENTS_A_TABLE = 500
"""What a table with no events weighs, counted in events."""


class TableCache:
    """Forgets the longest unused tables once their weight passes a limit."""

    def __init__(self, most: int = _MOST_EVENTS) -> None:
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._room = most
        self._lock = Lock()

    def get(self, game_id: str) -> Table | None:
        return self._tables.get(game_id)

    def keep(self, game_id: str, table: Table) -> None:
        with self._lock:
            if kept := self._take(game_id):
                table = max(table, kept, key=lambda table: table.seq)
            self._tables[game_id] = table
            self._room -= _weight(table)
            while self._room < 0 and len(self._tables) > 1:
                self._take(next(iter(self._tables)))

    def forget(self, game_id: str) -> None:
        with self._lock:
            self._take(game_id)

    def _take(self, game_id: str) -> Table | None:
        table = self._tables.pop(game_id, None)
        self._room += _weight(table) if table else 0
        return table


def _weight(table: Table) -> int:
    return _EVENTS_A_TABLE + table.game.event_count
