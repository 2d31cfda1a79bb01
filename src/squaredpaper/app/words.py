"""The texts that a screen shows."""

from typing import TypedDict

from squaredpaper.app.arguments import checked
from squaredpaper.words import catalogue, languages


class Words(TypedDict):
    language: str
    languages: list[str]
    """All that there are."""
    words: dict[str, str]
    """Each text by its key."""


@checked
def words(usual_language: str, /, *, language: str | None = None) -> Words:
    """Every text but the terminal's, in the language named if we have it, or else the usual one."""
    chosen = language if language and language in languages() else usual_language
    texts = {
        key: text for key, text in catalogue(chosen).items() if not key.startswith("terminal.")
    }
    return {"language": chosen, "languages": list(languages()), "words": texts}
