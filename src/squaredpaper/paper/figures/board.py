"""A Squares board: dots to join, with the numbers between them."""

from squaredpaper.paper.lettering import text_width
from squaredpaper.paper.marks import BLACK, GUIDE, Box, Ink, Point
from squaredpaper.paper.page import Page
from squaredpaper.rules.board import Board
from squaredpaper.rules.grid import Grid

LARGEST_SQUARE = 36.0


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


def cell_size(place: Box, board: Board) -> float:
    """One type size for all of a board's numbers: the largest at which the widest fits."""
    side = place.width / board.grid.columns
    widest = max(text_width(str(cell), 1) for cell in set(board.cells))
    return min(side * (1.2 if side > 14 else 1.4), side * (0.74 if side > 14 else 0.88) / widest)


def draw_cells(page: Page, place: Box, board: Board, ink: Ink = BLACK) -> None:
    size, grid = cell_size(place, board), board.grid
    for square, cell in zip(place.split(grid.rows, grid.columns), board.cells, strict=True):
        if cell is not None:
            page.label(square.centre, str(cell), size, ink=ink)


def _lines(place: Box, grid: Grid) -> tuple[list[float], list[float]]:
    step = place.width / grid.columns
    across = [place.x + column * step for column in range(grid.columns + 1)]
    return across, [place.y + row * step for row in range(grid.rows + 1)]
