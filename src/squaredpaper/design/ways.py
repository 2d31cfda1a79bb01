"""Counting the ways to roll a number."""

from collections import Counter
from collections.abc import Iterable

from squaredpaper.rules.dice import Dice, all_rolls
from squaredpaper.rules.kinds import Kind


def ways_to_roll(kind: Kind, dice: Dice) -> dict[int, int]:
    """For each number that a player can work out, ascending, how many rolls give it."""
    return dict(sorted(Counter(kind.number(faces) for faces in all_rolls(dice)).items()))


def ways_to_match(kind: Kind, dice: Dice, values: Iterable[int]) -> dict[int, int]:
    """For each value that might stand in a square, how many rolls match it."""
    rolled = ways_to_roll(kind, dice)
    return {
        value: sum(ways for number, ways in rolled.items() if kind.fits(value, number))
        for value in values
    }
