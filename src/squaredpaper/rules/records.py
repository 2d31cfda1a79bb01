"""A record is a set-up and a list of events. Loading one is replaying it."""

import copyreg
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from squaredpaper.rules import limits
from squaredpaper.rules.board import read_board, read_own_boards
from squaredpaper.rules.errors import RuleError, at, shown
from squaredpaper.rules.euclid import Euclid, read_top
from squaredpaper.rules.formats import (
    FORMAT,
    OWN_NUMBERS_FORMAT,
    GameRecord,
    has_own_numbers,
    read_fields,
)
from squaredpaper.rules.game import read_players
from squaredpaper.rules.squares import Squares
from squaredpaper.words import phrase

AnyGame = Squares | Euclid


def load(record: object) -> AnyGame:
    """The state of a game after its record's events. Raises RuleError, naming the place."""
    for game in states(record):  # noqa: B007
        pass
    return game


def states(record: object) -> Iterator[AnyGame]:
    """The state at the start, and after each event."""
    fields = read_fields(record, required=("game", "players"))
    events = _events(fields.get("events", []))
    game = _start(fields)
    yield game
    for number, event in enumerate(events, start=1):
        with at(phrase("rule.event.place", number=number)):
            game = game.apply(event)
        yield game


def _start(fields: Mapping[str, object]) -> AnyGame:
    if has_own_numbers(fields):
        return _start_with_own_numbers(fields)
    if fields.get("format") == OWN_NUMBERS_FORMAT:
        raise RuleError("own.format")
    if fields["game"] == "squares":
        players = read_players(fields["players"], limits.SQUARES_PLAYERS)
        return Squares.start(read_board(fields), players, _first(fields, players))
    if fields["game"] == "euclid":
        players = read_players(fields["players"], limits.EUCLID_PLAYERS)
        return Euclid.start(players, read_top(fields.get("top")), _first(fields, players) or 0)
    raise RuleError("rule.record.unknown_game", value=shown(fields["game"]))


def _start_with_own_numbers(fields: Mapping[str, object]) -> Squares:
    if fields.get("format") == FORMAT:
        raise RuleError("own.format")
    if beside := [name for name in ("kind", "dice", "board") if fields.get(name) is not None]:
        raise RuleError("own.beside", field=beside[0])
    players = read_players(fields["players"], limits.SQUARES_PLAYERS)
    boards = read_own_boards(fields["boards"], len(players))
    return Squares.start_with_own_numbers(boards, players, _first(fields, players))


def _first(fields: Mapping[str, object], players: tuple[str, ...]) -> int | None:
    if fields.get("first") is None:
        return None
    return limits.whole_number(fields["first"], range(len(players)), "rule.what.first")


def _events(written: object) -> Sequence[Mapping[str, object]]:
    if not isinstance(written, list | tuple):
        raise RuleError("rule.record.events", value=shown(written))
    if len(written) > limits.EVENTS:
        raise RuleError("rule.record.too_long", given=len(written), most=limits.EVENTS)
    return written


def _as_its_record(game: AnyGame) -> tuple[Callable[..., Any], tuple[GameRecord]]:
    """How a game is copied and pickled: a long history is nested too deeply to go link by link."""
    return load, (game.to_record(),)


copyreg.pickle(Squares, _as_its_record)
copyreg.pickle(Euclid, _as_its_record)
