"""A game's socket: its view at once, and again after each change.

An action may come up it too, which reaches the screen sooner than a request. Nothing is said of one
that is refused: the page hears no view, sends it again as a request, and learns why.
"""

from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import NoReturn

from fastapi import APIRouter, WebSocket

from squaredpaper.app.game_store import GameStore, SavedGame
from squaredpaper.app.seated import Seated, find_seated, view_game
from squaredpaper.rules.errors import RuleError
from squaredpaper.server.bodies import write_json
from squaredpaper.server.callers import hub_of
from squaredpaper.server.dependencies import GameId
from squaredpaper.server.routes.games import store_action
from squaredpaper.server.sockets import read_patiently, serve_socket
from squaredpaper.store.errors import StoreError

_MOST_MISSED = 32

router = APIRouter()


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, game_id: GameId) -> None:
    await serve_socket(
        socket, partial(_send_views, socket, game_id), partial(_act, socket, game_id)
    )


async def _act(socket: WebSocket, game_id: str, token: str, message: str) -> None:
    with suppress(RuleError, StoreError):
        await store_action(hub_of(socket), game_id, token, message.encode())


async def _send_views(socket: WebSocket, game_id: str, token: str) -> NoReturn:
    hub = hub_of(socket)
    shown = await read_patiently(hub, partial(find_seated, id=game_id, token=token))
    hub.computers.prepare_for(shown.table)
    await socket.send_text(write_json(view_game(shown)))
    presence = hub.presence.connected(token) if shown.game.owner else nullcontext()
    with hub.news.follower() as follower, presence:
        while True:
            # A holder's topic is told when its token is revoked or its seats change.
            hub.news.follow(follower, [game_id, *shown.places])
            state = await follower.next()
            if isinstance(state, SavedGame) and state.table.seq <= shown.table.seq:
                state = None
            if isinstance(state, SavedGame) and state.table.seq == shown.table.seq + 1:
                steps = [Seated(state, shown.places)]
            else:
                steps = await read_patiently(hub, partial(_steps_since, shown=shown, token=token))
            for shown in steps:
                await socket.send_text(write_json(view_game(shown)))


def _steps_since(store: GameStore, shown: Seated, token: str) -> list[Seated]:
    """What a screen has not seen yet. Several moves may have been made on another worker."""
    now = find_seated(store, shown.game.id, token)
    table, steps = shown.table, []
    if 1 < now.table.seq - table.seq <= _MOST_MISSED:
        for entry in store.read_log(now.game.id, table.seq, now.table.seq - 1):
            table = table.after(entry)
            steps.append(Seated(replace(now.game, table=table), now.places))
    return [] if _looks(now) == _looks(shown) else [*steps, now]


def _looks(seated: Seated) -> object:
    return seated.table.seq, seated.game.paused, seated.game.next_game, seated.places
