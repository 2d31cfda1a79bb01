"""The squares that the mover can colour at once in `plain`, as runs along their chains."""

from typing import NamedTuple

from squaredpaper.rules.grid import Grid


class Offer(NamedTuple):
    sides: list[int]
    """In the order that colours them."""
    squares: int

    @property
    def can_be_handed_on(self) -> bool:
        """Whether the second side, drawn now, leaves just these squares and ends the turn."""
        return (len(self.sides), self.squares) in ((2, 2), (3, 4))


def offers(grid: Grid, undrawn: int) -> list[Offer]:
    """Each run that is open at one end or both. They do not overlap."""
    found = []
    for first in range(grid.square_count):
        square: int | None = first
        sides, squares = [], 0
        while square is not None and (last := grid.outline[square] & undrawn).bit_count() == 1:
            sides.append(last.bit_length() - 1)
            undrawn ^= last
            beside = grid.squares_of[sides[-1]]
            squares += sum(not grid.outline[other] & undrawn for other in beside)
            square = next((other for other in beside if other != square), None)
        if sides:
            found.append(Offer(sides, squares))
    return found


def squares_given(grid: Grid, undrawn: int, side: int) -> int:
    """How many squares the next player can colour after a side that ends the turn."""
    return sum(offer.squares for offer in offers(grid, undrawn & ~(1 << side)))
