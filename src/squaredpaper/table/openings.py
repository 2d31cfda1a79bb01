"""Suggesting how Euclid's Game opens, so that it is short. Nobody is favoured."""

from collections import defaultdict
from functools import lru_cache
from math import gcd
from random import Random

from squaredpaper.rules.euclid import Euclid

SHORT_GAMES = range(6, 12)
"""In marks. Each of two or three players makes the last mark in as many of these as the others."""

Opening = tuple[int, int]


def has_short_opening(game: Euclid) -> bool:
    return game.is_opening and bool(_by_length(game.top, *game.marks))


def short_opening(game: Euclid, chance: Random) -> Opening:
    """The first two marks, of which the first may have been made already."""
    return chance.choice(chance.choice(_by_length(game.top, *game.marks)))


@lru_cache(maxsize=256)
def _by_length(top: int, first: int | None = None) -> list[list[Opening]]:
    numbers, found = range(1, top + 1), defaultdict(list)
    for a in [first] if first else numbers:
        for b in numbers:
            if (length := max(a, b) // gcd(a, b)) in SHORT_GAMES:
                found[length].append((a, b))
    return list(found.values())
