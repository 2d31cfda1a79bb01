"""A class's findings, for the report and the projector: as they were kept, or from the logs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from squaredpaper.classroom.answer_counts import SeatOwner
from squaredpaper.classroom.findings import Findings, LessonFindings, Period
from squaredpaper.classroom.report import LESSONS_COMPARED, make_report
from squaredpaper.server.classes.room import Room
from squaredpaper.store import classes, lessons
from squaredpaper.store.games import read_log, setup_of
from squaredpaper.store.lessons import ClassSeat, Lesson, seats_of
from squaredpaper.store.transaction import Transaction


def each_lesson(room: Room) -> Iterator[LessonFindings]:
    """Those that have started, newest first. One is read only when it is reached."""
    for lesson in reversed(lessons.started_lessons(room.transaction, room.id)):
        kept = lessons.kept_findings(room.transaction, lesson)
        found = Findings.from_json(kept) if kept else findings_from_logs(room.transaction, lesson)
        yield LessonFindings(lesson.number, lesson.day, found)


def answered_lessons(room: Room, last: int | None) -> Iterator[LessonFindings]:
    """The `last` few in which anyone answered, or all of them, newest first."""
    return islice((lesson for lesson in each_lesson(room) if lesson.findings.answers), last)


def period_of(room: Room, last: int | None) -> Period:
    if last:
        return Period.of(answered_lessons(room, last))
    findings = _of_ended_lessons(room)
    if room.lesson:
        findings.add(findings_from_logs(room.transaction, room.lesson))
    started = lessons.started_lessons(room.transaction, room.id)
    return Period({lesson.number: lesson.day for lesson in started}, findings)


def report_of(room: Room, last: int | None, language: str) -> dict[str, Any]:
    compared = list(answered_lessons(room, LESSONS_COMPARED))
    return make_report(room.names, period_of(room, last), compared, language)


def keep_findings(room: Room, ended: Lesson) -> None:
    found, totals = findings_from_logs(room.transaction, ended), _of_ended_lessons(room)
    totals.add(found)
    lessons.keep_findings(room.transaction, ended, found.to_json())
    classes.change_class(room.transaction, room.id, findings=totals.to_json())


def _of_ended_lessons(room: Room) -> Findings:
    kept = classes.kept_totals(room.transaction, room.id)
    return Findings.from_json(kept) if kept else Findings()


def findings_from_logs(transaction: Transaction, lesson: Lesson) -> Findings:
    findings = Findings()
    for game_id, seats in seats_by_game(transaction, lesson).items():
        owners = {seat.seat: SeatOwner(seat.pupil, seat.since) for seat in seats}
        findings.add_game(setup_of(transaction, game_id), read_log(transaction, game_id), owners)
    return findings


def seats_by_game(transaction: Transaction, lesson: Lesson) -> dict[str, list[ClassSeat]]:
    games = defaultdict(list)
    for seat in seats_of(transaction, lesson.class_id, lesson.number):
        games[seat.game_id].append(seat)
    return games
