"""A pupil's device: typing a code, tapping a name, and asking which game to show."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Body

from squaredpaper.app.codes import read_code
from squaredpaper.server.classes import seats
from squaredpaper.server.classes.views import devices_view, names_view
from squaredpaper.server.dependencies import Address, Language, TheHub, Token
from squaredpaper.store.games import find_by_code
from squaredpaper.store.transaction import Transaction

MOST_AT_A_DEVICE = 2

Json = dict[str, Any]
Code = Annotated[str, Body(embed=True)]

router = APIRouter(prefix="/api", tags=["pages"])


@router.post("/codes")
async def look_up(code: Code, hub: TheHub, address: Address) -> Json:
    """Whether a code is a game's or a class's. For a class, the names that may be taken."""

    def work(transaction: Transaction) -> Json:
        if find_by_code(transaction, read_code(code)):
            return {"for": "game"}
        return names_view(seats.room_with_code(transaction, read_code(code)))

    with hub.guesses.guessing(address):
        return await hub.read(work)


@router.post("/device", status_code=201)
async def take_names(
    code: Code,
    pupils: Annotated[list[str], Body(min_length=1, max_length=MOST_AT_A_DEVICE)],
    hub: TheHub,
    address: Address,
    language: Language,
) -> Json:
    """Takes one or two names, by their ids. The token lasts until the lesson ends."""

    def work(transaction: Transaction) -> Json:
        room = seats.room_with_code(transaction, read_code(code))
        token = seats.take_names(room, list(dict.fromkeys(pupils)), language)
        return {"token": token, **devices_view(transaction, token)}

    with hub.guesses.guessing(address):
        return await hub.write(work)


@router.get("/device")
async def view_device(token: Token, hub: TheHub) -> Json:
    """Who sits at this device, and their game in this round. The token plays it."""
    view = await hub.read(partial(devices_view, token=token))
    hub.presence.saw(token)
    return view


@router.delete("/device", status_code=204)
async def give_names_up(token: Token, hub: TheHub) -> None:
    """Puts back names that were tapped by mistake, before the lesson starts."""
    await hub.write(partial(seats.give_names_up, token=token))
