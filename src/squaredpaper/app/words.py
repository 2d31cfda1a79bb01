"""The texts that the pages show."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from squaredpaper.app.arguments import checked
from squaredpaper.words import catalogue, languages


class Words(TypedDict):
    language: str
    languages: Sequence[str]
    words: Mapping[str, str]


@checked
def words(usual: str, /, *, language: str | None = None) -> Words:
    """Every text, in the language named if there is such a one, and else in the asker's usual."""
    chosen = language if language and language in languages() else usual
    return {"language": chosen, "languages": languages(), "words": catalogue(chosen)}
