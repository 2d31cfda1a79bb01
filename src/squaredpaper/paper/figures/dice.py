"""Dice and spinners."""

from math import cos, sin, tau

from squaredpaper.paper.lettering import text_width
from squaredpaper.paper.marks import RULED, Box, Pen, Point
from squaredpaper.paper.page import Page
from squaredpaper.rules.dice import Die

_PAIRS = [(1, -1), (1, 1), (1, 0)]


def draw_die(page: Page, centre: Point, side: float, face: int, *, pips: bool = True) -> None:
    """One face: in pips up to six, or as a numeral."""
    x, y = centre
    page.rectangle(Box(x - side / 2, y - side / 2, side, side), Pen(side / 28), radius=side / 5)
    if face > 6 or not pips:
        page.label(centre, str(face), min(side * 1.6, side * 0.8 / text_width(str(face), 1)))
        return
    places = [(sign * a, sign * b) for a, b in _PAIRS[: face // 2] for sign in (1, -1)]
    for across, down in places + [(0, 0)] * (face % 2):
        page.dot((x + across * side * 0.26, y + down * side * 0.26), side * 0.18)


def draw_spinner(page: Page, centre: Point, radius: float, die: Die) -> None:
    """A wheel with an equal slice for each face, for a paper clip to spin round a pencil."""

    def point(turns: float, distance: float) -> Point:
        return centre[0] + distance * sin(turns * tau), centre[1] - distance * cos(turns * tau)

    for index in range(len(die)):
        page.line(centre, point(index / len(die), radius), RULED)
    page.circle(centre, radius, Pen(0.45))
    page.dot(centre, 1.6)
    distance = radius * (0.6 if len(die) <= 6 else 0.72 if len(die) <= 12 else 0.8)
    room = min(distance * tau / len(die) * 0.66, radius * 0.5)
    size = min(radius * 0.9, room / max(text_width(f"{face:02}", 1) for face in die))
    for index, face in enumerate(die):
        page.label(point((index + 0.5) / len(die), distance), str(face), size)
