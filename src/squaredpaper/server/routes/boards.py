"""Making, opening and judging boards. Nothing here is stored.

The routes that start a game are quick and stay out of the queue for slow jobs, so that a
child never waits behind somebody's search.
"""

from dataclasses import asdict
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field, StrictInt

from squaredpaper.design.balance import far_from_odds
from squaredpaper.design.choices import USUAL_SIZE, Method, choices_for
from squaredpaper.design.classic import arrange, classic_board
from squaredpaper.design.codes import board_from_code, code_of
from squaredpaper.design.odds import odds_of_board
from squaredpaper.design.shipped import ready_board
from squaredpaper.design.timing import estimate_time, size_for, times_by_size
from squaredpaper.rules.board import Board, read_board, sized_grid
from squaredpaper.rules.cells import value_of
from squaredpaper.rules.dice import all_rolls, write_dice
from squaredpaper.rules.kinds import KINDS, Kind, kind_named
from squaredpaper.server.bodies import read_body
from squaredpaper.server.dependencies import Language, RunSlowJob
from squaredpaper.table.setup import suits_lucky_dice

Json = dict[str, Any]

router = APIRouter(prefix="/api", tags=["pages"])


# The rules read each field typed Any, so that a refusal names its cause in the user's language.
class BoardChoice(BaseModel):
    kind: str
    dice: Any = None
    top: Any = None
    method: Method = Method.QUICK
    lucky_dice: bool = False
    """Whether times are for lucky dice, which have no dead rolls."""


class BoardOrder(BoardChoice):
    rows: Any = USUAL_SIZE
    columns: Any = USUAL_SIZE
    seed: StrictInt | None = None


class TimesQuestion(BoardChoice):
    top: StrictInt | None = None
    minutes: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None


class BoardCode(BaseModel):
    code: str


class BoardFile(BaseModel):
    format: Any = 1
    kind: str
    dice: Any = None
    board: Any


class Rearrangement(BoardFile):
    method: Method = Method.CLASSIC
    seed: StrictInt | None = None


@router.get("/kinds")
async def kinds(language: Language) -> Json:
    """Each kind, with the number ranges that screens offer. The first is the usual one."""
    return {"kinds": [_offer(kind, language) for kind in KINDS.values()]}


@router.post("/boards")
def make(order: BoardOrder, language: Language) -> Json:
    """A new board at once: a classic one, where no quick one is ready."""
    kind, chance = kind_named(order.kind), Random(order.seed)
    dice, grid = kind.dice(order.dice), sized_grid(order.rows, order.columns)
    if order.method is Method.QUICK and (ready := ready_board(kind, dice, grid, chance, order.top)):
        return _describe(ready, language, Method.QUICK, order.lucky_dice)
    board = classic_board(kind, dice, grid, chance, order.top)
    return _describe(board, language, Method.CLASSIC, order.lucky_dice)


@router.post("/boards/open")
def open_code(given: BoardCode, language: Language) -> Json:
    """The board that a code holds."""
    return _describe(board_from_code(given.code), language)


@router.post("/boards/review")
def review(file: BoardFile, language: Language) -> Json:
    """An edited board, with its odds, warnings and playing time."""
    return _describe(read_board(dict(file)), language)


@router.post("/boards/arrange")
async def rearrange(wanted: Rearrangement, language: Language, run_slow: RunSlowJob) -> Json:
    """The same cells in new places. The quick method searches, and may have to compile."""
    return await run_slow(_rearrange, wanted, language)


@router.post("/boards/read")
async def read_file(
    request: Request,
    language: Language,
    run_slow: RunSlowJob,
    kind: str | None = None,
    dice: Annotated[str | None, Query(description="As JSON, such as [6, 6].")] = None,
) -> Json:
    """The board in a file's bytes. `kind` and `dice` stand in for what it does not say."""
    return await run_slow(
        _read_file, await request.body(), kind, dice and read_body(dice), language
    )


@router.post("/boards/times")
async def times(question: TimesQuestion, run_slow: RunSlowJob) -> Json:
    """How long each size takes, and the best size for so many minutes."""
    return await run_slow(_times, question)


def _offer(kind: Kind, language: str) -> Json:
    return {
        "name": kind.name,
        "age": kind.age,
        "tables": kind.has_times_tables,
        "other_dice": kind.takes_other_dice,
        "other_top": kind.stock.usual_top is not None,
        "choices": [
            {
                "dice": write_dice(choice.dice),
                "top": choice.top,
                "lucky_dice": suits_lucky_dice(choice.dice),
                "label": choice.label.say(language),
            }
            for choice in choices_for(kind)
        ],
    }


def _describe(
    board: Board, language: str, method: Method | None = None, lucky_dice: bool = False
) -> Json:
    numbers = [asdict(odds) for odds in odds_of_board(board)]
    return {
        **board.to_file(),
        "code": code_of(board),
        "method": method,
        "lucky_dice": suits_lucky_dice(board.dice),
        "time": asdict(estimate_time(board, lucky_dice=lucky_dice)),
        "odds": {"rolls": len(all_rolls(board.dice)), "numbers": numbers},
        "values": board.in_rows([value_of(cell) for cell in board.cells]),
        "warnings": [warning.say(language) for warning in far_from_odds(board)],
    }


def _rearrange(wanted: Rearrangement, language: str) -> Json:
    board, chance = read_board(dict(wanted)), Random(wanted.seed)
    if wanted.method is Method.CLASSIC:
        board = arrange(board.kind, board.dice, board.grid, board.cells, chance)
    else:
        from squaredpaper.design.quick import quicken

        board = quicken(board, chance)
    return _describe(board, language, wanted.method)


def _read_file(data: bytes, kind: str | None, dice: object, language: str) -> Json:
    from squaredpaper.files.boards import open_board

    return _describe(open_board(data, kind=kind, dice=dice), language)


def _times(question: TimesQuestion) -> Json:
    kind, minutes = kind_named(question.kind), question.minutes
    choice = (kind, kind.dice(question.dice), question.top)
    method, lucky_dice = question.method, question.lucky_dice
    by_size = times_by_size(*choice, method=method, lucky_dice=lucky_dice)
    return {
        "sizes": [
            {"size": size, "rolls": time.rolls, "minutes": time.minutes}
            for size, time in by_size.items()
        ],
        "seconds_a_roll": next(iter(by_size.values())).seconds_a_roll,
        "best": minutes and size_for(minutes, *choice, method=method, lucky_dice=lucky_dice),
    }
