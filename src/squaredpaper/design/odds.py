"""How likely each number is, and how many squares that earns it."""

from collections import Counter
from collections.abc import Iterable, Mapping

from squaredpaper.rules.dice import Dice, all_rolls
from squaredpaper.rules.kinds import Kind


def ways_to_roll(kind: Kind, dice: Dice) -> dict[int, int]:
    """For each number that a player can work out, how many rolls give it."""
    return dict(sorted(Counter(kind.number(faces) for faces in all_rolls(dice)).items()))


def ways_to_match(kind: Kind, dice: Dice, values: Iterable[int]) -> dict[int, int]:
    """For each value that might stand in a square, how many rolls match it."""
    rolled = ways_to_roll(kind, dice)
    return {
        value: sum(ways for number, ways in rolled.items() if kind.fits(value, number))
        for value in values
    }


def share_out(ways: Mapping[int, int], squares: int) -> dict[int, int]:
    """Each number's share of the squares, rounded down and corrected by largest remainder.

    On a tie the likelier number is rounded up first, and then the smaller.
    """
    total = sum(ways.values())
    counts = {number: count * squares // total for number, count in ways.items()}
    by_claim = sorted(ways, key=lambda n: (-(ways[n] * squares % total), -ways[n], n))
    for number in by_claim[: squares - sum(counts.values())]:
        counts[number] += 1
    return counts
