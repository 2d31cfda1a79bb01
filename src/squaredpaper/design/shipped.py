"""The quick boards that come with the program, so that nobody waits for a search.

`python -m squaredpaper.design.shipping` makes them. Each kind has one file in `boards/`.
"""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, islice, zip_longest
from random import Random
from typing import Any

from squaredpaper.design.classic import classic_board
from squaredpaper.rules.board import Board, make_board
from squaredpaper.rules.dice import Dice, write_dice
from squaredpaper.rules.grid import Grid
from squaredpaper.rules.kinds import Kind

_SHUFFLES_A_COPY = 5


def ready_board(
    kind: Kind, dice: Dice, grid: Grid, chance: Random, top: int | None = None
) -> Board | None:
    """A turn of a shipped quick board, or None if there is none for this choice."""
    boards = shipped_boards(kind, dice, grid, top)
    return chance.choice(chance.choice(boards).reflections()) if boards else None


def board_set(
    kind: Kind,
    dice: Dice,
    grid: Grid,
    copies: int,
    chance: Random,
    method: str = "quick",
    top: int | None = None,
) -> list[Board]:
    """Boards for a class, all different where so many can be found.

    Shipped quick boards and their turns come first, and classic boards make up the number.
    """
    quick = _turns(shipped_boards(kind, dice, grid, top), chance) if method == "quick" else ()
    shuffles = range(copies * _SHUFFLES_A_COPY)
    classic = (classic_board(kind, dice, grid, chance) for _ in shuffles)
    different = list(islice(_without_repeats(chain(quick, classic)), copies))
    return [different[copy % len(different)] for copy in range(copies)]


def shipped_boards(kind: Kind, dice: Dice, grid: Grid, top: int | None = None) -> list[Board]:
    return [
        make_board(kind, dice, entry["board"])
        for entry in _entries(kind, dice, grid)
        if entry["top"] == top
    ]


def measured_rolls(board: Board) -> float | None:
    """The mean rolls that the simulator found, if this is a shipped board or a turn of one."""
    entries = _entries(board.kind, board.dice, board.grid)
    turns = [board.in_rows(turn.cells) for turn in board.reflections()] if entries else []
    return next((float(entry["rolls"]) for entry in entries if entry["board"] in turns), None)


def _turns(boards: list[Board], chance: Random) -> Iterator[Board]:
    """Every board before any turn of one, so that neighbours' boards are not mirror images."""
    turns = [board.reflections() for board in chance.sample(boards, len(boards))]
    for of_one_board in turns:
        chance.shuffle(of_one_board)
    return filter(None, chain.from_iterable(zip_longest(*turns)))


def _without_repeats(boards: Iterator[Board]) -> Iterator[Board]:
    seen = set()
    for board in boards:
        if board.cells not in seen:
            seen.add(board.cells)
            yield board


def _entries(kind: Kind, dice: Dice, grid: Grid) -> list[dict[str, Any]]:
    wanted = (write_dice(dice), grid.rows, grid.columns)
    return [
        entry
        for entry in _file_of(kind.name)
        if (entry["dice"], len(entry["board"]), len(entry["board"][0])) == wanted
    ]


@cache
def _file_of(kind: str) -> list[dict[str, Any]]:
    file = files("squaredpaper.design") / "boards" / f"{kind}.json"
    return list(json.loads(file.read_bytes())) if file.is_file() else []
