"""The server's own machine can list its games, whatever its browser has forgotten.

A class's games are never on the shelf.
"""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query

from squaredpaper.app.refusals import RefusedError
from squaredpaper.server.dependencies import ONLY_HERE, GameId, TheHub
from squaredpaper.server.seated import Seated, existing_game
from squaredpaper.store.games import SavedGame, delete_games, latest_games
from squaredpaper.store.places import places_in
from squaredpaper.store.tokens import issue_token
from squaredpaper.store.transaction import Transaction

router = APIRouter(prefix="/api/shelf", tags=["pages"], dependencies=[ONLY_HERE])


@router.get("")
async def list_shelf(
    hub: TheHub,
    finished: bool | None = None,
    game: Literal["squares", "euclid"] | None = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 20,
) -> dict[str, Any]:
    """The games most lately played. `updated` is in Unix seconds."""

    def work(transaction: Transaction) -> list[dict[str, Any]]:
        found = latest_games(transaction, finished=finished, game=game, limit=limit)
        return [_listed(transaction, saved) for saved in found]

    return {"games": await hub.read(work)}


@router.post("/{id}")
async def reopen(game_id: GameId, hub: TheHub) -> dict[str, str]:
    """A new token for the seats of whoever began the game."""

    def work(transaction: Transaction) -> str:
        return issue_token(transaction, str(_shelved(transaction, game_id).creator))

    return {"token": await hub.write(work)}


@router.delete("/{id}", status_code=204)
async def throw_away(game_id: GameId, hub: TheHub) -> None:
    """Deletes a game for good."""
    await hub.write(lambda writing: delete_games(writing, [_shelved(writing, game_id).id]))


def _shelved(transaction: Transaction, game_id: str) -> SavedGame:
    game = existing_game(transaction, game_id)
    if game.owner:
        raise RefusedError("not_found", "server.no_game")
    return game


def _listed(transaction: Transaction, game: SavedGame) -> dict[str, Any]:
    places = {h: seats for h, seats in places_in(transaction, game.id).items() if h == game.creator}
    return {"id": game.id, "updated": game.updated, "view": Seated(game, places).view()}
