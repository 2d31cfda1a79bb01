"""Which side is best?"""

from typing import Any

from fastapi import APIRouter

from squaredpaper.app.refusals import RefusedError
from squaredpaper.players.advice import advise
from squaredpaper.server.dependencies import Language, MyGame, RunSlowJob

router = APIRouter(prefix="/api", tags=["pages"])


@router.get("/games/{id}/advice")
async def get_advice(mine: MyGame, language: Language, run_slow: RunSlowJob) -> dict[str, Any]:
    """The expert's move for the seat whose turn it is, and why. Not in a class's game.

    `side` is the side's number, or null if the action draws none. Asking again gives the same.
    """
    if mine.game.owner:
        raise RefusedError("not_yours", "server.in_class")
    table = mine.table
    if not table.game.over and table.game.turn not in mine.seats:
        raise RefusedError("not_yours", "table.not_your_turn")
    # Tapping the advised square raises `seq`, but adds no event.
    advice = await run_slow(advise, table.game, table.game.event_count)
    return {
        "action": advice.action,
        "side": advice.side,
        "why": advice.why.say(language),
        "exact": advice.exact,
    }
