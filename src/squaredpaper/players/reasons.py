"""Why a side is a good one, in a child's words.

The expert's real reason is a search. So each reason here is a fact that is checked on the board,
and where no simple fact speaks for the side, the words say that the computer looked ahead.
"""

from collections.abc import Callable

from squaredpaper.players.yardsticks import any_side, gives_a_third_side
from squaredpaper.rules.dice import all_rolls
from squaredpaper.rules.grid import Grid
from squaredpaper.rules.squares import Squares
from squaredpaper.words import Phrase, phrase


def reason_for(game: Squares, side: int, *, exact: bool) -> Phrase:
    looked = phrase("advice.tried_all" if exact else "advice.looked_ahead")
    if game.closed_by(side):
        return _for_colouring(game, side)
    if any(map(game.closed_by, any_side(game))):
        return _for_handing_on(game, side) or phrase("advice.waits", why=looked)
    if not gives_a_third_side(game, side):
        return phrase("advice.safe")
    if game.own_boards:
        return phrase("own.no_safe_side")
    if game.board.dice:
        return _for_a_risk(game, side) or looked
    return _for_a_gift(game, side, looked)


def _for_colouring(game: Squares, side: int) -> Phrase:
    count = len(game.closed_by(side))
    if not _undrawn_after(game, side):
        return phrase("advice.last", count=count)
    if gives_a_third_side(game, side):
        return phrase("advice.colours_and_readies")
    return phrase("advice.colours", count=count)


def _for_handing_on(game: Squares, side: int) -> Phrase | None:
    """Two players in `plain`, where taking what is left leaves nothing safe to draw."""
    if game.board.dice or game.own_boards or len(game.players) > 2:
        return None
    count, rest = _after_colouring_all(game.board.grid, _undrawn_after(game, side))
    unsafe = _sides_of_squares_with(2, game.board.grid, rest)
    return phrase("advice.hands_on", count=count) if rest and rest == unsafe else None


def _for_a_gift(game: Squares, side: int, looked: Phrase) -> Phrase:
    def given(side: int) -> int:
        return _after_colouring_all(game.board.grid, _undrawn_after(game, side))[0]

    if _is_least(game, side, given):
        return phrase("advice.gives_fewest", count=given(side))
    return phrase("advice.gives_on_purpose", count=given(side), why=looked)


def _for_a_risk(game: Squares, side: int) -> Phrase | None:
    grid, rolls = (
        game.board.grid,
        [game.board.matching_sides(f) for f in all_rolls(game.board.dice)],
    )

    def ways(side: int) -> int:
        closing = _sides_of_squares_with(1, grid, _undrawn_after(game, side))
        return sum(bool(sides & closing) for sides in rolls)

    if ways(side) < len(rolls) and _is_least(game, side, ways):
        return phrase("advice.least_risk", ways=ways(side), rolls=len(rolls))
    return None


def _is_least(game: Squares, side: int, measure: Callable[[int], int]) -> bool:
    own = measure(side)
    return all(measure(other) >= own for other in any_side(game))


def _undrawn_after(game: Squares, side: int) -> int:
    return game.board.grid.all_sides & ~game.drawn & ~(1 << side)


def _sides_of_squares_with(left: int, grid: Grid, undrawn: int) -> int:
    sides = 0
    for outline in grid.outline:
        if (outline & undrawn).bit_count() == left:
            sides |= outline & undrawn
    return sides


def _after_colouring_all(grid: Grid, undrawn: int) -> tuple[int, int]:
    """How many squares a `plain` player can colour in one turn, and the sides left after it."""
    rest = undrawn
    while closing := _sides_of_squares_with(1, grid, rest):
        rest ^= closing
    return sum(bool(outline & undrawn) and not outline & rest for outline in grid.outline), rest
