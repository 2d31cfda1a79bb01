"""What a kind's new boards are filled from. No game depends on it: any legal board can be played.

A `top` is the largest number that may be written on a board.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from squaredpaper.rules.arithmetic import is_composite, is_prime
from squaredpaper.rules.cells import Cell, division


@dataclass(frozen=True)
class Stock:
    """Each function is given the numbers that the dice can make, ascending."""

    values: Callable[[Sequence[int], int], Sequence[int]] = lambda numbers, top: numbers
    """The values worth a square, up to a top. Among equals, the earlier is taken first."""
    spellings: Callable[[int, Sequence[int], int], Sequence[Cell]] = lambda value, *_: [value]
    """The ways to write a value in a square."""
    usual_top: Callable[[Sequence[int]], int] | None = None
    """None where the dice alone set the range."""


def _divisions(answer: int, answers: Sequence[int], top: int) -> list[Cell]:
    largest = min(max(10, top // answers[-1]), top // answer)
    # Dividing by 1 is no practice, so it is kept for an answer that has no other division.
    return [division(answer * by, by) for by in range(min(2, largest), largest + 1)]


def _primes_and_lookalikes(faces: Sequence[int], top: int) -> list[int]:
    """Odd composites pass for primes, so they come first, two for each even one."""
    teaching = [n for n in (2, 9, 21, 51, 91) if n <= top]
    rest = [n for n in range(2, top + 1) if n not in teaching]
    odd = _spread([n for n in rest if is_composite(n) and n % 2])
    even = _spread([n for n in rest if n % 2 == 0])
    composites = [n for three in zip_longest(even, odd[::2], odd[1::2]) for n in three if n]
    return teaching + composites + _spread([n for n in rest if is_prime(n)])


def _spread(numbers: Sequence[int]) -> list[int]:
    """Reordered so that the first few, however few, come from all over the range."""
    places = sorted(range(len(numbers)), key=lambda place: f"{place:016b}"[::-1])
    return [numbers[place] for place in places]


ANSWERS = Stock()
BLANKS = Stock(spellings=lambda *_: [None])
DIVISIONS = Stock(
    values=lambda answers, top: [answer for answer in answers if answer <= top],
    spellings=_divisions,
    usual_top=lambda answers: answers[-1] * min(max(answers[-1], 10), 12),
)
MULTIPLES = Stock(
    values=lambda sums, top: range(1, top + 1), usual_top=lambda sums: 100 * -(-sums[-1] // 12)
)
FACTORS = Stock(values=lambda products, top: range(1, min(products[-1], 100) + 1))
PRIMES = Stock(values=_primes_and_lookalikes, usual_top=lambda faces: 60)
