"""What the teacher picks for each group, and the games that it makes.

Pupils never see a group: nothing that is sent to their devices or the projector names one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from random import Random
from typing import Any, Self, TypedDict, cast

from squaredpaper.design.choices import USUAL_SIZE
from squaredpaper.design.codes import board_from_code, code_of
from squaredpaper.design.shipped import board_set
from squaredpaper.rules import limits
from squaredpaper.rules.board import Board, sized_grid
from squaredpaper.rules.dice import WrittenDice
from squaredpaper.rules.euclid import read_top
from squaredpaper.rules.kinds import kind_named
from squaredpaper.table.setup import (
    EUCLID_OPTIONS,
    HELP_LEVELS,
    OptionChanges,
    Setup,
    read_help_level,
    read_setup,
    suits_lucky_dice,
)
from squaredpaper.words import say

GROUPS = range(1, 5)
SIZES = range(2, 11)
STAND_IN = "greedy"
"""The level that takes a seat for a pupil: it takes its squares, and sets no traps."""


class GroupPlan(TypedDict):
    """A `Group` as it is stored with the class and sent to the teacher."""

    game: str
    size: int
    dice: WrittenDice | None
    top: int | None
    code: str | None
    help: str
    predict: bool


@dataclass(frozen=True)
class Group:
    game: str = "addition"
    """A kind of Squares, or `euclid`."""
    size: int = USUAL_SIZE
    dice: WrittenDice | None = None
    top: int | None = None
    """The largest number on the board or the chart, where that is not the usual one."""
    code: str | None = None
    """A board's code. It takes the place of the size, the dice and the top."""
    help: str = HELP_LEVELS[0]
    predict: bool = False

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> Self:
        """Refuses now whatever would otherwise fail at Start, with the children waiting."""
        group = cls(**{f.name: written[f.name] for f in fields(cls) if f.name in written})
        read_help_level(group.help)
        limits.whole_number(group.size, SIZES, "class.what.size")
        if group.game == "euclid":
            read_top(group.top)
            return replace(group, dice=None, code=None)
        if group.code:
            board = board_from_code(group.code)
            return replace(group, game=board.kind.name, code=code_of(board), dice=None, top=None)
        group._boards(1, Random(0))
        return group

    def to_json(self) -> GroupPlan:
        return cast(GroupPlan, asdict(self))

    def setups(
        self, games: Sequence[Sequence[tuple[str, str | None]]], language: str, chance: Random
    ) -> list[Setup]:
        """A set-up for each list of pupils, given as their names and any help of their own."""
        boards = [None] * len(games) if self.game == "euclid" else self._boards(len(games), chance)
        return [
            self._setup(pupils, board, language)
            for pupils, board in zip(games, boards, strict=True)
        ]

    def _boards(self, copies: int, chance: Random) -> Sequence[Board | None]:
        if self.code:
            turns = board_from_code(self.code).reflections()
            return [turns[copy % len(turns)] for copy in range(copies)]
        kind, grid = kind_named(self.game), sized_grid(self.size, self.size)
        return board_set(kind, kind.dice(self.dice), grid, copies, chance, top=self.top)

    def _setup(
        self, pupils: Sequence[tuple[str, str | None]], board: Board | None, language: str
    ) -> Setup:
        players = [(name, "here", own_help or self.help) for name, own_help in pupils]
        if len(players) == 1:
            players.append((say("class.computer", language), STAND_IN, self.help))
        names, seats, helps = zip(*players, strict=True)
        options: OptionChanges = {**EUCLID_OPTIONS, "help": list(helps)}
        if board:
            record = {"game": "squares", **board.to_file()}
            options["lucky_dice"] = suits_lucky_dice(board.dice)
        else:
            record = {"game": "euclid", "top": self.top, "chooser": "youngest"}
            options["predict"] = self.predict
        return read_setup(record | {"players": names, "seats": seats, "options": options})


def read_groups(written: Sequence[Mapping[str, Any]]) -> list[Group]:
    limits.whole_number(len(written), GROUPS, "class.what.groups")
    return [Group.read(group) for group in written]
