"""Refusals. Each names its cause with a key of the catalogue, so any language can explain it."""

from collections.abc import Iterator
from contextlib import contextmanager
from reprlib import Repr

from squaredpaper.words import ENGLISH, Phrase, phrase

_BRIEF = Repr()
_BRIEF.maxlevel = 2
_BRIEF.maxstring = 50


class RuleError(ValueError):
    """Input that is unreadable, past a limit or against the rules. `str()` says why in English."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, values)

    def say(self, language: str = ENGLISH) -> str:
        return self.phrase.say(language)

    def __str__(self) -> str:
        return self.say()


@contextmanager
def at(place: Phrase) -> Iterator[None]:
    """Puts the place in front of any refusal raised inside."""
    try:
        yield
    except RuleError as error:
        error.phrase = phrase("rule.at", place=place, why=error.phrase)
        raise


def square_place(row: int, column: int) -> Phrase:
    """A square as a person counts, from 1."""
    return phrase("rule.square", row=row + 1, column=column + 1)


def shown(value: object) -> str:
    """A value to quote in a refusal, cut short however large or deep it is."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python will not write out a number of thousands of digits.
        return "…"
