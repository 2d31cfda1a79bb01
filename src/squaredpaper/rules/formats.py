"""Records and board files as JSON, and the version that they share."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from squaredpaper.rules.cells import Cell
from squaredpaper.rules.dice import WrittenDice
from squaredpaper.rules.errors import RuleError, shown
from squaredpaper.rules.events import WrittenEvent

FORMAT = 1


class BoardFile(TypedDict):
    format: int
    kind: str
    dice: WrittenDice
    board: list[list[Cell]]


class Course(TypedDict):
    """Who played, and what happened: the part of a record that both games share."""

    players: list[str]
    first: NotRequired[int]
    events: list[WrittenEvent]


class SquaresRecord(BoardFile, Course):
    game: Literal["squares"]


class EuclidRecord(Course):
    format: int
    game: Literal["euclid"]
    top: int


GameRecord = SquaresRecord | EuclidRecord


def read_fields(written: object, required: tuple[str, ...]) -> Mapping[str, object]:
    """The fields of a record or board file, once its format is known to be one that we read."""
    if not isinstance(written, Mapping):
        raise RuleError("rule.record.not_an_object", value=shown(written))
    version = written.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise RuleError("rule.record.unreadable_format", value=shown(version))
    if version > FORMAT:
        raise RuleError("rule.record.newer", value=shown(version), known=FORMAT)
    for name in required:
        if name not in written:
            raise RuleError("rule.record.missing", field=name)
    return written
