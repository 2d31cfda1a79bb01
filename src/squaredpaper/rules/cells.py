"""What stands in a square: a number, a division such as "24÷6", or nothing."""

import re

from squaredpaper.rules import limits
from squaredpaper.rules.arithmetic import Fact, is_multiple
from squaredpaper.rules.errors import RuleError, shown

Cell = int | str | None

_DIVISION = re.compile(r"\s*([0-9]{1,9})\s*[÷/:]\s*([0-9]{1,9})\s*")


def read_number(written: object) -> Cell:
    return limits.whole_number(written, limits.CELL, "rule.what.cell")


def read_nothing(written: object) -> Cell:
    if written is not None:
        raise RuleError("rule.board.not_empty", value=shown(written))
    return None


def read_division(written: object) -> Cell:
    fact = division_in(written)
    for number in (fact.left, fact.right):
        read_number(number)
    if not is_multiple(fact.left, of=fact.right):
        raise RuleError("rule.board.remainder", cell=division(fact.left, fact.right))
    return division(fact.left, fact.right)


def division(dividend: int, divisor: int) -> str:
    return f"{dividend}÷{divisor}"


def division_in(written: object) -> Fact:
    found = _DIVISION.fullmatch(written) if isinstance(written, str) else None
    if not found:
        raise RuleError("rule.board.not_a_division", value=shown(written))
    return Fact(int(found[1]), "÷", int(found[2]))


def value_of(cell: Cell) -> int:
    """The number that a cell stands for: a division stands for its answer."""
    return division_in(cell).answer if isinstance(cell, str) else cell or 0
