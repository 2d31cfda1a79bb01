"""A QR code on a page."""

from itertools import groupby

from squaredpaper.paper.marks import BLACK, Box, Point
from squaredpaper.paper.page import Page
from squaredpaper.paper.qr_rows import qr_rows

_MODULE = 0.55
"""Millimetres. Much smaller, and a copier's blur defeats a phone."""
_OVERLAP = 0.03


def qr_side(text: str) -> float:
    return len(qr_rows(text)) * _MODULE


def draw_qr(page: Page, corner: Point, text: str) -> None:
    """From its top left corner. It needs 2.5 mm of clear paper all round."""
    for row, modules in enumerate(qr_rows(text)):
        x, y = corner[0], corner[1] + row * _MODULE
        for is_dark, run in groupby(modules):
            width = len(list(run)) * _MODULE
            if is_dark:
                page.rectangle(Box(x, y, width, _MODULE + _OVERLAP), None, BLACK)
            x += width
