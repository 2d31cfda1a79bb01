"""All that one screen has stored, as a file that another device can open."""

import json
from hashlib import sha256
from typing import Any, Literal, TypedDict, cast

from squaredpaper.app.arguments import checked
from squaredpaper.app.memory import STORED_VERSION, MemoryStore, StoredGame
from squaredpaper.files.text import read_text
from squaredpaper.rules.errors import RuleError
from squaredpaper.table.setup import read_setup
from squaredpaper.table.state import Table
from squaredpaper.table.view import view_of


class SavedFile(TypedDict):
    squaredpaper: Literal["everything"]
    version: int
    games: list[StoredGame]
    remembered: dict[str, str]
    """The pages' own choices, such as players and language, each as JSON."""


class OpenedFile(TypedDict):
    games: int
    """How many were new here, or further on."""
    remembered: dict[str, str]


@checked
def save_everything(store: MemoryStore, /, *, remembered: dict[str, str]) -> SavedFile:
    games = list(store.everything().values())
    return SavedFile(
        squaredpaper="everything", version=STORED_VERSION, games=games, remembered=remembered
    )


@checked
def open_everything(store: MemoryStore, /, *, file: bytes) -> OpenedFile:
    """Adds to what is here, and loses none of it. Opening a file twice adds nothing more."""
    saved = _read(file)
    added = sum(_merge(store, game) for game in saved["games"])
    here = store.everything()
    for game in here.values():
        if game["next_game"] and game["next_game"] not in here:
            store.add({**game, "next_game": None})
    return {"games": added, "remembered": saved["remembered"]}


def _merge(store: MemoryStore, game: StoredGame) -> bool:
    here = store.everything()
    while (mine := here.get(game["id"])) and not _leads_to(mine, game):
        if _leads_to(game, mine):
            return False
        # It was played on in both places, so both are kept.
        game = {**game, "id": sha256(game["id"].encode()).hexdigest()[:16], "next_game": None}
    if mine and mine["log"] == game["log"]:
        return False
    store.add(game)
    return True


def _leads_to(earlier: StoredGame, later: StoredGame) -> bool:
    log = earlier["log"]
    return earlier["setup"] == later["setup"] and later["log"][: len(log)] == log


def _read(file: bytes) -> SavedFile:
    try:
        saved = json.loads(read_text(file))
    except (ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or saved.get("squaredpaper") != "everything":
        raise RuleError("site.saves.not_ours")
    if type(saved.get("version")) is int and saved["version"] > STORED_VERSION:
        raise RuleError("site.saves.newer")
    try:
        games = [_game(game) for game in saved["games"]]
        remembered = {str(key): json.dumps(json.loads(v)) for key, v in saved["remembered"].items()}
    except (RuleError, LookupError, TypeError, ValueError, AttributeError, AssertionError):
        raise RuleError("site.saves.damaged") from None
    return cast(SavedFile, {**saved, "games": games, "remembered": remembered})


def _game(written: Any) -> StoredGame:
    """A game is whole if its log can be folded and shown."""
    given, creator, following = written["setup"], written["creator"], written["next_game"]
    setup = read_setup({**given, **given["record"]})
    table = Table.open(setup, written["log"])
    view_of(table)
    seats = range(len(table.seats))
    return StoredGame(
        id=str(written["id"]),
        setup=setup,
        log=list(written["log"]),
        places={str(creator): [seats.index(seat) for seat in written["places"][creator]]},
        creator=str(creator),
        next_game=following and str(following),
        created=float(int(written["created"])),
        updated=float(int(written["updated"])),
        finished=table.finished,
    )
