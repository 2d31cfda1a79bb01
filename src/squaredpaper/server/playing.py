"""What players do to a stored game. Each function is one transaction's work."""

import json
from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from squaredpaper.app.refusals import RefusedError
from squaredpaper.rules import limits
from squaredpaper.server.seated import Seated, find_seated, open_seats
from squaredpaper.store import games
from squaredpaper.store.codes import read_code
from squaredpaper.store.places import give_place, places_in
from squaredpaper.store.tokens import issue_token, new_id
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.actions import decide, seat_entry
from squaredpaper.table.setup import Setup
from squaredpaper.table.state import Table

MOST_ENTRIES = 5 * limits.EVENTS
"""Answers and help are not events, so they need a limit of their own."""

_TEACHERS_ACTIONS = {"stop", "options"}
_CHANCE = SystemRandom()


def begin(transaction: Transaction, setup: Setup, table: Table) -> tuple[Seated, str]:
    """A new game, and the token for the seats that are here."""
    holder = new_id()
    game = games.create_game(transaction, setup, creator=holder, table=table)
    seats = [seat for seat, sitter in enumerate(setup["seats"]) if sitter == "here"]
    give_place(transaction, game.id, holder, seats)
    return Seated(game, {holder: seats}), issue_token(transaction, holder)


def join(transaction: Transaction, code: str, name: str) -> tuple[Seated, str]:
    """The lowest open seat of the game with this code, and its token."""
    game = games.find_by_code(transaction, read_code(code))
    if not game:
        raise RefusedError("not_found", "server.unknown_code")
    if not open_seats(game.table):
        raise RefusedError("not_now", "server.full")
    if game.table.finished:
        raise RefusedError("not_now", "rule.game_over")
    seat, holder = open_seats(game.table)[0], new_id()
    game = games.append(transaction, game, seat_entry(seat, sitter="here", name=name))
    give_place(transaction, game.id, holder, [seat])
    return Seated(game, {holder: [seat]}), issue_token(transaction, holder)


def act(transaction: Transaction, seated: Seated, seq: int, action: Mapping[str, Any]) -> Seated:
    game = seated.game
    # Before the turn is checked: by the time that an action is sent again, its turn has passed.
    if seq != game.table.seq:
        if _is_repeat(transaction, seated, seq, action):
            return seated
        raise RefusedError("stale", "server.stale")
    if game.paused:
        raise RefusedError("not_now", "server.paused")
    if game.owner and not _TEACHERS_ACTIONS.isdisjoint(action):
        raise RefusedError("not_yours", "server.in_class")
    if seq >= MOST_ENTRIES and action != {"stop": True}:
        raise RefusedError("invalid", "server.log_full")
    entry = decide(game.table, action, seated.seats, _CHANCE)
    return Seated(games.append(transaction, game, entry), seated.places)


def rematch(transaction: Transaction, game_id: str, token: str) -> Seated:
    """The game that follows this one, made by whoever asks first. Everyone keeps their place."""
    game = find_seated(transaction, game_id, token).game
    if game.owner:
        raise RefusedError("not_yours", "server.in_class")
    if not game.next_game:
        if not game.table.finished:
            raise RefusedError("not_now", "server.not_finished")
        following = games.create_game(
            transaction, game.table.rematch(_CHANCE), creator=game.creator
        )
        for holder, seats in places_in(transaction, game.id).items():
            give_place(transaction, following.id, holder, seats)
        game = games.set_next_game(transaction, game, following.id)
    return find_seated(transaction, str(game.next_game), token)


def _is_repeat(
    transaction: Transaction, seated: Seated, seq: int, action: Mapping[str, Any]
) -> bool:
    if seq not in range(seated.table.seq):
        return False
    (entry,) = games.read_log(transaction, seated.game.id, seq, seq + 1)
    theirs = entry.get("seat") in seated.seats or not seated.table.human_seats
    # Compared as JSON, because to Python 1 and true are the same.
    sent, stored = (json.dumps(each, sort_keys=True) for each in (action, entry.get("action")))
    return theirs and sent == stored
