"""A game as it stands: the sides drawn, the squares coloured and the numbers marked."""

from collections.abc import Sequence

from squaredpaper.paper.figures import board as boards
from squaredpaper.paper.figures.chart import chart_squares, draw_chart
from squaredpaper.paper.figures.shading import LOOKS, Look, shade
from squaredpaper.paper.lettering import MM_A_POINT, text_width
from squaredpaper.paper.marks import SOFT, WHITE, Box, Pen
from squaredpaper.paper.page import Page
from squaredpaper.rules.euclid import OPENING_MARKS, Euclid
from squaredpaper.rules.grid import members
from squaredpaper.rules.squares import Squares

_SHRINK = 0.85
"""Smaller numbers leave more of the shading in view."""


def draw_squares(page: Page, box: Box, game: Squares, looks: Sequence[Look] = LOOKS) -> Box:
    """Returns where the board stands. With own numbers, a square shows its owner's, or none."""
    grid = game.board.grid
    place = boards.board_box(grid, box)
    step = place.width / grid.columns
    boards.draw_guides(page, place, grid)
    letterings = [boards.cell_lettering(place, board) for board in game.own_boards or [game.board]]
    squares = place.split(grid.rows, grid.columns)
    numbers = []
    for index, (square, owner) in enumerate(zip(squares, game.owners, strict=True)):
        if owner is None and game.own_boards:
            continue
        whose = (owner or 0) if game.own_boards else 0
        size, lines = letterings[whose]
        numbers.append((square, lines[game.board_of(whose).cells[index]], size * _SHRINK))
        if owner is not None:
            shade(page, square.inset(step * 0.05), looks[owner])
            _clear_for(page, *numbers[-1])
    for number in numbers:
        boards.draw_cell(page, *number)
    for side in members(game.drawn):
        seat = game.pencils[side]
        pen = Pen(min(0.9, 0.25 + step / 45), SOFT if seat is None else looks[seat].ink)
        page.line(*boards.side_ends(grid, place, side), pen)
    boards.draw_dots(page, place, grid)
    return place


def draw_euclid(page: Page, box: Box, game: Euclid, looks: Sequence[Look] = LOOKS) -> Box:
    """Returns where the chart stands. The first two marks are circled."""
    squares = chart_squares(box, game.top)
    for index, number in enumerate(game.marks):
        square = squares[number]
        shade(page, square, looks[game.seat_of_mark(index)], tinted=True)
        _clear_for(page, square, [str(number)], square.width * 1.2)
    return draw_chart(page, box, game.top, circled=game.marks[:OPENING_MARKS])


def _clear_for(page: Page, square: Box, lines: Sequence[str], size: float) -> None:
    """Bare paper behind a number, so that shading never hides it."""
    em = size * MM_A_POINT
    for centre, text in zip(boards.line_centres(square, lines, size), lines, strict=True):
        width = max(text_width(text, size) + em * 0.25, em * 1.05)
        patch = Box(*centre, 0, 0).middle(min(width, square.width * 0.86), em * 1.05)
        page.rectangle(patch, None, WHITE, radius=min(patch.width, em) * 0.4)
