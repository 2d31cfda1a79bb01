"""What screens and commands offer for a new board: sizes, methods and number ranges."""

from dataclasses import dataclass
from typing import Literal

from squaredpaper.design.shares import top_for
from squaredpaper.rules.dice import Dice
from squaredpaper.rules.kinds import DiceAndTop, Kind
from squaredpaper.words import Phrase, phrase

USUAL_SIZES = (5, 7, 10)
USUAL_SIZE = USUAL_SIZES[0]
"""The large boards take long, so beginners start small."""

Method = Literal["classic", "quick"]
METHODS = ("quick", "classic")
"""In the order in which screens offer them."""


@dataclass(frozen=True)
class Choice:
    dice: Dice
    top: int | None
    """None for the top that is usual with these dice."""
    label: Phrase


def choices_for(kind: Kind) -> list[Choice]:
    """The usual dice and top come first."""
    return [_choice(kind, offered) for offered in (DiceAndTop(), *kind.other_ranges)]


def _choice(kind: Kind, offered: DiceAndTop) -> Choice:
    dice = kind.dice(offered.dice)
    label = phrase(
        f"kind.{kind.name}.range",
        **dict(zip(("first", "second"), map(max, dice), strict=False)),
        top=top_for(kind, dice, offered.top),
    )
    return Choice(dice, offered.top, label)
