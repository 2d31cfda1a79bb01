"""Moves as a screen tells them: the last one in a game, or every one in a record."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, TypedDict

from squaredpaper.rules.arithmetic import difference
from squaredpaper.rules.dice import Faces
from squaredpaper.rules.events import Draw, Event, Mark, Pass, Roll
from squaredpaper.rules.kinds import Kind
from squaredpaper.rules.records import AnyGame, states
from squaredpaper.rules.squares import Squares
from squaredpaper.table.entries import WrittenFact, write_fact


class Move(TypedDict, total=False):
    type: str
    """`start` (a roll for who starts), `draw`, `pass` or `mark`."""
    seat: int
    roll: list[int]
    fact: WrittenFact
    number: int
    """The roll's number, or the number marked."""
    side: int
    draw: list[Any]
    coloured: list[int]


def describe(game: AnyGame, event: Event) -> Move | None:
    """The move that a legal event makes in a game. A roll alone is not yet a move."""
    move = Move(seat=game.next_seat)
    if not isinstance(game, Squares):
        if not isinstance(event, Mark):
            return None
        move |= {"type": "mark", "number": event.number}
        pairs = [event.pair] if event.pair else game.pairs_for(event.number)
        return move | {"fact": write_fact(difference(*pairs[0]))} if pairs else move
    move |= worked_roll(game.board.kind, game.roll)
    match event:
        case Roll(faces) if game.contenders:
            return move | {"type": "start", "roll": list(faces)}
        case Pass():
            return move | {"type": "pass"}
        case Draw(row, column, name):
            side = game.board.grid.side(row, column, name)
            move |= {"side": side, "draw": [row, column, name], "coloured": game.closed_by(side)}
            return move | {"type": "draw"}
    return None


def worked_roll(kind: Kind, faces: Faces | None) -> Move:
    if not faces:
        return Move()
    worked = Move(roll=list(faces), number=kind.number(faces))
    return worked | {"fact": write_fact(kind.fact(*faces))} if kind.fact else worked


def all_moves(record: object) -> Iterator[Move]:
    for before, after in pairwise(states(record)):
        if after.history and (move := describe(before, after.history[1])):
            yield move
