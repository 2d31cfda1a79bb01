"""The help that a table shows, and what asking for more of it does.

Help names a picture and the numbers in it; screens and the terminal draw it. These pictures are
steps of a way (`table/ways.py`). Each has a `sum`, whose gap the child fills with `{"step": n}`:

| picture | numbers | shows |
| --- | --- | --- |
| `ten_frames` | a, b | a counters and b more in ten-frames, 40 at most |
| `count_on` | a, b | the same, for counting on from a |
| `fill_ten` | a, b | a counters in ten-frames, and b loose ones to move in until a frame is full |
| `hop_on`, `hop_back` | a, b | a hop of b from a on a number line. Where does it land? |
| `hop_gap` | 2 or 3 stops | hops up from stop to stop. How long is the last? |
| `hops` | 3 stops | the same, each with its length. How long are they together? |
| `array` | rows, size | rows of dots |
| `more_rows` | rows, size, more | those rows, whose total is known, and more in another colour |
| `all_rows` | rows, size, more | the same picture. How many rows are there? |
| `fewer_rows` | rows, size, fewer | those rows, with the last few crossed out |
| `share` | total, size | dots in full rows of `size`. How many rows? |
| `steps_to` | size, total | steps of `size` from 0, to the last that stops short of `total` |
| `left_over` | total, size | dots in rows of `size`. How many are left over? |

These ask no sum:

| picture | numbers | says |
| --- | --- | --- |
| `pick_square` | | pick a square to test, with `{"help": true, "square": [row, column]}` |
| `goes_into`, `not_into` | total, size | what testing `square` for a multiple or a factor found |
| `quotient` | total, size, answer, roll | what testing a division found |
| `prime`, `composite`, `neither` | n, rows, size | n's squarest rectangle |
| `found` | n | the number that the child has worked out |
| `answer` | n | the roll's number; `squares` lists the matching squares with a side left |
| `marked` | a, b, difference | that this pair leads to no move; more help suggests another |
| `none_left` | | that every difference may be marked already |

`{"help": true}` fills the gap for the child and goes on, as far as `answer`. In Euclid's Game it
stops at the last gap, and `{"help": true, "from": [a, b]}` names the child's own pair.
"""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from squaredpaper.rules.arithmetic import difference
from squaredpaper.rules.errors import RuleError, shown
from squaredpaper.rules.euclid import Euclid
from squaredpaper.rules.events import is_whole
from squaredpaper.rules.records import AnyGame
from squaredpaper.rules.squares import Squares
from squaredpaper.table.answers import read_square
from squaredpaper.table.entries import Entry, write_fact
from squaredpaper.table.lessons import Lesson, lesson_at, tests_squares
from squaredpaper.table.state import Table
from squaredpaper.table.ways import Term


class Help(TypedDict):
    picture: str
    numbers: list[int]
    more: bool
    """Whether asking again shows more."""
    squares: NotRequired[list[int]]
    way: NotRequired[str]
    """With `sum`: its name, under `help.way` in the catalogue."""
    sum: NotRequired[list[Term]]
    """Numbers and signs, with null for the gap: [8, "+", null, "=", 10]."""
    done: NotRequired[list[list[Term]]]
    """The way's earlier sums, filled in."""
    missed: NotRequired[int]
    """The wrong number that was just given for the gap."""
    square: NotRequired[int]
    """The square that is being tested."""
    fits: NotRequired[bool]
    """Once it has been tested, whether it goes with the roll."""
    pair: NotRequired[list[int]]
    """In Euclid's Game, the numbers being subtracted, the larger first."""


def can_help(table: Table) -> bool:
    game, actor = table.game, table.actor
    return actor is not None and _has_question(game) and table.options.help[actor] != "never"


def shown_help(table: Table) -> Help | None:
    """For some children it comes unasked, whenever there is a sum to do."""
    if not can_help(table):
        return None
    if table.working.help_step:
        return _help(table)
    always = table.actor in table.human_seats and table.options.help[table.actor] == "always"
    unasked = _help(table) if always and table.working.chosen is None else None
    return unasked if unasked and "sum" in unasked else None


def more_help(table: Table, action: Mapping[str, object]) -> Entry:
    """The entry for asking for help."""
    if not can_help(table):
        raise RuleError("table.no_help")
    game, showing = table.game, shown_help(table)
    if isinstance(game, Squares):
        entry = _more_in_squares(table, game, showing, action.get("square"))
        fact = game.board.kind.fact(*game.roll or ()) if game.board.kind.fact else None
    else:
        entry = _more_in_euclid(table, game, showing, action.get("from"))
        fact = difference(*entry["pair"]) if "pair" in entry else None
    # Reports count each step of help once, however often the last is asked for.
    is_new = not showing or showing["more"] or not table.working.help_step
    entry["help"] = table.working.help_step + is_new
    return entry | {"fact": write_fact(fact)} if fact else entry


def _has_question(game: AnyGame) -> bool:
    return bool(game.roll) if isinstance(game, Squares) else not game.is_opening


def _more_in_squares(table: Table, game: Squares, showing: Help | None, place: object) -> Entry:
    working, steps = table.working, lesson_at(table).steps
    if place is not None:
        if not tests_squares(game) or working.waiting:
            raise RuleError("table.not_now", value=shown(place))
        return Entry(tested=read_square(game, place), steps_done=0)
    if not showing:
        return Entry() if steps or tests_squares(game) else Entry(told=True)
    is_last = working.steps_done + 1 >= len(steps)
    if "sum" in showing and (tests_squares(game) or not is_last):
        return Entry(steps_done=working.steps_done + 1)
    return Entry(told=True)


def _more_in_euclid(table: Table, game: Euclid, showing: Help | None, named: object) -> Entry:
    working = table.working
    pair = working.pair if named is None or working.waiting else _read_pair(game, named)
    if pair != working.pair or (pair and not showing):
        return Entry(pair=list(pair))
    if showing and showing["picture"] != "marked" and pair:
        return Entry(pair=list(pair), steps_done=working.steps_done + showing["more"])
    if working.waiting:
        return Entry(pair=list(pair))
    easiest = min((game.pairs_for(number)[0] for number in game.markable), default=())
    return Entry(pair=list(easiest)) if easiest else Entry(told=True)


def _read_pair(game: Euclid, written: object) -> tuple[int, ...]:
    match written:
        case [a, b] if is_whole(a) and is_whole(b):
            game.check_pair(a, b)
            return max(a, b), min(a, b)
    raise RuleError("table.unreadable_answer", value=shown(written))


def _help(table: Table) -> Help:
    game, lesson = table.game, lesson_at(table)
    if isinstance(game, Squares):
        return _in_squares(table, game, lesson)
    working = table.working
    if working.told or not working.pair:
        return Help(picture="none_left", numbers=[], more=False)
    pair, answer = list(working.pair), difference(*working.pair).answer
    is_marked, left = answer in game.marks, len(lesson.steps) - working.steps_done
    if left > 0:
        return _step(table, lesson) | {"pair": pair, "more": left > 1 or is_marked}
    if is_marked:
        return Help(picture="marked", numbers=[*pair, answer], more=not working.waiting, pair=pair)
    return Help(picture="found", numbers=[answer], more=False, pair=pair)


def _in_squares(table: Table, game: Squares, lesson: Lesson) -> Help:
    working, faces = table.working, game.roll or ()
    number, matching = game.board.kind.number(faces), game.board.matching_squares(faces)
    if working.told:
        squares = sorted(square for square in matching if game.sides_left(square))
        return Help(picture="answer", numbers=[number], more=False, squares=squares)
    has_step = working.steps_done < len(lesson.steps)
    is_unpicked = tests_squares(game) and working.tested is None and not working.waiting
    # Help that came unasked begins with the roll's sum, so that a tap stays an answer.
    if is_unpicked and (not has_step or (working.help_step and not working.steps_done)):
        return Help(picture="pick_square", numbers=[], more=True)
    if has_step:
        step = _step(table, lesson)
        return step if working.tested is None else step | {"square": working.tested}
    if not lesson.finding or working.tested is None:
        return Help(picture="found", numbers=[number], more=True)
    return Help(
        picture=lesson.finding.picture,
        numbers=list(lesson.finding.numbers),
        more=True,
        done=[step.sum.filled for step in lesson.ways[-1].steps],
        square=working.tested,
        fits=working.tested in matching,
    )


def _step(table: Table, lesson: Lesson) -> Help:
    way, place = lesson.way_at(table.working.steps_done)
    step = way.steps[place]
    page = Help(
        picture=step.picture,
        numbers=list(step.numbers),
        more=True,
        way=way.name,
        sum=list(step.sum.terms),
        done=[each.sum.filled for each in way.steps[:place]],
    )
    return page | {"missed": table.entry["slip"]} if "slip" in table.entry else page
