"""A `GameStore` in memory, for one screen. Each game is one piece of plain JSON.

A host that keeps games somewhere gives them to `load`, and writes what `take_changes` gives back.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TypedDict

from squaredpaper.app.codes import new_id
from squaredpaper.app.game_store import SavedGame
from squaredpaper.app.refusals import RefusedError
from squaredpaper.table.entries import Entry
from squaredpaper.table.setup import Setup
from squaredpaper.table.state import Table

STORED_VERSION = 1
"""Of `StoredGame`, in a browser's database and in a saved file. Every earlier one must open."""


class StoredGame(TypedDict):
    """All of one game. A change makes a new one, so one that was handed out stays as it was."""

    id: str
    setup: Setup
    log: list[Entry]
    places: dict[str, list[int]]
    creator: str | None
    next_game: str | None
    created: float
    updated: float
    finished: bool
    """So that the shelf need fold only the logs that it shows."""


class MemoryStore:
    """On one screen there is nobody to keep a secret from, so a holder's name is its token."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._games: dict[str, StoredGame] = {}
        self._kept: dict[str, StoredGame] = {}
        """The games as the host last had them."""
        self._folded: dict[str, tuple[list[Entry], Table]] = {}

    def load(self, game_id: str, stored: StoredGame | None) -> None:
        """Takes the host's word for a game, which another tab may have changed or deleted."""
        if stored is None:
            for held in (self._games, self._kept, self._folded):
                held.pop(game_id, None)
        else:
            known = self._games.get(game_id)
            self._games[game_id] = self._kept[game_id] = known if known == stored else stored

    def take_changes(self) -> dict[str, StoredGame | None]:
        """The games that have changed since this was last asked, with None for a deleted one."""
        before, self._kept = self._kept, dict(self._games)
        changed = {id: game for id, game in self._games.items() if game is not before.get(id)}
        return {**dict.fromkeys(before.keys() - self._games.keys()), **changed}

    def everything(self) -> dict[str, StoredGame]:
        return dict(self._games)

    def add(self, stored: StoredGame) -> None:
        """A whole game from elsewhere, in place of any with its id."""
        self._games[stored["id"]] = stored

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keeps every change or, after an exception, none."""
        before = dict(self._games)
        try:
            yield
        except BaseException:
            self._games = before
            raise

    def create_game(
        self, setup: Setup, *, creator: str | None = None, table: Table | None = None
    ) -> SavedGame:
        if "open" in setup["seats"]:
            raise RefusedError("invalid", "server.one_screen")
        now, table = self._clock(), table or Table.open(setup)
        stored = StoredGame(
            id=new_id(),
            setup=setup,
            log=[],
            places={},
            creator=creator,
            next_game=None,
            created=now,
            updated=now,
            finished=table.finished,
        )
        return self._put(stored, table)

    def find_game(self, game_id: str) -> SavedGame | None:
        return self._saved(self._games[game_id]) if game_id in self._games else None

    def find_by_code(self, code: str) -> None:
        """No game here has an open seat."""

    def latest_games(
        self, *, finished: bool | None, game: str | None, limit: int
    ) -> list[SavedGame]:
        # A browser's clock is coarse. Of two games with one time, the later changed stands last.
        latest = sorted(self._games.values(), key=lambda stored: stored["updated"])[::-1]
        wanted = (
            stored
            for stored in latest
            if finished in (None, stored["finished"])
            and game in (None, stored["setup"]["record"]["game"])
        )
        return [self._saved(stored) for stored in islice(wanted, limit)]

    def append(self, game: SavedGame, entry: Entry) -> SavedGame:
        table, stored = game.table.after(entry), self._games.pop(game.id)
        log, now = [*stored["log"], entry], self._clock()
        return self._put({**stored, "log": log, "updated": now, "finished": table.finished}, table)

    def set_next_game(self, game: SavedGame, next_game: str) -> SavedGame:
        return self._put({**self._games[game.id], "next_game": next_game}, game.table)

    def delete_games(self, game_ids: Sequence[str]) -> None:
        self._games = {
            id: {**stored, "next_game": None} if stored["next_game"] in game_ids else stored
            for id, stored in self._games.items()
            if id not in game_ids
        }
        self._folded = {id: folded for id, folded in self._folded.items() if id in self._games}

    def setup_of(self, game_id: str) -> Setup:
        return self._games[game_id]["setup"]

    def read_log(self, game_id: str, start: int = 0, stop: int | None = None) -> list[Entry]:
        return self._games[game_id]["log"][start:stop]

    def give_place(self, game_id: str, holder: str, seats: Iterable[int]) -> None:
        stored = self._games[game_id]
        self._games[game_id] = {**stored, "places": {**stored["places"], holder: sorted(seats)}}

    def places_in(self, game_id: str) -> dict[str, list[int]]:
        return self._games[game_id]["places"]

    def places_of(self, game_id: str, token: str) -> dict[str, list[int]]:
        places = self.places_in(game_id)
        return {token: places[token]} if token in places else {}

    def issue_token(self, holder: str) -> str:
        return holder

    def _put(self, stored: StoredGame, table: Table) -> SavedGame:
        self._games[stored["id"]], self._folded[stored["id"]] = stored, (stored["log"], table)
        return self._saved(stored)

    def _saved(self, stored: StoredGame) -> SavedGame:
        id, log = stored["id"], stored["log"]
        if id not in self._folded or self._folded[id][0] is not log:
            self._folded[id] = log, Table.open(stored["setup"], log)
        return SavedGame(
            id=id,
            table=self._folded[id][1],
            owner=None,
            creator=stored["creator"],
            code=None,
            paused=False,
            next_game=stored["next_game"],
            created=stored["created"],
            updated=stored["updated"],
        )
