"""How many squares each value gets.

Every roll's number earns its share of the squares. Where it matches one value only, that is the
whole method. Where it matches several, its squares are dealt among them.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from squaredpaper.design.ways import ways_to_roll
from squaredpaper.rules import limits
from squaredpaper.rules.dice import Dice
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.kinds import Kind

TOPS = range(10, 1001)
_EASY_ENOUGH = 1 / 3
"""A value that more of the rolls match than this is no more use for it: it asks for no thought."""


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


def top_for(kind: Kind, dice: Dice, top: object = None) -> int:
    """The largest number that may stand on a new board: the one asked for, or the usual one."""
    numbers = list(ways_to_roll(kind, dice))
    if kind.stock.usual_top is None:
        if top is not None:
            raise RuleError("design.no_top", kind=kind.name)
        return numbers[-1]
    usual = kind.stock.usual_top(numbers)
    return usual if top in (None, usual) else limits.whole_number(top, TOPS, "design.top")


@lru_cache(maxsize=256)
def shares(kind: Kind, dice: Dice, squares: int, top: int) -> Mapping[int, int]:
    """The squares of each value, ascending. Only an exact kind lists the values that get none."""
    rolled = ways_to_roll(kind, dice)
    values = kind.stock.values(list(rolled), top)
    matches = {n: tuple(value for value in values if kind.fits(value, n)) for n in rolled}
    for number, matched in matches.items():
        if not matched:
            raise RuleError("design.top_too_low", top=top, number=number)
    if kind.is_exact:
        return share_out(rolled, squares)
    # Numbers that ask for the same thing, as 1, 2 and 3 ask for a prime, claim their share as one.
    asks: Counter[tuple[int, ...]] = Counter()
    for number, ways in rolled.items():
        asks[matches[number]] += ways
    return dict(sorted(_deal(asks, squares).items()))


def _deal(asks: Counter[tuple[int, ...]], squares: int) -> Counter[int]:
    """Each ask in turn takes the value that most rolls match, marked down for each earlier use."""
    ways: Counter[int] = Counter()
    for values, count in asks.items():
        ways.update(dict.fromkeys(values, count))
    rolls = asks.total()
    worth = {value: min(n, rolls * _EASY_ENOUGH) if n < rolls else 1 for value, n in ways.items()}
    owed = share_out(dict(enumerate(asks.values())), squares)
    # The ask with the fewest values to choose from chooses first.
    in_turn = sorted(enumerate(asks), key=lambda ask: len(ask[1]))
    dealt: Counter[int] = Counter()
    for turn in range(max(owed.values())):
        for place, values in in_turn:
            if turn < owed[place]:
                dealt[max(values, key=lambda value: worth[value] / (1 + 2 * dealt[value]))] += 1
    return dealt
