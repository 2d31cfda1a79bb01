"""A board and its spinners that practise the facts most missed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, product
from random import Random

from squaredpaper.classroom.answer_counts import AnswerCounts
from squaredpaper.classroom.facts import SIGNS
from squaredpaper.classroom.findings import Findings
from squaredpaper.classroom.report import most_missed
from squaredpaper.design.classic import arrange, classic_board
from squaredpaper.design.shares import share_out
from squaredpaper.rules import limits
from squaredpaper.rules.arithmetic import Fact
from squaredpaper.rules.board import Board
from squaredpaper.rules.cells import Cell, division
from squaredpaper.rules.dice import Die
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.grid import Grid
from squaredpaper.rules.kinds import KINDS

FEWEST_FACES = 3
"""With fewer, the board has so few numbers that guessing would do."""
MOST_FACES = 4
"""With more, the missed facts would be lost among the rest."""
_CONSIDERED = 8
_WORTH_A_FACE = 1 / 3
"""A fact missed less often than this, beside the worst, would only water the board down."""

Spinners = tuple[set[int], set[int]]


@dataclass(frozen=True)
class Practice:
    board: Board
    facts: list[Fact]
    """The missed facts that can come up on it, the most missed first."""


def practice_for(
    pupils: Collection[str], sign: str, findings: Findings, grid: Grid, chance: Random
) -> Practice:
    facts: defaultdict[Fact, AnswerCounts] = defaultdict(AnswerCounts)
    for (pupil, fact), counts in findings.answers.items():
        # Euclid's Game on a long chart has numbers that no spinner may show.
        spinnable = sign == "÷" or max(fact.left, fact.right) in limits.FACE
        if pupil in pupils and fact.sign == sign and spinnable:
            facts[fact].add(counts)
    missed = {fact: facts[fact].unsure for fact in most_missed(facts)[:_CONSIDERED]}
    if not missed:
        raise RuleError("class.nothing_missed")
    worst = max(missed.values())
    missed = {fact: times for fact, times in missed.items() if times >= _WORTH_A_FACE * worst}
    if sign == "÷":
        return _divisions(list(missed), grid, chance)
    spinners = _best_spinners(missed)
    dice = tuple(_filled_out(faces) for faces in spinners)
    board = classic_board(KINDS[SIGNS[sign]], dice, grid, chance)
    return Practice(board, [fact for fact in missed if _comes_up(fact, *dice)])


def _best_spinners(missed: Mapping[Fact, int]) -> Spinners:
    """Either number of a fact may go on either spinner, so every way round is tried."""
    worst = next(iter(missed))

    def merit(spinners: Spinners) -> tuple[bool, int, int]:
        misses = sum(times for fact, times in missed.items() if _comes_up(fact, *spinners))
        return _comes_up(worst, *spinners), misses, -len(spinners[0]) * len(spinners[1])

    ways_round = product(*(((f.left, f.right), (f.right, f.left)) for f in missed))
    return max(map(_as_many_as_fit, ways_round), key=merit)


def _as_many_as_fit(rolls: Iterable[tuple[int, int]]) -> Spinners:
    first: set[int] = set()
    second: set[int] = set()
    for a, b in rolls:
        if len(first | {a}) <= MOST_FACES and len(second | {b}) <= MOST_FACES:
            first.add(a)
            second.add(b)
    return first, second


def _comes_up(fact: Fact, first: Collection[int], second: Collection[int]) -> bool:
    a, b = fact.left, fact.right
    return (a in first and b in second) or (b in first and a in second)


def _filled_out(faces: Collection[int]) -> Die:
    """Spare faces are the numbers next door, smaller first: the facts that get mixed up."""
    nearest = sorted(limits.FACE, key=lambda n: (min(abs(n - face) for face in faces), n))
    return tuple(sorted(nearest[: max(FEWEST_FACES, len(faces))]))


def _divisions(missed: Sequence[Fact], grid: Grid, chance: Random) -> Practice:
    """One spinner of the missed answers. The squares hold the missed divisions and their kin."""
    spinner = _filled_out(list(dict.fromkeys(fact.answer for fact in missed))[:MOST_FACES])
    cells: list[Cell] = []
    for answer, squares in share_out(dict.fromkeys(spinner, 1), grid.square_count).items():
        cells += islice(_divisions_making(answer, missed), squares)
    board = arrange(KINDS["division"], (spinner,), grid, cells, chance)
    return Practice(board, [fact for fact in missed if division(fact.left, fact.right) in cells])


def _divisions_making(answer: int, missed: Sequence[Fact]) -> Iterator[str]:
    own_first = sorted(missed, key=lambda fact: fact.answer != answer)
    divisors = dict.fromkeys(f.right for f in own_first if answer * f.right in limits.CELL)
    return cycle(division(answer * divisor, divisor) for divisor in divisors or [1])
