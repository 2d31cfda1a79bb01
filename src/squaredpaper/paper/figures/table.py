"""Ruled tables."""

from collections.abc import Sequence

from squaredpaper.paper.lettering import MM_A_POINT
from squaredpaper.paper.marks import GUIDE, RULED, Box, Pen
from squaredpaper.paper.page import BODY, Align, Page

_PADDING = 2


def draw_table(
    page: Page,
    box: Box,
    heads: Sequence[str],
    rows: Sequence[Sequence[object]],
    *,
    shares: Sequence[float] = (),
    aligns: Sequence[Align] = (),
    row_height: float = 7,
    size: float = BODY,
    to_fill_in: bool = False,
) -> float:
    """A table from the top of a box, across its width. Returns the y below it.

    `shares` are the columns' widths, in any unit. Text shrinks to fit its column. A table that
    children fill in has lines between its columns too.
    """
    shares = shares or [1] * len(heads)
    aligns = aligns or ["centre"] * len(heads)
    edges = [box.x + box.width * sum(shares[:n]) / sum(shares) for n in range(len(shares) + 1)]
    y = box.y
    for number, row in enumerate([heads, *rows]):
        baseline = y + row_height / 2 + size * MM_A_POINT * 0.35
        for cell, left, right, align in zip(row, edges, edges[1:], aligns, strict=False):
            x = {"left": left + _PADDING, "centre": (left + right) / 2, "right": right - _PADDING}
            room, is_head = right - left - 2 * _PADDING, number == 0
            page.text((x[align], baseline), str(cell), size, bold=is_head, align=align, within=room)
        y += row_height
        pen = Pen(0.35) if number == 0 else RULED if to_fill_in else GUIDE
        page.line((box.x, y), (box.right, y), pen)
    for edge in edges[1:-1] if to_fill_in else ():
        page.line((edge, box.y), (edge, y), RULED)
    return y
