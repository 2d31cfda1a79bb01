"""What can be put on a page, and with which inks."""

from typing import NamedTuple

from squaredpaper.paper.lettering import Run

Ink = tuple[int, int, int]
Point = tuple[float, float]

BLACK: Ink = (0, 0, 0)
SOFT: Ink = (85, 85, 85)
"""Small print, still dark enough for a copier."""
GREY: Ink = (150, 150, 150)
FAINT: Ink = (200, 200, 200)
"""Guide lines, which a pencil covers."""
WASH: Ink = (232, 232, 232)
WHITE: Ink = (255, 255, 255)


class Pen(NamedTuple):
    """Draws with a round tip."""

    width: float = 0.25
    ink: Ink = BLACK


THIN = Pen()
GUIDE = Pen(0.2, FAINT)
RULED = Pen(0.25, GREY)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def below(self, y: float) -> "Box":
        return Box(self.x, y, self.width, self.bottom - y)

    def above(self, y: float) -> "Box":
        return Box(self.x, self.y, self.width, y - self.y)

    def middle(self, width: float, height: float) -> "Box":
        x, y = self.centre
        return Box(x - width / 2, y - height / 2, width, height)

    def split(self, rows: int, columns: int, gap: float = 0) -> list["Box"]:
        """Equal parts, row by row."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


class Line(NamedTuple):
    start: Point
    end: Point
    pen: Pen


class Rectangle(NamedTuple):
    box: Box
    pen: Pen | None
    fill: Ink | None
    radius: float


class Circle(NamedTuple):
    centre: Point
    radius: float
    pen: Pen | None
    fill: Ink | None


class Polygon(NamedTuple):
    corners: tuple[Point, ...]
    pen: Pen | None
    fill: Ink | None


class Text(NamedTuple):
    start: Point
    """The left end of its baseline."""
    run: Run
    size: float
    ink: Ink


Mark = Line | Rectangle | Circle | Polygon | Text
