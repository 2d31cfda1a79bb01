"""Dice and spinners. A die is its faces, each as likely as any other."""

from itertools import product

from squaredpaper.rules import limits
from squaredpaper.rules.errors import RuleError, shown

Die = tuple[int, ...]
Dice = tuple[Die, ...]
Faces = tuple[int, ...]
"""What came up: one face for each die."""
WrittenDice = list[int | list[int]]
"""Dice as a record holds them: each a number of faces, or a list of faces."""


def die_of(faces: int) -> Die:
    return tuple(range(1, faces + 1))


ORDINARY_DIE = die_of(6)


def read_dice(written: object) -> Dice:
    if not isinstance(written, list | tuple) or len(written) > 2:
        raise RuleError("rule.dice.unreadable", value=shown(written))
    return tuple(_read_die(die) for die in written)


def _read_die(written: object) -> Die:
    if not isinstance(written, list | tuple):
        return die_of(limits.whole_number(written, limits.DIE_FACES, "rule.what.faces"))
    limits.whole_number(len(written), limits.DIE_FACES, "rule.what.faces")
    return tuple(limits.whole_number(face, limits.FACE, "rule.what.face") for face in written)


def write_dice(dice: Dice) -> WrittenDice:
    return [len(die) if die == die_of(len(die)) else list(die) for die in dice]


def all_rolls(dice: Dice) -> list[Faces]:
    """Every equally likely roll. With no dice there is one, the empty roll."""
    return list(product(*dice))


def check_faces(faces: Faces, dice: Dice) -> None:
    if len(faces) != len(dice):
        raise RuleError("rule.dice.roll_needs", count=len(dice), given=len(faces))
    for position, (face, die) in enumerate(zip(faces, dice, strict=True), start=1):
        if face not in die:
            raise RuleError("rule.dice.no_such_face", die=position, face=face)
