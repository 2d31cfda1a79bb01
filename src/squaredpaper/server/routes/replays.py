"""Opening a record: to step through it, or to play on from its end."""

from functools import partial

from fastapi import APIRouter, Request, Response

from squaredpaper.files.records import read_json
from squaredpaper.rules.formats import read_fields
from squaredpaper.server import playing, schemas
from squaredpaper.server.bodies import JsonResponse
from squaredpaper.server.dependencies import NEW_GAME, RunSlowJob, TheHub
from squaredpaper.server.routes.games import created
from squaredpaper.table.moves import all_moves
from squaredpaper.table.setup import Setup, read_setup
from squaredpaper.table.state import Table
from squaredpaper.table.view import view_of

_TABLE_FIELDS = ("seats", "options", "chooser")

router = APIRouter(prefix="/api", tags=["pages"])


@router.post("/replays", openapi_extra=schemas.takes(schemas.RECORD))
async def replay(request: Request, run_slow: RunSlowJob) -> Response:
    """A record file, as its last view and every move. Nothing is stored."""
    return await run_slow(_replay, await request.body())


@router.post(
    "/imports",
    status_code=201,
    dependencies=[NEW_GAME],
    openapi_extra=schemas.takes(schemas.RECORD),
)
async def play_on(request: Request, hub: TheHub, run_slow: RunSlowJob) -> Response:
    """Like POST /api/games, but the record may have events."""
    setup, table = await run_slow(_open, await request.body())
    return created(*await hub.write(partial(playing.begin, setup=setup, table=table)))


def _open(data: bytes) -> tuple[Setup, Table]:
    setup = read_setup(read_json(data))
    return setup, Table.open(setup)


def _replay(data: bytes) -> Response:
    fields = read_fields(read_json(data), required=())
    setup = read_setup({name: fields[name] for name in fields if name not in _TABLE_FIELDS})
    record, view = setup["record"], view_of(Table.open(setup))
    return JsonResponse({"record": record, "view": view, "moves": list(all_moves(record))})
