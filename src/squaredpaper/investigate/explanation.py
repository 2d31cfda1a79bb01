"""Why a chart ends as it does: Euclid's repeated subtraction, as squares cut from a rectangle."""

from typing import TypedDict

from squaredpaper.investigate.charts import Chart
from squaredpaper.rules.arithmetic import difference


class Cut(TypedDict):
    """A square cut from the left or the top of what remains, and the subtraction that it is."""

    x: int
    y: int
    side: int
    longer: int
    """The longer side before the cut."""
    rest: int
    """What remains of that side."""


class Explanation(TypedDict):
    larger: int
    smaller: int
    cuts: list[Cut]
    step: int
    """The side of the square that is left: the greatest common divisor."""
    ratio: list[int]
    """a : b in lowest terms, which is how many steps reach each."""


def explain(chart: Chart) -> Explanation:
    """Cuts a rectangle as wide as the larger number until what remains is a square."""
    larger, smaller = max(chart["a"], chart["b"]), min(chart["a"], chart["b"])
    width, height, cuts = larger, smaller, []
    while width != height:
        fact = difference(width, height)
        cuts.append(
            Cut(
                x=larger - width,
                y=smaller - height,
                side=fact.right,
                longer=fact.left,
                rest=fact.answer,
            )
        )
        width, height = (fact.answer, height) if width > height else (width, fact.answer)
    return Explanation(
        larger=larger,
        smaller=smaller,
        cuts=cuts,
        step=width,
        ratio=[chart["a"] // width, chart["b"] // width],
    )
