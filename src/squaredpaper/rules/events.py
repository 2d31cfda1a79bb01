"""The five things that can happen in a game, and how a record writes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict, TypeGuard, cast

from squaredpaper.rules.dice import Faces
from squaredpaper.rules.errors import RuleError, shown
from squaredpaper.rules.grid import SIDE_NAMES, SideName

EVENT_NAMES = ("roll", "draw", "pass", "mark", "stop")
_LONGEST_NUMBER_BITS = 63


@dataclass(frozen=True, slots=True)
class Roll:
    faces: Faces


@dataclass(frozen=True, slots=True)
class Draw:
    row: int
    column: int
    side: SideName


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class Mark:
    number: int
    pair: tuple[int, ...] = ()
    """The two numbers subtracted, if the player named them."""


@dataclass(frozen=True, slots=True)
class Stop:
    pass


Event = Roll | Draw | Pass | Mark | Stop


class WrittenRoll(TypedDict):
    roll: list[int]


class WrittenDraw(TypedDict):
    draw: tuple[int, int, SideName]
    """A row, a column and a side."""


WrittenPass = TypedDict("WrittenPass", {"pass": Literal[True]})
WrittenMark = TypedDict("WrittenMark", {"mark": int, "from": NotRequired[list[int]]})


class WrittenStop(TypedDict):
    stop: Literal[True]


WrittenEvent = WrittenRoll | WrittenDraw | WrittenPass | WrittenMark | WrittenStop


def is_whole(value: object) -> TypeGuard[int]:
    return type(value) is int and value.bit_length() <= _LONGEST_NUMBER_BITS


def read_event(written: object) -> Event:
    """An event from its written form. Whether it is legal is for the game to say."""
    names = [name for name in EVENT_NAMES if isinstance(written, Mapping) and name in written]
    if not isinstance(written, Mapping) or len(names) != 1:
        raise RuleError("rule.event.unknown", value=shown(written))
    match written:
        case {"roll": [*faces]} if len(faces) <= 2 and all(map(is_whole, faces)):
            return Roll(tuple(faces))
        case {"draw": [row, column, side]} if is_whole(row) and is_whole(column):
            if side in SIDE_NAMES:
                return Draw(row, column, side)
        case {"pass": True}:
            return Pass()
        case {"stop": True}:
            return Stop()
        case {"mark": number, "from": [a, b]} if all(map(is_whole, (number, a, b))):
            return Mark(number, (a, b))
        case {"mark": number, **rest} if is_whole(number) and rest.get("from") is None:
            return Mark(number)
    # In a mark, the fault may lie in either of two fields.
    fault = written if names == ["mark"] else written[names[0]]
    raise RuleError(f"rule.event.unreadable.{names[0]}", value=shown(fault))


def write_event(event: Event) -> WrittenEvent:
    match event:
        case Roll(faces):
            return {"roll": list(faces)}
        case Draw(row, column, side):
            # Only a tuple's type can give the shape, but programs compare it with JSON's lists.
            return cast(WrittenDraw, {"draw": [row, column, side]})
        case Mark(number, pair):
            return {"mark": number, "from": list(pair)} if pair else {"mark": number}
        case Pass():
            return {"pass": True}
        case Stop():
            return {"stop": True}
