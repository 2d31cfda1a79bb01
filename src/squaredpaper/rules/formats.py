"""Records and board files as JSON, and the version that they share."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from squaredpaper.rules.cells import Cell
from squaredpaper.rules.dice import WrittenDice
from squaredpaper.rules.errors import RuleError, shown
from squaredpaper.rules.events import WrittenEvent

FORMAT = 1
OWN_NUMBERS_FORMAT = 2
"""Only a record with a board for each seat has it, so older programs still open the rest."""


class WrittenBoard(TypedDict):
    kind: str
    dice: WrittenDice
    board: list[list[Cell]]


class BoardFile(WrittenBoard):
    format: int


class Course(TypedDict):
    """Who played, and what happened: the part of a record that both games share."""

    players: list[str]
    first: NotRequired[int]
    events: list[WrittenEvent]


class SquaresRecord(BoardFile, Course):
    game: Literal["squares"]


class OwnNumbersRecord(Course):
    format: int
    game: Literal["squares"]
    boards: list[WrittenBoard]


class EuclidRecord(Course):
    format: int
    game: Literal["euclid"]
    top: int


GameRecord = SquaresRecord | OwnNumbersRecord | EuclidRecord


def read_fields(
    written: object, required: tuple[str, ...], newest: int = OWN_NUMBERS_FORMAT
) -> Mapping[str, object]:
    """The fields of a record or board file, once its format is known to be one that we read."""
    if not isinstance(written, Mapping):
        raise RuleError("rule.record.not_an_object", value=shown(written))
    version = written.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise RuleError("rule.record.unreadable_format", value=shown(version))
    if version > newest:
        raise RuleError("rule.record.newer", value=shown(version), known=newest)
    for name in required:
        if name not in written:
            raise RuleError("rule.record.missing", field=name)
    return written


def has_own_numbers(fields: Mapping[str, object]) -> bool:
    """Format 1 lets any unknown field through, so beside `board` a `boards` means nothing."""
    if fields.get("game") != "squares" or "boards" not in fields:
        return False
    return fields.get("format") == OWN_NUMBERS_FORMAT or "board" not in fields
