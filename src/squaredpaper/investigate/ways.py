"""The table of two ordinary dice, and the ways to roll each number."""

from itertools import combinations_with_replacement, count, starmap
from typing import TypedDict

from squaredpaper.design.ways import ways_to_roll
from squaredpaper.rules import limits
from squaredpaper.rules.arithmetic import is_prime
from squaredpaper.rules.kinds import KINDS, Kind

LESSON_KINDS = ("addition", "multiplication")


class Ways(TypedDict):
    number: int
    ways: int


class DiceTable(TypedDict):
    kind: str
    sign: str
    faces: list[int]
    rows: list[list[int]]
    rolls: int
    ways: list[Ways]
    """Of the numbers that can be rolled, ascending."""
    likeliest: Ways
    missing: Ways
    """The first number that looks as if it should be in the table, and is not."""
    missing_pairs: list[str]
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
        faces=list(across),
        rows=[[kind.number((a, b)) for b in across] for a in down],
        rolls=sum(ways.values()),
        ways=[Ways(number=number, ways=ways[number]) for number in ways],
        likeliest=Ways(number=likeliest, ways=ways[likeliest]),
        missing=Ways(number=missing, ways=0),
        missing_pairs=[str(fact) for fact in facts if fact.answer == missing],
    )
