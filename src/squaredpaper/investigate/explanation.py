"""Why a chart ends as it does: Euclid's repeated subtraction, as squares cut from a rectangle."""

from dataclasses import dataclass

from squaredpaper.investigate.charts import Chart
from squaredpaper.rules.arithmetic import difference


@dataclass(frozen=True)
class Cut:
    """A square cut from the left or the top of what remains, and the subtraction that it is."""

    x: int
    y: int
    side: int
    longer: int
    """The longer side before the cut."""
    rest: int
    """What remains of that side."""


@dataclass(frozen=True)
class Explanation:
    larger: int
    smaller: int
    cuts: tuple[Cut, ...]
    step: int
    """The side of the square that is left: the greatest common divisor."""
    ratio: tuple[int, int]
    """a : b in lowest terms, which is how many steps reach each."""


def explain(chart: Chart) -> Explanation:
    """Cuts a rectangle as wide as the larger number until what remains is a square."""
    larger, smaller = max(chart.a, chart.b), min(chart.a, chart.b)
    width, height, cuts = larger, smaller, []
    while width != height:
        fact = difference(width, height)
        cuts.append(Cut(larger - width, smaller - height, fact.right, fact.left, fact.answer))
        width, height = (fact.answer, height) if width > height else (width, fact.answer)
    return Explanation(larger, smaller, tuple(cuts), width, (chart.a // width, chart.b // width))
