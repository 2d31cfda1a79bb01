<<<<<<< HEAD
"""The texts that the pages show."""

from collections.abc import Mapping, Sequence
=======
"""The texts that a screen shows."""

>>>>>>> 89d4311 (Add the words use case, and test the use cases without the heavy libraries)
from typing import TypedDict

from squaredpaper.app.arguments import checked
from squaredpaper.words import catalogue, languages


class Words(TypedDict):
    language: str
<<<<<<< HEAD
    languages: Sequence[str]
    words: Mapping[str, str]


@checked
def words(usual: str, /, *, language: str | None = None) -> Words:
    """Every text, in the language named if there is such a one, and else in the asker's usual."""
    chosen = language if language and language in languages() else usual
    return {"language": chosen, "languages": languages(), "words": catalogue(chosen)}
=======
    languages: list[str]
    """All that there are."""
    words: dict[str, str]
    """Each text by its key."""


@checked
def words(usual_language: str, /, *, language: str | None = None) -> Words:
    """Every text, in the language named if we have it, or else in the usual one."""
    chosen = language if language and language in languages() else usual_language
    return {"language": chosen, "languages": list(languages()), "words": catalogue(chosen)}
>>>>>>> 89d4311 (Add the words use case, and test the use cases without the heavy libraries)
