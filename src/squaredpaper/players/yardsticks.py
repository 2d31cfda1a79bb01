"""The three fixed levels of Squares. Each gives the sides that it likes equally well."""

from collections.abc import Callable

from squaredpaper.rules.grid import members
from squaredpaper.rules.squares import Squares


def any_side(game: Squares) -> list[int]:
    return list(members(game.available))


def sides_that_colour_most(game: Squares) -> list[int]:
    colours = {side: len(game.closed_by(side)) for side in any_side(game)}
    most = max(colours.values())
    return [side for side, count in colours.items() if count == most]


def sides_that_give_nothing_away(game: Squares) -> list[int]:
    sides = sides_that_colour_most(game)
    if game.closed_by(sides[0]):
        return sides
    return [side for side in sides if not gives_a_third_side(game, side)] or sides


def gives_a_third_side(game: Squares, side: int) -> bool:
    return any(game.sides_left(square) == 2 for square in game.board.grid.squares_of[side])


YARDSTICKS: dict[str, Callable[[Squares], list[int]]] = {
    "random": any_side,
    "greedy": sides_that_colour_most,
    "careful": sides_that_give_nothing_away,
}
