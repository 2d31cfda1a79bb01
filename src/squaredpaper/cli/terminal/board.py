"""A Squares board in text, with letters for its columns and numbers for its rows."""

from string import ascii_uppercase

from rich.text import Text

from squaredpaper.cli.terminal.keyboard import ARROWS
from squaredpaper.cli.terminal.looks import look_of, shaded
from squaredpaper.cli.terminal.scene import PANEL_ROOM, Lines
from squaredpaper.rules.grid import Grid, grid_of
from squaredpaper.table.view import SquaresView

_ARROW_OF = {side: arrow for arrow, side in ARROWS.items()}


def grid_in(view: SquaresView) -> Grid:
    return grid_of(len(view["board"]), len(view["board"][0]))


def square_name(row: int, column: int) -> str:
    return f"{ascii_uppercase[column]}{row + 1}"


def draw_board(view: SquaresView, window: int, cursor: int | None = None) -> Lines:
    """`window` is the terminal's width, and `cursor` the square that the arrow keys are on."""
    return _Drawing(view, window, cursor).lines()


class _Drawing:
    def __init__(self, view: SquaresView, window: int, cursor: int | None) -> None:
        self.view, self.grid = view, grid_in(view)
        self.cells = ["" if cell is None else str(cell) for row in view["board"] for cell in row]
        self.margin = len(str(self.grid.rows)) + 1
        self.width = self._square_width(window)
        chosen = view["chosen"]
        self.cursor = chosen["square"] if chosen else cursor
        place = self.grid.place(self.cursor or 0)
        self.offered = {
            self.grid.side(*place, name): name for name in (chosen["sides"] if chosen else ())
        }

    def _square_width(self, window: int) -> int:
        """Roomy if it can be, but narrower to leave space for the words, or to fit at all."""
        longest = max(2, *map(len, self.cells))
        roomy = max(longest + 2, 5 if self.grid.columns <= 7 else 3)
        for room in (window - PANEL_ROOM, window):
            fitting = (room - self.margin - 1) // self.grid.columns - 1
            if fitting >= max(longest, 3):
                return min(roomy, fitting)
        return longest

    def lines(self) -> Lines:
        letters = (f" {letter:^{self.width}}" for letter in ascii_uppercase[: self.grid.columns])
        lines = [Text.assemble((" " * self.margin + "".join(letters), "dim"))]
        for row in range(self.grid.rows):
            lines += [self._dots(row, "top"), self._squares(row)]
        return [*lines, self._dots(self.grid.rows - 1, "bottom")]

    def _dots(self, row: int, name: str) -> Text:
        line = Text(" " * self.margin + "•")
        for column in range(self.grid.columns):
            line.append(*self._side(self.grid.side(row, column, name), self.width, "─━┄"))
            line.append("•")
        return line

    def _squares(self, row: int) -> Text:
        line = Text.assemble((f"{row + 1:>{self.margin - 1}} ", "dim"))
        line.append(*self._side(self.grid.side(row, 0, "left"), 1, "│┃┊"))
        for column in range(self.grid.columns):
            line.append(*self._square(row, column))
            line.append(*self._side(self.grid.side(row, column, "right"), 1, "│┃┊"))
        return line

    def _side(self, side: int, length: int, strokes: str) -> tuple[str, str]:
        usual, newest, dotted = tuple(strokes)
        if side in self.offered:
            return _ARROW_OF[self.offered[side]].center(length, dotted), "bold"
        seat = self.view["sides"][side]
        if seat is None:
            return " " * length, ""
        last = self.view["last"]
        is_newest = last and last["type"] == "draw" and last["side"] == side
        return (newest if is_newest else usual) * length, look_of(self.view, seat).colour

    def _square(self, row: int, column: int) -> tuple[str, str]:
        square, owner = self.grid.square(row, column), self.view["owners"][row][column]
        look = None if owner is None else look_of(self.view, owner)
        text = look.emblem if look else self.cells[square]
        if square == self.cursor:
            return self._between("[]", text), "bold reverse"
        if self.view["help"] and square in self.view["help"].get("squares", ()):
            return self._between("()", text), "bold underline"
        return f"{text:^{self.width}}", shaded(look) if look else ""

    def _between(self, brackets: str, text: str) -> str:
        if len(text) + 2 > self.width:
            return f"{text:^{self.width}}"
        return f"{brackets[0]}{text:^{self.width - 2}}{brackets[1]}"
