"""The computer in Euclid's Game, where only the first two marks make any difference."""

from random import Random

from squaredpaper.rules.euclid import Euclid, final_marks, winning_place
from squaredpaper.rules.events import Mark

PLEASANT_LENGTH = range(6, 21)
"""Half of all openings take 47 marks or more, which is too long for a child to enjoy."""


def choose_mark(game: Euclid, chance: Random, to_win: bool) -> Mark:
    if not game.is_opening:
        number = chance.choice(game.markable)
        return Mark(number, chance.choice(game.pairs_for(number)))
    if not game.marks:
        return Mark(chance.choice((to_win and winning_first_numbers(game)) or _first_numbers(game)))
    choices = (to_win and winning_second_numbers(game)) or game.markable
    pleasant = [second for second in choices if _is_pleasant(game.marks[0], second)]
    return Mark(chance.choice(pleasant or _shortest(game.marks[0], choices)))


def winning_second_numbers(game: Euclid) -> list[int]:
    first, players = game.marks[0], len(game.players)
    return [second for second in game.markable if winning_place(first, second, players) == 1]


def winning_first_numbers(game: Euclid) -> list[int]:
    """Those that win whatever comes second, such as the top of a chart to 25."""
    numbers, players = game.markable, len(game.players)
    return [a for a in numbers if all(winning_place(a, b, players) == 0 for b in numbers if b != a)]


def _first_numbers(game: Euclid) -> list[int]:
    """The half of the chart that most often leads to a pleasant game."""
    numbers = game.markable
    replies = {a: sum(_is_pleasant(a, b) for b in numbers if b != a) for a in numbers}
    return sorted(numbers, key=lambda number: -replies[number])[: len(numbers) // 2]


def _is_pleasant(a: int, b: int) -> bool:
    return len(final_marks(a, b)) in PLEASANT_LENGTH


def _shortest(first: int, choices: list[int]) -> list[int]:
    lengths = {second: len(final_marks(first, second)) for second in choices}
    shortest = min(lengths.values())
    return [second for second, length in lengths.items() if length == shortest]
