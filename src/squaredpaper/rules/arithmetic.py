"""The sums that the games are about."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isqrt
from operator import add, floordiv, mul, sub

_OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": add, "−": sub, "×": mul, "÷": floordiv}


@dataclass(frozen=True)
class Fact:
    """A sum such as 3 + 4. Its sign is one of + − × ÷."""

    left: int
    sign: str
    right: int

    @property
    def answer(self) -> int:
        return _OPERATIONS[self.sign](self.left, self.right)

    def __str__(self) -> str:
        return f"{self.left} {self.sign} {self.right}"


def difference(a: int, b: int) -> Fact:
    """The larger less the smaller."""
    return Fact(max(a, b), "−", min(a, b))


def is_multiple(number: int, of: int) -> bool:
    return of > 0 and number % of == 0


def is_composite(number: int) -> bool:
    return any(number % factor == 0 for factor in range(2, isqrt(number) + 1))


def is_prime(number: int) -> bool:
    return number > 1 and not is_composite(number)
