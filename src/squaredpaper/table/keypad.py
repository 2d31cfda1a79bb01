"""Numbers that are given instead of taps: a step of help, and the answer that a board waits for.

Tapping squares until one is accepted must not be the quick way. So with `wait_after_misses`, a
second miss makes the board wait for a number: the roll's, or in Euclid's Game the missed pair's.
Where the roll's number is already plain to see, it is the one that tests the missed square.
"""

from squaredpaper.rules.errors import RuleError, shown
from squaredpaper.rules.events import is_whole
from squaredpaper.rules.squares import Squares
from squaredpaper.table.answers import check_in_euclid, check_in_squares
from squaredpaper.table.entries import Entry
from squaredpaper.table.help import can_help, shown_help
from squaredpaper.table.lessons import lesson_at, tests_squares
from squaredpaper.table.state import Table
from squaredpaper.table.ways import Sum

MISSES_BEFORE_HELP = 2


def awaited_sum(table: Table) -> Sum | None:
    is_waiting = table.working.waiting and table.options.wait_after_misses and not table.finished
    return lesson_at(table).question if is_waiting else None


def check_answer(table: Table, answer: object) -> Entry:
    if awaited := awaited_sum(table):
        return _check_awaited(table, awaited, answer)
    game, entry = table.game, _check(table, answer)
    if entry["verdict"] != "wrong":
        return entry
    if isinstance(game, Squares) and tests_squares(game) and "square" in entry:
        entry |= {"tested": entry["square"], "steps_done": 0}
    if table.options.wait_after_misses and table.working.misses + 1 >= MISSES_BEFORE_HELP:
        lesson = lesson_at(table.after(entry))
        if lesson.is_turns_sum or "tested" in entry:
            entry["wait"] = "help" if can_help(table) else "keypad"
    return entry


def check_step(table: Table, given: object) -> Entry:
    """A slip in a step is no miss, and no report counts it."""
    if "sum" not in (shown_help(table) or ()):
        raise RuleError("table.nothing_to_answer")
    if not is_whole(given):
        raise RuleError("table.unreadable_answer", value=shown(given))
    lesson, done = lesson_at(table), table.working.steps_done
    if given != lesson.steps[done].sum.answer:
        return Entry(slip=given)
    entry = Entry(steps_done=done + 1)
    if done + 1 < len(lesson.ways[0].steps):
        return entry
    if lesson.is_turns_sum and done < len(lesson.ways[0].steps):
        return entry | _check_turns_sum(table.after(entry), given)
    return entry if lesson.is_turns_sum else entry | {"wait": None}


def _check_awaited(table: Table, awaited: Sum, answer: object) -> Entry:
    lesson = lesson_at(table)
    if lesson.is_turns_sum and isinstance(answer, dict) and is_whole(answer.get("no_square")):
        return _check(table, answer)
    if not is_whole(answer):
        raise RuleError("help.number_first")
    if lesson.is_turns_sum:
        return _check_turns_sum(table, answer)
    if answer != awaited.answer:
        return Entry(verdict="wrong", given=answer)
    return Entry(steps_done=len(lesson.steps), wait=None)


def _check_turns_sum(table: Table, number: int) -> Entry:
    if isinstance(table.game, Squares):
        return _check(table, number)
    return _check(table, {"from": list(table.working.pair), "mark": number})


def _check(table: Table, answer: object) -> Entry:
    if isinstance(table.game, Squares):
        return check_in_squares(table.game, table.working, answer)
    return check_in_euclid(table.game, table.working, answer)
