"""What has happened in a game: its record and its log, and opening a record's file."""

from typing import TypedDict, cast

from squaredpaper.app.arguments import checked
from squaredpaper.app.expert import Expert
from squaredpaper.app.game_store import GameStore
from squaredpaper.app.games import BegunGame, begin_at
from squaredpaper.app.seated import Seated
from squaredpaper.files.records import read_json
from squaredpaper.investigate.rolls import GameRolls, rolls_of_game
from squaredpaper.rules.formats import GameRecord, read_fields
from squaredpaper.rules.records import load
from squaredpaper.table.entries import Entry
from squaredpaper.table.moves import Move, all_moves
from squaredpaper.table.setup import Setup, read_saved_setup, read_setup
from squaredpaper.table.state import Table
from squaredpaper.table.view import TableView, view_of

_TABLE_FIELDS = ("seats", "options", "chooser", "own_ranges")
_OF_A_MOVE = ("seat", "computer", "events", "dice")


class GameLog(TypedDict):
    entries: list[Entry]


class Replay(TypedDict):
    record: GameRecord
    view: TableView
    """How the game stands at the record's end."""
    moves: list[Move]


@checked
def game_record(seated: Seated, /) -> GameRecord:
    """The record, with the events that stand."""
    return seated.table.to_record()


@checked
def game_log(store: GameStore, seated: Seated, /) -> GameLog:
    """Every entry. In a class, another pupil's answers and help are left out."""
    entries, seats = store.read_log(seated.game.id), seated.seats
    if seated.game.owner:
        entries = [entry if entry.get("seat") in seats else _move_only(entry) for entry in entries]
    return {"entries": entries}


@checked
def game_rolls(store: GameStore, seated: Seated, /) -> GameRolls:
    """A game's fair rolls beside the exact chances, and how many lucky ones were left out."""
    start = load(store.setup_of(seated.game.id)["record"])
    return rolls_of_game(start, store.read_log(seated.game.id))


@checked
def replay(*, file: bytes) -> Replay:
    """Nothing is stored."""
    fields = read_fields(read_json(file), required=())
    setup = read_setup({name: fields[name] for name in fields if name not in _TABLE_FIELDS})
    record = setup["record"]
    return {"record": record, "view": view_of(Table.open(setup)), "moves": list(all_moves(record))}


@checked
def play_on(store: GameStore, expert: Expert | None, /, *, file: bytes) -> BegunGame:
    """Begins a game from the end of a record."""
    return begin_at(store, expert, *open_table(file))


def open_table(file: bytes) -> tuple[Setup, Table]:
    """The slow half of `play_on`, which needs no store."""
    setup = read_saved_setup(read_json(file))
    return setup, Table.open(setup)


def _move_only(entry: Entry) -> Entry:
    return cast(Entry, {name: value for name, value in entry.items() if name in _OF_A_MOVE})
