"""The map of every opening of the hundred chart, between two players."""

from functools import cache
from itertools import permutations
from typing import TypedDict

from squaredpaper.rules.euclid import USUAL_TOP, final_marks, winning_place

BANDS = (range(2, 6), range(6, 11), range(11, 26), range(26, 51), range(51, USUAL_TOP + 1))
"""The counts that share a shade. Five shades can be told apart without colour."""


class Band(TypedDict):
    fewest: int
    most: int
    openings: int


class OpeningsMap(TypedDict):
    """Its grids have a row for each second number and a column for each first, None if equal."""

    top: int
    openings: int
    bands: list[Band]
    by_count: list[list[int | None]]
    """Each opening's place in `bands`."""
    wins: list[int]
    """How many openings the first player wins, and how many the second."""
    by_winner: list[list[int | None]]


@cache
def openings_map() -> OpeningsMap:
    numbers = range(1, USUAL_TOP + 1)
    pairs = list(permutations(numbers, 2))
    band_of = {count: place for place, band in enumerate(BANDS) for count in band}
    shades = {pair: band_of[len(final_marks(*pair))] for pair in pairs}
    winners = {pair: winning_place(*pair) for pair in pairs}
    return OpeningsMap(
        top=USUAL_TOP,
        openings=len(pairs),
        bands=[
            Band(fewest=band[0], most=band[-1], openings=list(shades.values()).count(place))
            for place, band in enumerate(BANDS)
        ],
        by_count=[[shades.get((a, b)) for a in numbers] for b in numbers],
        wins=[list(winners.values()).count(seat) for seat in (0, 1)],
        by_winner=[[winners.get((a, b)) for a in numbers] for b in numbers],
    )
