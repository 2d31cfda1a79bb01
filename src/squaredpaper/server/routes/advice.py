"""Which side is best?"""

from typing import Any

from fastapi import APIRouter

from squaredpaper.players.advice import advise
from squaredpaper.server.needs import Costly, Language, MyGame
from squaredpaper.server.refusals import RefusedError

router = APIRouter(prefix="/api", tags=["pages"])


@router.get("/games/{id}/advice")
async def get_advice(mine: MyGame, language: Language, costly: Costly) -> dict[str, Any]:
    """The expert's move for the seat whose turn it is, and why. Not in a class's game.

    `side` is the side's number, or null if the action draws none. Asking again gives the same.
    """
    if mine.game.owner:
        raise RefusedError(403, "server.in_class")
    table = mine.table
    if not table.game.over and table.game.turn not in mine.seats:
        raise RefusedError(403, "table.not_your_turn")
    # Tapping the advised square raises `seq`, but adds no event.
    advice = await costly(advise, table.game, table.game.event_count)
    return {
        "action": advice.action,
        "side": advice.side,
        "why": advice.why.say(language),
        "exact": advice.exact,
    }
