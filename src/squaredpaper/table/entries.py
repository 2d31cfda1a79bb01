"""The lines of a game's log. They are stored as JSON, so a field never changes its meaning."""

from typing import Any, Literal, TypedDict

from squaredpaper.rules.arithmetic import Fact
from squaredpaper.rules.events import WrittenEvent

WrittenFact = list[Any]
"""A sum as JSON: [3, "+", 4]."""

Verdict = Literal[
    "right",
    "wrong",
    "full",  # The right number, on a square with no side left.
    "has_square",  # "No square" was claimed with the right number, but there is one.
    "marked",  # The right difference, already marked.
    "has_move",  # "No more moves" was claimed, but there is one.
    "no_more",  # "No more moves" was claimed, rightly.
]


class Attempt(TypedDict):
    """A first answer that names a number: the only thing that reports count."""

    fact: WrittenFact
    given: int
    right: bool
    help_step: int
    """How many steps of help had been asked for by then."""


class Sitting(TypedDict, total=False):
    name: str
    sitter: str


class Entry(TypedDict, total=False):
    seat: int
    """Who acted. Absent when it was the teacher."""
    action: Any
    """What the player sent, which tells a repeat from another action on the same `seq`."""
    computer: bool
    events: list[WrittenEvent]
    dice: Literal["lucky", "typed"]
    """Absent for a fair roll by the table."""
    verdict: Verdict
    given: int | str | None
    square: int
    pair: list[int]
    attempt: Attempt
    help: int
    """The step of help that was shown."""
    fact: WrittenFact
    """The sum that the help was for."""
    undo: bool
    options: dict[str, Any]
    first: int
    prediction: int
    sit: Sitting


def write_fact(fact: Fact) -> WrittenFact:
    return [fact.left, fact.sign, fact.right]
