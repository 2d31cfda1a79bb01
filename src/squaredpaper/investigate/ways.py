"""The table of two ordinary dice, and the ways to roll each number."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, count, starmap

from squaredpaper.design.ways import ways_to_roll
from squaredpaper.rules import limits
from squaredpaper.rules.arithmetic import is_prime
from squaredpaper.rules.kinds import KINDS, Kind

LESSON_KINDS = ("addition", "multiplication")


@dataclass(frozen=True)
class Ways:
    number: int
    ways: int


@dataclass(frozen=True)
class DiceTable:
    kind: str
    sign: str
    faces: tuple[int, ...]
    rows: list[list[int]]
    rolls: int
    ways: tuple[Ways, ...]
    """Of the numbers that can be rolled, ascending."""
    likeliest: Ways
    missing: Ways
    """The first number that looks as if it should be in the table, and is not."""
    missing_pairs: tuple[str, ...]
    """The sums that would make it, if the faces went high enough."""


def lesson_kind(name: object) -> Kind:
    return KINDS[limits.one_of(name, LESSON_KINDS)]


def dice_table(kind: Kind) -> DiceTable:
    assert kind.fact, "a table needs two dice and a sum"
    down, across = kind.usual_dice
    ways = ways_to_roll(kind, kind.usual_dice)
    likeliest = max(ways, key=lambda number: (ways[number], number))
    # Nobody expects a prime in a times table, but 14 is a surprise.
    missing = next(number for number in count(1) if number not in ways and not is_prime(number))
    facts = starmap(kind.fact, combinations_with_replacement(range(1, missing + 1), 2))
    return DiceTable(
        kind=kind.name,
        sign=kind.fact(down[0], across[0]).sign,
        faces=across,
        rows=[[kind.number((a, b)) for b in across] for a in down],
        rolls=sum(ways.values()),
        ways=tuple(Ways(*item) for item in ways.items()),
        likeliest=Ways(likeliest, ways[likeliest]),
        missing=Ways(missing, 0),
        missing_pairs=tuple(str(fact) for fact in facts if fact.answer == missing),
    )
