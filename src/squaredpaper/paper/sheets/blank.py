"""Squared paper with a dot at each corner, to mark out a game of any shape."""

from squaredpaper.paper.figures.board import draw_dots, draw_guides
from squaredpaper.paper.page import Document
from squaredpaper.rules.grid import grid_of

_SQUARE = 10


def draw(document: Document, title: str = "") -> None:
    page = document.add_page()
    room = (page.heading(title) if title else page.area).above(page.footer())
    grid = grid_of(int(room.height // _SQUARE), int(room.width // _SQUARE))
    place = room.middle(grid.columns * _SQUARE, grid.rows * _SQUARE)
    draw_guides(page, place, grid)
    draw_dots(page, place, grid)
