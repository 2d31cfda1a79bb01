"""Understanding a typed line, forgivingly: words, numbers and the names of squares."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from squaredpaper.cli.terminal.keyboard import ARROWS
from squaredpaper.files.text import fold, tidy
from squaredpaper.rules import limits
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.grid import SIDE_NAMES
from squaredpaper.words import ENGLISH, say

MEANINGS = (
    *SIDE_NAMES,
    *("none", "yes", "roll", "help", "best", "undo", "lucky", "real", "rest", "stop", "quit"),
)
"""`terminal.word.MEANING` lists the words for each, with the one to show first."""

_SQUARE = re.compile(r"\b(?:([a-t]) ?(\d\d?)(?!\d)|(\d\d?)([a-t])\b)")


@dataclass(frozen=True)
class Typed:
    is_blank: bool = False
    arrow: str | None = None
    """The side that an arrow key points to."""
    square: tuple[int, int] | None = None
    """A row and a column, from 0. It may be off the board."""
    numbers: tuple[int, ...] = ()
    meaning: str | None = None

    def no_actions(self) -> list[Any]:
        """For a line that is no answer to the question. A stray key earns no remark."""
        if not (self.is_blank or self.arrow):
            raise RuleError("terminal.puzzled")
        return []


def word_for(meaning: str, language: str) -> str:
    return say(f"terminal.word.{meaning}", language).split()[0]


def understand(line: str, language: str) -> Typed:
    if line in ARROWS:
        return Typed(arrow=ARROWS[line])
    text, square = fold(tidy(line)), None
    if found := _SQUARE.search(text):
        square = int(found[2] or found[3]) - 1, ord(found[1] or found[4]) - ord("a")
        text = f"{text[: found.start()]} {text[found.end() :]}"
    numbers = tuple(int(digits) for digits in re.findall(r"\d+", text))
    if text.startswith("-") or any(number > limits.CELL[-1] for number in numbers):
        return Typed()
    words = re.findall(r"[^\W\d]+|^\?$", text)
    meaning = _vocabulary(language).get(words[0]) if words else None
    return Typed(not line.strip(), None, square, numbers, meaning)


@cache
def _vocabulary(language: str) -> dict[str, str]:
    """English is understood too, wherever the language has no use of its own for a word."""
    return {
        fold(word): meaning
        for tongue in (ENGLISH, language)
        for meaning in MEANINGS
        for word in say(f"terminal.word.{meaning}", tongue).split()
    }
