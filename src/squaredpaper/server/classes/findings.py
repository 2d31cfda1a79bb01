"""A class's findings, for the report and the projector: as they were kept, or from the logs."""

from collections import defaultdict
from collections.abc import Iterator

from squaredpaper.classroom.findings import Findings, LessonFindings
from squaredpaper.classroom.tally import Sitter
from squaredpaper.server.classes.room import Room
from squaredpaper.store.games import read_log
from squaredpaper.store.lessons import (
    ClassSeat,
    Lesson,
    kept_findings,
    seats_of,
    setup_of,
    started_lessons,
)
from squaredpaper.store.transaction import Transaction


def findings_of(room: Room) -> Iterator[LessonFindings]:
    """For each lesson that has started, newest first. One is read only when it is reached."""
    for lesson in reversed(started_lessons(room.transaction, room.id)):
        kept = kept_findings(room.transaction, lesson)
        found = Findings.from_json(kept) if kept else findings_from_logs(room.transaction, lesson)
        yield LessonFindings(lesson.number, lesson.day, found)


def findings_from_logs(transaction: Transaction, lesson: Lesson) -> Findings:
    findings = Findings()
    for game_id, seats in seats_by_game(transaction, lesson).items():
        sitters = {seat.seat: Sitter(seat.pupil, seat.since) for seat in seats}
        findings.add_game(setup_of(transaction, game_id), read_log(transaction, game_id), sitters)
    return findings


def seats_by_game(transaction: Transaction, lesson: Lesson) -> dict[str, list[ClassSeat]]:
    games = defaultdict(list)
    for seat in seats_of(transaction, lesson.class_id, lesson.number):
        games[seat.game_id].append(seat)
    return games
