"""A text as the modules of a QR code, for paper and for screens."""

import re
from functools import lru_cache
from typing import Any

_LONG = 200
"""A longer text gets less error correction, to leave the page to the board."""
_CAPITALS = re.compile("([0-9A-Z-]{20,})")


@lru_cache(maxsize=64)
def qr_rows(text: str) -> list[list[int]]:
    """1 is dark. The light margin that a scanner needs is left to whoever draws it."""
    import segno

    # As a segment of its own, the board code in a link takes 5.5 bits a character and not 8.
    segments: Any = [part for part in _CAPITALS.split(text) if part]
    # Trying all eight masks takes most of the time, and a code is noisy enough for any of them.
    code = segno.make_qr(segments, error="L" if len(text) > _LONG else "M", mask=2)
    return [list(row) for row in code.matrix]
