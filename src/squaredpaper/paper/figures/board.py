"""A Squares board: dots to join, with the numbers between them."""

from collections.abc import Sequence

from squaredpaper.paper.lettering import MM_A_POINT, text_width
from squaredpaper.paper.marks import GUIDE, Box, Point
from squaredpaper.paper.page import Page
from squaredpaper.rules.board import Board
from squaredpaper.rules.cells import Cell
from squaredpaper.rules.grid import Grid

LARGEST_SQUARE = 36.0

_SMALL_TYPE = 8


def board_box(grid: Grid, box: Box, largest: float = LARGEST_SQUARE) -> Box:
    """Where the largest board that fits the middle of a box stands, with room for its dots."""
    side = min((box.width - 2) / grid.columns, (box.height - 2) / grid.rows, largest)
    return box.middle(side * grid.columns, side * grid.rows)


def side_ends(grid: Grid, place: Box, side: int) -> tuple[Point, Point]:
    square = grid.squares_of[side][0]
    (row, column), step = grid.place(square), place.width / grid.columns
    left, top = place.x + column * step, place.y + row * step
    clockwise = [(left, top), (left + step, top), (left + step, top + step), (left, top + step)]
    index = grid.sides_of[square].index(side)
    return clockwise[index], clockwise[(index + 1) % 4]


def draw_board(page: Page, box: Box, board: Board, largest: float = LARGEST_SQUARE) -> Box:
    """A board before the first move. Returns where it stands."""
    place = board_box(board.grid, box, largest)
    draw_guides(page, place, board.grid)
    draw_dots(page, place, board.grid)
    draw_cells(page, place, board)
    return place


def draw_guides(page: Page, place: Box, grid: Grid) -> None:
    across, down = _lines(place, grid)
    for y in down:
        page.line((place.x, y), (place.right, y), GUIDE)
    for x in across:
        page.line((x, place.y), (x, place.bottom), GUIDE)


def draw_dots(page: Page, place: Box, grid: Grid) -> None:
    across, down = _lines(place, grid)
    diameter = min(2.6, 0.7 + place.width / grid.columns / 15)
    for y in down:
        for x in across:
            page.dot((x, y), diameter)


def cell_lettering(place: Box, board: Board) -> tuple[float, dict[Cell, list[str]]]:
    """One type size for all of a board's cells, the largest that fits, and each cell's lines."""
    side = place.width / board.grid.columns
    lines = {cell: [] if cell is None else [str(cell)] for cell in set(board.cells)}
    size = min(side * (1.2 if side > 14 else 1.4), _size_to_fit(lines, side))
    if size < _SMALL_TYPE and all(isinstance(cell, str) for cell in lines):
        # A division is larger written as a column sum.
        lines = {cell: str(cell).replace("÷", " ÷").split() for cell in lines}
        size = min(side * 1.1, _size_to_fit(lines, side))
    return size, lines


def line_centres(square: Box, lines: Sequence[str], size: float) -> list[Point]:
    (x, y), pitch = square.centre, size * MM_A_POINT * 0.95
    return [(x, y + (number - (len(lines) - 1) / 2) * pitch) for number in range(len(lines))]


def draw_cells(page: Page, place: Box, board: Board) -> None:
    (size, lines), grid = cell_lettering(place, board), board.grid
    for square, cell in zip(place.split(grid.rows, grid.columns), board.cells, strict=True):
        draw_cell(page, square, lines[cell], size)


def draw_cell(page: Page, square: Box, lines: Sequence[str], size: float) -> None:
    for centre, text in zip(line_centres(square, lines, size), lines, strict=True):
        page.label(centre, text, size)


def _size_to_fit(lines: dict[Cell, list[str]], side: float) -> float:
    widest = max((text_width(text, 1) for texts in lines.values() for text in texts), default=1)
    return side * (0.74 if side > 10 else 0.82) / widest


def _lines(place: Box, grid: Grid) -> tuple[list[float], list[float]]:
    step = place.width / grid.columns
    across = [place.x + column * step for column in range(grid.columns + 1)]
    return across, [place.y + row * step for row in range(grid.rows + 1)]
