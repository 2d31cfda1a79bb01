"""Beginning, joining and playing a game."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from squaredpaper.app.refusals import RefusedError
from squaredpaper.rules.errors import RuleError
from squaredpaper.server import playing, schemas
from squaredpaper.server.bodies import JsonResponse, read_body
from squaredpaper.server.callers import hub_of, token_of
from squaredpaper.server.dependencies import NEW_GAME, Address, GameId, MyGame, TheHub, Token
from squaredpaper.server.qr import invitation
from squaredpaper.server.schemas import gives, takes
from squaredpaper.server.seated import Seated, find_seated, open_seats
from squaredpaper.store.games import read_log
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.actions import can_finish
from squaredpaper.table.setup import read_setup
from squaredpaper.table.state import Table

router = APIRouter(prefix="/api")


def created(seated: Seated, token: str, status: int = 201) -> Response:
    view = seated.view()
    code = {"code": view["code"]} if view["code"] else {}
    return JsonResponse({"id": seated.game.id, "token": token, "view": view, **code}, status)


@router.post(
    "/games/{id}/actions",
    tags=["games"],
    openapi_extra=takes(schemas.ACTION) | schemas.IN_A_GAME,
    responses=gives(schemas.VIEW),
)
async def act(request: Request) -> Response:
    """Acts on the view with this `seq`, and answers once that is stored. A repeat counts once."""
    # The busiest route stands first and reads its own parameters: dependencies cost it a tenth.
    hub, game_id, token = hub_of(request), request.path_params["id"], token_of(request)
    body = await request.body()

    def work(transaction: Transaction) -> Seated:
        seated = find_seated(transaction, game_id, token)
        match read_body(body):
            case {"seq": seq, "action": dict(action)} if type(seq) is int:
                return playing.act(transaction, seated, seq, action)
        raise RuleError("server.action_body")

    kept = hub.storage.database.cache.get(game_id)
    if not kept:
        # Folding a long log would keep every other writer waiting.
        await hub.read(partial(find_seated, game_id=game_id, token=token))
    # Playing out the rest of Euclid's Game is the one action that can take long.
    seated = await hub.write(work, brief=kept is not None and not can_finish(kept))
    if seated.game.owner:
        hub.presence.saw(token)
    return JsonResponse(seated.view())


@router.post(
    "/games",
    tags=["games"],
    status_code=201,
    dependencies=[NEW_GAME],
    openapi_extra=takes(schemas.SETUP),
    responses=gives(schemas.CREATED, 201),
)
async def begin_game(request: Request, hub: TheHub) -> Response:
    """Begins a game from a record without events. The token plays the seats that are `here`."""
    body = read_body(await request.body())
    if isinstance(body, dict) and body.get("events"):
        raise RuleError("server.has_events")
    setup = read_setup(body)
    return created(*await hub.write(partial(playing.begin, setup=setup, table=Table.open(setup))))


@router.post(
    "/join", tags=["games"], openapi_extra=takes(schemas.JOIN), responses=gives(schemas.JOINED)
)
async def join_game(request: Request, hub: TheHub, address: Address) -> Response:
    """Takes the lowest open seat of the game with this code."""
    match read_body(await request.body()):
        case {"code": str(code), "name": str(name)}:
            with hub.guesses.guessing(address):
                seated, token = await hub.write(partial(playing.join, code=code, name=name))
            seat, view = seated.seats[0], seated.view()
            return JsonResponse({"id": seated.game.id, "seat": seat, "token": token, "view": view})
    raise RuleError("server.join_body")


@router.get("/games/{id}", tags=["games"], responses=gives(schemas.VIEW))
async def view_game(mine: MyGame) -> Response:
    """The view: how the game stands, and all that a page draws."""
    return JsonResponse(mine.view())


@router.get("/games/{id}/record", tags=["games"], responses=gives(schemas.RECORD))
async def game_record(mine: MyGame, hub: TheHub) -> Response:
    """The record, with the events that stand."""
    return await hub.read(lambda _transaction: JsonResponse(mine.table.to_record()))


@router.get("/games/{id}/log", tags=["pages"])
async def game_log(mine: MyGame, hub: TheHub) -> Response:
    """Every entry. In a class, another pupil's answers and help are left out."""

    def work(transaction: Transaction) -> Response:
        entries: list[Any] = read_log(transaction, mine.game.id)
        if mine.game.owner:
            seats = mine.seats
            entries = [e if e.get("seat") in seats else _moves_only(e) for e in entries]
        return JsonResponse({"entries": entries})

    return await hub.read(work)


@router.get("/games/{id}/invite", tags=["pages"])
async def invite(mine: MyGame, hub: TheHub) -> dict[str, Any]:
    """The code, the link and the QR code that lead to an open seat."""
    if not (mine.game.code and open_seats(mine.table)):
        raise RefusedError("not_now", "server.no_open_seat")
    return invitation(hub.settings, mine.game.code)


@router.post("/games/{id}/rematch", tags=["pages"], dependencies=[NEW_GAME])
async def rematch(game_id: GameId, token: Token, hub: TheHub) -> Response:
    """The next game between the same players, who keep their tokens."""
    seated = await hub.write(partial(playing.rematch, game_id=game_id, token=token))
    return created(seated, token, 200)


def _moves_only(entry: dict[str, Any]) -> dict[str, Any]:
    return {name: entry[name] for name in ("seat", "computer", "events", "dice") if name in entry}
