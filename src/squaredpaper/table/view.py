"""Everything that a screen draws. A view is JSON, holds no words, and is the same for every seat.

It never holds an answer that the child has not yet found or asked for.
"""

from typing import Any

from squaredpaper.rules.euclid import Euclid
from squaredpaper.rules.grid import SIDE_NAMES
from squaredpaper.rules.squares import Squares
from squaredpaper.table.actions import can_finish, help_showing
from squaredpaper.table.help import has_help, help_at
from squaredpaper.table.moves import worked_roll
from squaredpaper.table.state import Table

View = dict[str, Any]

MISSES_BEFORE_HELP = 2
DEAD_ROLLS_BEFORE_LUCK = 3


def view_of(table: Table) -> View:
    game = table.game
    return {
        **game.outcome(),
        **(_squares(table, game) if isinstance(game, Squares) else _euclid(table, game)),
        **_help(table),
        "seq": table.seq,
        "phase": table.phase,
        "actor": table.actor,
        "stopped": game.stopped,
        "players": [
            {"name": seat.name, "sitter": seat.sitter, "look": seat.look} for seat in table.seats
        ],
        "options": table.options.to_json(),
        "last": table.position.last,
        "misses": table.working.misses,
        "feedback": _feedback(table),
        "can_undo": table.before is not None,
    }


def _squares(table: Table, game: Squares) -> View:
    options, board = table.options, game.board.to_file()
    unlucky = table.position.dead_run >= DEAD_ROLLS_BEFORE_LUCK
    return {
        "game": "squares",
        **{name: board[name] for name in ("kind", "dice", "board")},
        "sides": game.pencils,
        "roll": list(game.roll) if game.roll and not game.over else None,
        "rolled": table.dice,
        "question": _question(table, game),
        "chosen": _chosen(table, game),
        "contenders": game.contenders,
        "start_faces": [table.start_faces.get(seat) for seat in range(len(table.seats))],
        "offer_lucky": unlucky and not (options.lucky_dice or options.real_dice),
    }


def _question(table: Table, game: Squares) -> View | None:
    if not game.roll or game.over:
        return None
    kind, worked = game.board.kind, worked_roll(game.board.kind, game.roll)
    return {
        "prompt": f"kind.{kind.name}.{kind.prompt(worked['number'])}",
        "fact": worked.get("fact"),
        "number": worked["number"] if table.working.solved or not kind.fact else None,
    }


def _chosen(table: Table, game: Squares) -> View | None:
    square = table.working.chosen
    if square is None or game.over:
        return None
    sides = zip(SIDE_NAMES, game.board.grid.sides_of[square], strict=True)
    matching = game.board.matching_squares(game.roll or ())
    return {
        "square": square,
        "sides": [name for name, side in sides if game.available >> side & 1],
        "others": sorted(other for other in matching - {square} if game.sides_left(other)),
    }


def _euclid(table: Table, game: Euclid) -> View:
    return {
        "game": "euclid",
        "top": game.top,
        "roll": None,
        "marks": [[number, game.seat_of_mark(index)] for index, number in enumerate(game.marks)],
        "chooser": table.chooser,
        "predictions": [table.predictions.get(seat) for seat in range(len(table.seats))],
        "can_finish": can_finish(table) and not table.finished,
    }


def _help(table: Table) -> View:
    actor, game = table.actor, table.game
    if actor is None or not has_help(game) or table.options.help[actor] == "never":
        return {"can_help": False, "offer_help": False, "help": None}
    step = help_showing(table)
    return {
        "can_help": True,
        "offer_help": table.working.misses >= MISSES_BEFORE_HELP and not step,
        "help": help_at(game, table.working, step) if step else None,
    }


def _feedback(table: Table) -> View | None:
    entry = table.entry
    if "verdict" not in entry:
        return None
    return {name: entry.get(name) for name in ("verdict", "seat", "given", "square", "pair")}
