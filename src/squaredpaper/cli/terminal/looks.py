"""The players' looks: a colour, and an emblem so that colour is never the only sign."""

from typing import NamedTuple

from rich.text import Text

from squaredpaper.table.view import TableView


class Look(NamedTuple):
    name: str
    emblem: str
    colour: str


LOOKS = (
    Look("star", "★", "#dd4b39"),
    Look("moon", "☾", "#2f7fe0"),
    Look("leaf", "♣", "#23954a"),
    Look("sun", "☼", "#b87400"),
    Look("heart", "♥", "#dd4585"),
    Look("drop", "♠", "#0f929e"),
    Look("gem", "♦", "#9560dd"),
    Look("bolt", "↯", "#7d7d7d"),
)
"""In the order of the pages' looks. Middle tones, to be read on a dark or a light terminal."""


def look_of(view: TableView, seat: int) -> Look:
    return LOOKS[view["players"][seat]["look"]]


def shaded(look: Look) -> str:
    return f"bold #ffffff on {look.colour}"


def badge(view: TableView, seat: int) -> Text:
    """A player's emblem and name."""
    look = look_of(view, seat)
    return Text.assemble((f"{look.emblem} {view['players'][seat]['name']}", f"bold {look.colour}"))
