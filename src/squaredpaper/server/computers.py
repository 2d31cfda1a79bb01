"""The computer's seats, played slowly enough for a child to follow.

The worker that stores a move plays the computer's reply. A sweep finds the games that a stopped
worker left waiting. If two workers think about one move, `seq` lets only one store it.
"""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from random import SystemRandom
from threading import Thread
from typing import NamedTuple

from squaredpaper.rules.squares import Squares
from squaredpaper.server.storage import Storage
from squaredpaper.store.errors import StoreError
from squaredpaper.store.games import SavedGame, append, find_game, ids_awaiting_computer
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.actions import computer_entry
from squaredpaper.table.entries import Entry
from squaredpaper.table.state import Table

SECONDS_BEFORE_ROLL = 1.0
SECONDS_FOR_SUM = 2.0
_SWEEP_SECONDS = 3.0

log = logging.getLogger(__name__)


def pause_before(table: Table) -> float:
    """Longer where a sum is on the screen: the computer's own, or the last one in Euclid's Game."""
    return SECONDS_FOR_SUM if table.phase in ("answer", "subtract") else SECONDS_BEFORE_ROLL


class _Plan(NamedTuple):
    seq: int
    move: asyncio.Task[None]


class Computers:
    def __init__(self, storage: Storage, pace: float) -> None:
        self._storage, self._pace = storage, pace
        self._moves: dict[str, _Plan] = {}
        # The other levels answer at once, and must not queue behind an expert.
        self._experts = ThreadPoolExecutor(2, "expert")
        self._warm = False

    def notice(self, game: SavedGame) -> None:
        """Takes a game as it stands now, and plans the computer's move if one is due."""
        if planned := self._moves.get(game.id):
            if planned.seq > game.table.seq:
                return  # News from two threads can arrive out of order.
            self._moves.pop(game.id).move.cancel()
        self.prepare_for(game.table)
        if game.table.computer_is_due and not game.paused:
            self._moves[game.id] = _Plan(game.table.seq, asyncio.create_task(self._move(game)))

    def prepare_for(self, table: Table) -> None:
        """Starts compiling the expert the first time that a seat needs it."""
        if not self._warm and not table.finished and _has_expert(table):
            self._warm = True
            Thread(target=_warm_expert, name="warm", daemon=True).start()

    async def keep_sweeping(self) -> None:
        idle = 0.0
        while True:
            with suppress(StoreError):
                await self._sweep(time.time() - idle)
            idle = _SWEEP_SECONDS
            await asyncio.sleep(_SWEEP_SECONDS)

    def close(self) -> None:
        for planned in self._moves.values():
            planned.move.cancel()
        self._experts.shutdown(wait=False, cancel_futures=True)

    async def _sweep(self, idle_since: float) -> None:
        waiting = await self._storage.read(partial(ids_awaiting_computer, idle_since=idle_since))
        for game_id in set(waiting).difference(self._moves):
            try:
                game = await self._storage.read(partial(find_game, game_id=game_id))
            except (ValueError, LookupError):
                log.exception("game %s cannot be read", game_id)
                continue
            if game and game.id not in self._moves:
                self.notice(game)

    async def _move(self, game: SavedGame) -> None:
        table, due = game.table, time.monotonic() + pause_before(game.table) * self._pace
        try:
            threads = self._experts if _has_expert(table) else None
            think = partial(computer_entry, table, SystemRandom())
            entry = await asyncio.get_running_loop().run_in_executor(threads, think)
            await asyncio.sleep(due - time.monotonic())
            await self._storage.write(partial(_store, planned_for=game, entry=entry))
        except StoreError:
            pass  # The sweep comes back to it.
        except Exception:
            log.exception("the computer could not move in game %s", game.id)
        finally:
            if (planned := self._moves.get(game.id)) and planned.move is asyncio.current_task():
                del self._moves[game.id]


def _store(transaction: Transaction, planned_for: SavedGame, entry: Entry) -> None:
    game = find_game(transaction, planned_for.id)
    if game and game.table.seq == planned_for.table.seq and not game.paused:
        append(transaction, game, entry)


def _has_expert(table: Table) -> bool:
    return isinstance(table.game, Squares) and any(seat.sitter == "expert" for seat in table.seats)


def _warm_expert() -> None:
    from squaredpaper.players.expert import warm_up

    warm_up()
