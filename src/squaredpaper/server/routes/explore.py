"""The figures of the two explorations. Nothing here is stored."""

from dataclasses import asdict
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field, NonNegativeInt

from squaredpaper.design.codes import code_of
from squaredpaper.investigate import puzzles
from squaredpaper.investigate.building import finish_board, plan_for
from squaredpaper.investigate.charts import chart_of, play_out
from squaredpaper.investigate.explanation import explain
from squaredpaper.investigate.openings import openings_map
from squaredpaper.investigate.rolls import roll_on, rolls_of_game, tally_of
from squaredpaper.investigate.ways import dice_table, lesson_kind
from squaredpaper.rules.euclid import USUAL_TOP
from squaredpaper.server.bodies import JsonResponse
from squaredpaper.server.dependencies import MyGame, RunSlowJob, TheHub
from squaredpaper.store.games import read_log, setup_of
from squaredpaper.table.state import Table

MOST_CHARTS = 100
MOST_ROLLS_AT_ONCE = 10_000
MOST_ROLLS = 10**12

Json = dict[str, Any]

router = APIRouter(prefix="/api", tags=["pages"])


class Opening(BaseModel):
    a: int
    b: int
    top: int = USUAL_TOP


class Collection(BaseModel):
    openings: list[Opening] = Field(max_length=MOST_CHARTS)


class Predictor(BaseModel):
    tried: NonNegativeInt = 0
    seen: list[Opening] = Field([], max_length=MOST_CHARTS)


class Rolling(BaseModel):
    times: int = Field(ge=1, le=MOST_ROLLS_AT_ONCE)
    before: dict[int, Annotated[int, Field(ge=0, le=MOST_ROLLS)]] = Field({}, max_length=100)


class Placing(BaseModel):
    placed: list[int] = Field([], max_length=100)


@router.get("/explore/euclid/opening")
def opening(a: int, b: int, top: int = USUAL_TOP) -> Json:
    """A pair's finished chart, and the marks of a game that leads to it."""
    chart = chart_of(a, b, top)
    return {"chart": asdict(chart), "marks": [asdict(mark) for mark in play_out(chart)]}


@router.post("/explore/euclid/charts")
def charts(collection: Collection) -> Json:
    """The finished chart of each opening."""
    return {"charts": [vars(chart_of(one.a, one.b, one.top)) for one in collection.openings]}


@router.get("/explore/euclid/examples")
def examples() -> Json:
    """Charts to begin a collection with."""
    return {"charts": [asdict(chart_of(*pair)) for pair in puzzles.EXAMPLES]}


@router.post("/explore/euclid/puzzle")
def puzzle(child: Predictor) -> Json:
    """A new pair to predict, without its answer."""
    a, b = puzzles.pair_to_predict(Random(), child.tried, [(one.a, one.b) for one in child.seen])
    return {"a": a, "b": b, "top": USUAL_TOP}


@router.get("/explore/euclid/explanation")
def explanation(a: int = puzzles.WORKED_EXAMPLE[0], b: int = puzzles.WORKED_EXAMPLE[1]) -> Json:
    """A pair's rectangle cut into squares, and its ratio in lowest terms."""
    chart = chart_of(a, b)
    return {"chart": asdict(chart), "why": asdict(explain(chart))}


@router.get("/explore/euclid/challenge")
def challenge() -> Json:
    """The computer's first mark."""
    return {"first": puzzles.challenge_number(Random()), "top": USUAL_TOP}


@router.get("/explore/euclid/reply")
def reply(first: int) -> Json:
    """A second number that is sure to win."""
    return {"second": puzzles.winning_reply(first, Random())}


@router.get("/explore/euclid/map")
def every_opening() -> JsonResponse:
    """Every opening's band of counts, and its winner."""
    found = openings_map()
    # Written as it stands: checking its 20,000 numbers would cost more than making them.
    return JsonResponse({**vars(found), "bands": [asdict(band) for band in found.bands]})


@router.get("/explore/dice/{kind}")
def dice_lesson(kind: str) -> Json:
    """The table of sums or products, a tally of no rolls, and the steps to a classic board."""
    chosen = lesson_kind(kind)
    return {
        "table": asdict(dice_table(chosen)),
        "tally": asdict(tally_of(chosen, chosen.usual_dice, {})),
        "plan": asdict(plan_for(chosen)),
    }


@router.post("/explore/dice/{kind}/rolls")
def roll(kind: str, rolling: Rolling) -> Json:
    """More rolls, added to how often each number came up `before`."""
    moments = roll_on(lesson_kind(kind), rolling.before, rolling.times, Random())
    return {"moments": [asdict(moment) for moment in moments]}


@router.post("/explore/dice/{kind}/board")
def build(kind: str, placing: Placing) -> Json:
    """The classic board whose first pieces stand on the squares that a child chose."""
    board = finish_board(lesson_kind(kind), placing.placed, Random())
    return {**board.to_file(), "code": code_of(board)}


@router.get("/games/{id}/rolls")
async def game_rolls(mine: MyGame, hub: TheHub, run_slow: RunSlowJob) -> Json:
    """A game's fair rolls beside the exact chances, and how many lucky ones were left out."""
    game_id = mine.game.id
    setup, log = await hub.read(lambda read: (setup_of(read, game_id), read_log(read, game_id)))
    return asdict(await run_slow(lambda: rolls_of_game(Table.open(setup).game, log)))
