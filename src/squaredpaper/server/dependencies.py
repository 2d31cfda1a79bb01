"""What a route can ask for, by annotating a parameter."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Path, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from squaredpaper.app.seated import Seated, find_seated
from squaredpaper.server.callers import address_of, check_host, hub_of, is_local, token_of
from squaredpaper.server.hub import Hub
from squaredpaper.server.refusals import HttpError, language_of

P = ParamSpec("P")
T = TypeVar("T")


async def _hub(connection: HTTPConnection) -> Hub:
    return hub_of(connection)


async def _language(connection: HTTPConnection) -> str:
    return language_of(connection)


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection)


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        return token_of(request)


TheHub = Annotated[Hub, Depends(_hub)]
Language = Annotated[str, Depends(_language)]
Address = Annotated[str, Depends(_address)]
Token = Annotated[str, Depends(_Bearer(scheme_name="token"))]
"""The bearer token, which nobody has checked yet."""
GameId = Annotated[str, Path(alias="id")]


async def _seated(request: Request, game_id: GameId, token: Token) -> Seated:
    hub = hub_of(request)
    seated = await hub.read(lambda store: find_seated(store, game_id, token))
    hub.computers.prepare_for(seated.table)
    if seated.game.owner:
        hub.presence.saw(token)
    return seated


MyGame = Annotated[Seated, Depends(_seated)]
"""The game `{id}` of the route's path, for a token that has a place in it."""


class _SlowJobRunner:
    def __init__(self, request: Request) -> None:
        self._work = hub_of(request).slow_jobs
        self._address = None if is_local(request) else address_of(request)

    async def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._work.run(self._address, partial(work, *args, **kwargs))


async def _slow_job_runner(request: Request) -> _SlowJobRunner:
    return _SlowJobRunner(request)


RunSlowJob = Annotated[_SlowJobRunner, Depends(_slow_job_runner)]
"""`await run_slow(function, *arguments)` runs it off the event loop, or refuses with 429."""


async def _only_here(request: Request) -> None:
    if not is_local(request):
        raise HttpError(403, "server.only_here")


async def _only_host(request: Request) -> None:
    check_host(request)


async def _new_game(request: Request) -> None:
    if not is_local(request):
        hub_of(request).new_games.take(address_of(request))


ONLY_HERE = Depends(_only_here)
"""For a route's `dependencies`: only the server's machine."""
ONLY_HOST = Depends(_only_host)
"""The server's machine, or anyone who sends the host key as X-Host-Key."""
NEW_GAME = Depends(_new_game)
"""Counts against the address's allowance of new games."""
