"""A game as one token has it."""

import re
from dataclasses import dataclass

from squaredpaper.app.refusals import RefusedError
from squaredpaper.store.games import SavedGame, find_game
from squaredpaper.store.places import places_of
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.state import Table
from squaredpaper.table.view import View

_GAME_ID = re.compile("[0-9a-f]{1,32}")


@dataclass(frozen=True, slots=True)
class Seated:
    game: SavedGame
    places: dict[str, list[int]]
    """The seats of each holder that the token speaks for."""

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def seats(self) -> list[int]:
        return sorted({seat for seats in self.places.values() for seat in seats})

    def view(self) -> View:
        game = self.game
        return {
            **game.view,
            "id": game.id,
            "mine": self.seats,
            "code": game.code if open_seats(game.table) else None,
            "paused": game.paused,
            "next_game": game.next_game,
        }


def open_seats(table: Table) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.sitter == "open"]


def existing_game(transaction: Transaction, game_id: str) -> SavedGame:
    game = find_game(transaction, game_id) if _GAME_ID.fullmatch(game_id) else None
    if not game:
        raise RefusedError("not_found", "server.no_game")
    return game


def find_seated(transaction: Transaction, game_id: str, token: str) -> Seated:
    game = existing_game(transaction, game_id)
    places = places_of(transaction, game_id, token)
    if not places:
        raise RefusedError("not_yours", "server.wrong_token")
    return Seated(game, places)
