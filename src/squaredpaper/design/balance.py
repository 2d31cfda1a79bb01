"""Warnings that a board's counts are far from the odds."""

from collections import Counter

from squaredpaper.design.shares import share_out
from squaredpaper.design.ways import ways_to_roll
from squaredpaper.rules.board import Board
from squaredpaper.rules.cells import value_of
from squaredpaper.words import Phrase, phrase

_MOST_WARNINGS = 3
_MOST_NAMED = 4


def far_from_odds(board: Board) -> list[Phrase]:
    """The worst mismatches, worst first. Empty for a board that is near enough."""
    wanted = share_out(ways_to_roll(board.kind, board.dice), board.grid.square_count)
    gaps = (_miscounted if board.kind.is_exact else _starved)(board, wanted)
    return [warning for _, warning in sorted(gaps, key=lambda gap: -gap[0])[:_MOST_WARNINGS]]


def _is_far(count: int, wanted: int) -> bool:
    return abs(count - wanted) >= max(2, wanted / 2)


def _miscounted(board: Board, wanted: dict[int, int]) -> list[tuple[int, Phrase]]:
    counts = Counter(map(value_of, board.cells))
    gaps = [
        (abs(counts[n] - share), phrase("design.far", number=n, count=counts[n], wanted=share))
        for n, share in wanted.items()
        if _is_far(counts[n], share)
    ]
    # With large dice no number has two squares to lose, yet the board as a whole can be far off.
    ways = ways_to_roll(board.kind, board.dice)
    rarest_kept = min(ways[n] for n, share in wanted.items() if share)
    rare = sum(count for n, count in counts.items() if ways[n] < rarest_kept)
    if not gaps and rare >= max(2, board.grid.square_count / 4):
        return [(rare, phrase("design.rare", squares=rare))]
    return gaps


def _starved(board: Board, wanted: dict[int, int]) -> list[tuple[int, Phrase]]:
    """Where a square matches several rolls, the fault is rolls that too few squares match."""
    values = [value_of(cell) for cell in board.cells]
    alike: dict[tuple[bool, ...], list[int]] = {}
    for number in wanted:
        alike.setdefault(tuple(board.kind.fits(v, number) for v in values), []).append(number)
    gaps = []
    for matched, numbers in alike.items():
        count, share = sum(matched), sum(wanted[n] for n in numbers)
        if count < share and _is_far(count, share):
            named = ", ".join(map(str, numbers[:_MOST_NAMED])) + "…" * (len(numbers) > _MOST_NAMED)
            warning = phrase("design.starved", numbers=named, count=count, wanted=share)
            gaps.append((share - count, warning))
    return gaps
