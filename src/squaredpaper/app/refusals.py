"""Why something was refused, in terms that every host can pass on."""

from typing import Literal, TypedDict

from squaredpaper.rules.errors import RuleError
from squaredpaper.table.actions import NotYoursError
from squaredpaper.words import Phrase

Cause = Literal[
    "invalid",  # Unreadable, past a limit or against the rules.
    "not_yours",  # The token does not allow it.
    "not_found",
    "stale",  # It was meant for a state that has passed.
    "not_now",  # The present state does not allow it.
    "ended",  # It was there, and will not come back.
]


class RefusedError(RuleError):
    """A refusal of input that is well formed."""

    def __init__(self, cause: Cause, key: str, /, **values: object) -> None:
        super().__init__(key, **values)
        self.cause = cause


class Refusal(TypedDict):
    """A refusal as a host without statuses passes it on."""

    cause: Cause
    error: str
    """A key of the catalogue."""
    message: str


def refusal_of(error: RuleError, language: str) -> Refusal:
    return {"cause": cause_of(error), "error": key_of(error.phrase), "message": error.say(language)}


def cause_of(error: RuleError) -> Cause:
    if isinstance(error, RefusedError):
        return error.cause
    return "not_yours" if isinstance(error, NotYoursError) else "invalid"


def key_of(phrase: Phrase) -> str:
    """The catalogue's key for a refusal, without the place that may stand in front of it."""
    while phrase.key == "rule.at" and isinstance(why := phrase.values["why"], Phrase):
        phrase = why
    return phrase.key
