"""Paper sizes, and which one a place uses."""

import re

PAGE_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PAPERS = tuple(PAGE_SIZES)

_LETTER_REGIONS = frozenset("419 BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split())  # noqa: SIM905
_REGION = re.compile(r"\s*[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2}|[0-9]{3})\b", re.IGNORECASE)


def paper_for(wishes: str | None) -> str:
    """The paper of the first region in an Accept-Language header or a locale such as en_US."""
    for wish in (wishes or "").split(","):
        if found := _REGION.match(wish):
            return "letter" if found[1].upper() in _LETTER_REGIONS else "a4"
    return "a4"
