"""Help, a step at a time. It shows how to get there before it shows the answer.

A step names a picture and the numbers in it; screens and the terminal draw it.

| picture | numbers | shows |
| --- | --- | --- |
| `ten_frames`, `count_on` | a, b | counters in ten-frames; then with the second lot numbered on |
| `array`, `count_rows` | a, b | a rows of b dots; then with running totals, all but the last |
| `number_line`, `count_up` | a, b | both on a line; then with the hops from b up to a |
| `share` | a, b | a dots in rows of b |
| `count_in_steps` | n | n, 2n, 3n … |
| `equal_rows` | n, size | n dots in rows of `size`, with any left over |
| `rectangle` | n, size | the same, in the squarest rectangle that n makes (one row for a prime) |
| `pair` | a, b | two marked numbers to try |
| `none_left` | | that every difference may be marked already |
| `answer` | n | the roll's number; `squares` lists the matching squares with a side left |
"""

from math import isqrt
from typing import NotRequired, TypedDict

from squaredpaper.rules.arithmetic import difference, is_multiple
from squaredpaper.rules.cells import division_in, value_of
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.euclid import Euclid
from squaredpaper.rules.records import AnyGame
from squaredpaper.rules.squares import Squares
from squaredpaper.table.entries import Entry, write_fact
from squaredpaper.table.state import Working

_EUCLID_PICTURES = ("pair", "count_up")
"""There is no last step with the answer: the difference stays the child's to find."""


class Help(TypedDict):
    picture: str
    numbers: list[int]
    more: bool
    squares: NotRequired[list[int]]


def has_help(game: AnyGame) -> bool:
    return bool(game.roll) if isinstance(game, Squares) else not game.is_opening


def unasked_step(game: AnyGame, working: Working) -> int:
    """The step that shows by itself for a child whose help is always on: how to do their sum."""
    if isinstance(game, Squares):
        return int(bool(game.roll) and working.chosen is None)
    return len(_EUCLID_PICTURES) if working.pair and not game.played_out else 0


def next_step(game: AnyGame, working: Working, shown_step: int) -> Entry:
    """The entry for asking for help while `shown_step` (0 for none) is on the screen."""
    if not has_help(game):
        raise RuleError("table.no_help")
    if isinstance(game, Squares):
        kind = game.board.kind
        entry = Entry(help=min(shown_step + 1, len(kind.help_pictures) + 1))
        return entry | {"fact": write_fact(kind.fact(*game.roll or ()))} if kind.fact else entry
    pair = _pair_to_try(game, working)
    if not pair:
        return Entry(help=1)
    step = min(shown_step + 1, len(_EUCLID_PICTURES)) if pair == working.pair else 1
    return Entry(help=step, pair=list(pair), fact=write_fact(difference(*pair)))


def help_at(game: AnyGame, working: Working, step: int) -> Help:
    if isinstance(game, Squares):
        return _in_squares(game, working, step)
    if game.played_out:
        return Help(picture="none_left", numbers=[], more=False)
    more = step < len(_EUCLID_PICTURES)
    return Help(picture=_EUCLID_PICTURES[step - 1], numbers=list(working.pair), more=more)


def _pair_to_try(game: Euclid, working: Working) -> tuple[int, ...]:
    """The child's own pair if it leads to a move, or else the one with the smallest numbers."""
    if working.pair and difference(*working.pair).answer in game.free_differences:
        return working.pair
    return min((game.pairs_for(number)[0] for number in game.markable), default=())


def _in_squares(game: Squares, working: Working, step: int) -> Help:
    kind, faces = game.board.kind, game.roll or ()
    number = kind.number(faces)
    squares = sorted(s for s in game.board.matching_squares(faces) if game.sides_left(s))
    if step > len(kind.help_pictures):
        return Help(picture="answer", numbers=[number], more=False, squares=squares)
    picture = kind.help_pictures[step - 1]
    # Some pictures are of one square: the one just tried, or else the first that is open. Picking
    # one that matches would give the answer away.
    cell = game.board.cells[game.owners.index(None) if working.missed is None else working.missed]
    match picture:
        case "share":
            numbers = [division_in(cell).left, division_in(cell).right]
        case "count_in_steps":
            numbers = [number]
        case "equal_rows":
            numbers = [number, value_of(cell)]
        case "rectangle":
            numbers = [value_of(cell), _squarest_row(value_of(cell))]
        case _:
            fact = kind.fact(*faces) if kind.fact else None
            numbers = [fact.left, fact.right] if fact else list(faces)
    return Help(picture=picture, numbers=numbers, more=True)


def _squarest_row(dots: int) -> int:
    return dots // max(rows for rows in range(1, isqrt(dots) + 1) if is_multiple(dots, of=rows))
