"""Finished charts of Euclid's Game, each from its first two numbers."""

from random import Random
from typing import TypedDict

from squaredpaper.players.euclid import choose_mark
from squaredpaper.rules import limits
from squaredpaper.rules.errors import RuleError, shown
from squaredpaper.rules.euclid import USUAL_TOP, Euclid, final_marks, read_top, winning_place
from squaredpaper.rules.events import Mark

TWO_PLAYERS = ("A", "B")


class Chart(TypedDict):
    a: int
    b: int
    top: int
    marked: list[int]
    """Ascending."""
    count: int
    winner: int
    """0 for the player who marked `a`, 1 for the next."""


def chart_of(a: int, b: int, top: int = USUAL_TOP, players: int = 2) -> Chart:
    """The chart at the end of any game that opens with a and b."""
    read_top(top)
    limits.whole_number(players, limits.EUCLID_PLAYERS, "rule.what.players")
    check_on_chart(a, top)
    check_on_chart(b, top)
    if a == b:
        raise RuleError("euclid.pair.equal", number=a)
    marked = list(final_marks(a, b))
    return Chart(
        a=a, b=b, top=top, marked=marked, count=len(marked), winner=winning_place(a, b, players)
    )


def check_on_chart(number: int, top: int) -> None:
    """Refuses in words for a child, who may well try 0 or 1000 to see what happens."""
    if number < 1:
        raise RuleError("euclid.pair.too_small", number=shown(number), top=top)
    if number > top:
        raise RuleError("euclid.pair.too_large", number=shown(number), top=top)


def play_out(chart: Chart) -> list[Mark]:
    """The marks of one real game with this chart's opening: the same game every time."""
    game = Euclid.start(TWO_PLAYERS, chart["top"])
    chance = Random(f"{chart['a']} {chart['b']}")
    marks = [Mark(chart["a"]), Mark(chart["b"])]
    game = game.after(marks[0]).after(marks[1])
    while not game.over:
        marks.append(choose_mark(game, chance, to_win=False))
        game = game.after(marks[-1])
    return marks
