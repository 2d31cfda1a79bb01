"""The chart of Euclid's Game in text. The first two numbers are circled with brackets."""

from rich.text import Text

from squaredpaper.cli.terminal.looks import look_of, shaded
from squaredpaper.cli.terminal.scene import Lines
from squaredpaper.rules.euclid import OPENING_MARKS
from squaredpaper.table.view import EuclidView

_COLUMNS = 10


def draw_chart(view: EuclidView) -> Lines:
    top, seats = view["top"], {mark[0]: mark[1] for mark in view["marks"]}
    circled = [number for number, _ in view["marks"][:OPENING_MARKS]]
    # Only the last column of the hundred chart needs room for three digits.
    widths = [len(str(max(range(first, top + 1, _COLUMNS)))) for first in range(1, _COLUMNS + 1)]
    lines = [Text() for _ in range(0, top, _COLUMNS)]
    for number in range(1, top + 1):
        row, column = divmod(number - 1, _COLUMNS)
        digits = f"{number:>{widths[column]}}"
        if number in seats:
            look = look_of(view, seats[number])
            marked = f"({number})" if number in circled else f"{look.emblem}{number} "
            lines[row].append(marked.rjust(len(digits) + 2), shaded(look))
        else:
            lines[row].append(f" {digits} ", "dim" if len(circled) == OPENING_MARKS else "")
    return lines
