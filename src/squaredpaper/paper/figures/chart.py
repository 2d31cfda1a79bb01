"""A hundred chart."""

from collections.abc import Collection
from math import ceil

from squaredpaper.paper.lettering import text_width
from squaredpaper.paper.marks import FAINT, GREY, Box, Pen
from squaredpaper.paper.page import Page
from squaredpaper.rules.euclid import USUAL_TOP

COLUMNS = 10


def chart_squares(box: Box, top: int) -> dict[int, Box]:
    """Each number's square, in the largest chart that fits the middle of a box."""
    rows = ceil(top / COLUMNS)
    side = min(box.width / COLUMNS, box.height / rows)
    squares = box.middle(side * COLUMNS, side * rows).split(rows, COLUMNS)
    return dict(zip(range(1, top + 1), squares, strict=False))


def draw_chart(
    page: Page,
    box: Box,
    top: int = USUAL_TOP,
    *,
    shaded: Collection[int] = (),
    circled: Collection[int] = (),
) -> Box:
    """Returns the room that it took."""
    squares = chart_squares(box, top)
    first, side = squares[1], squares[1].width
    for number in shaded:
        page.rectangle(squares[number], None, FAINT)
    pen = Pen(0.25 if side > 10 else 0.18, GREY)
    for number, square in squares.items():
        is_last_in_row = number % COLUMNS == 0 or number == top
        if number <= COLUMNS:
            foot = squares[top - (top - number) % COLUMNS].bottom
            page.line((square.right, first.y), (square.right, foot), pen)
        if is_last_in_row:
            page.line((first.x, square.bottom), (square.right, square.bottom), pen)
    whole = Box(first.x, first.y, side * COLUMNS, squares[top].bottom - first.y)
    page.line((whole.x, whole.y), (whole.right, whole.y), pen)
    page.line((whole.x, whole.y), (whole.x, whole.bottom), pen)
    for number in circled:
        page.circle(squares[number].centre, side * 0.46, Pen(max(0.3, side / 35)))
    size = min(side * (1.2 if side > 10 else 1.35), side * 0.82 / text_width(str(top), 1))
    for number, square in squares.items():
        page.label(square.centre, str(number), size, bold=number in shaded)
    return whole
