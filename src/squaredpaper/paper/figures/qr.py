"""QR codes, which hold a board's code and no address."""

from functools import lru_cache
from itertools import groupby

from squaredpaper.paper.marks import BLACK, Box, Point
from squaredpaper.paper.page import Page

_MODULE = 0.55
"""Millimetres. Much smaller, and a copier's blur defeats a phone."""
_OVERLAP = 0.03
_LONG = 200
"""A longer text gets less error correction, to leave the page to the board."""


def qr_side(text: str) -> float:
    return len(_modules(text)) * _MODULE


def draw_qr(page: Page, corner: Point, text: str) -> None:
    """From its top left corner. It needs 2.5 mm of clear paper all round."""
    for row, modules in enumerate(_modules(text)):
        x, y = corner[0], corner[1] + row * _MODULE
        for is_dark, run in groupby(modules):
            width = len(list(run)) * _MODULE
            if is_dark:
                page.rectangle(Box(x, y, width, _MODULE + _OVERLAP), None, BLACK)
            x += width


@lru_cache(maxsize=8)
def _modules(text: str) -> tuple[bytearray, ...]:
    import segno

    # Trying all eight masks takes most of the time, and a code is noisy enough for any of them.
    return tuple(segno.make_qr(text, error="L" if len(text) > _LONG else "M", mask=2).matrix)
