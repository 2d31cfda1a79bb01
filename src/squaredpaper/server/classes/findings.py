"""Reading a class's logs: for the report and the projector, and whole, for an export."""

from collections import defaultdict
from typing import Any

from squaredpaper.classroom.findings import Findings, LessonFindings
from squaredpaper.classroom.tally import Sitter
from squaredpaper.rules.formats import FORMAT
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
from squaredpaper.table.state import Table


def findings_of(room: Room, *, only_latest: bool = False) -> list[LessonFindings]:
    """For each lesson that has started, oldest first."""
    started = started_lessons(room.transaction, room.id)
    return [
        LessonFindings(lesson.number, lesson.day, _findings(room.transaction, lesson))
        for lesson in (started[-1:] if only_latest else started)
    ]


def _findings(transaction: Transaction, lesson: Lesson) -> Findings:
    kept = kept_findings(transaction, lesson)
    return Findings.from_json(kept) if kept else findings_from_logs(transaction, lesson)


def findings_from_logs(transaction: Transaction, lesson: Lesson) -> Findings:
    findings = Findings()
    for game_id, seats in _seats_by_game(transaction, lesson).items():
        sitters = {seat.seat: Sitter(seat.pupil, seat.since) for seat in seats}
        findings.add_game(setup_of(transaction, game_id), read_log(transaction, game_id), sitters)
    return findings


def export_class(room: Room) -> dict[str, Any]:
    """The class list, and every game with its log. It holds no token and no code."""
    transaction = room.transaction
    return {
        "format": FORMAT,
        "class": room.saved.name,
        "groups": room.saved.plan,
        "pupils": [
            {"id": pupil.id, "name": pupil.name, "group": pupil.group_index, "help": pupil.help}
            for pupil in room.pupils.values()
        ],
        "lessons": [
            {
                "number": lesson.number,
                "day": lesson.day,
                "games": [
                    _exported(transaction, game_id, seats)
                    for game_id, seats in _seats_by_game(transaction, lesson).items()
                ],
            }
            for lesson in started_lessons(transaction, room.id)
        ],
    }


def _exported(transaction: Transaction, game_id: str, seats: list[ClassSeat]) -> dict[str, Any]:
    log = read_log(transaction, game_id)
    return {
        "round": seats[0].round,
        "seats": [{"seat": seat.seat, "pupil": seat.pupil, "since": seat.since} for seat in seats],
        "record": Table.open(setup_of(transaction, game_id), log).to_record(),
        "log": log,
    }


def _seats_by_game(transaction: Transaction, lesson: Lesson) -> dict[str, list[ClassSeat]]:
    games = defaultdict(list)
    for seat in seats_of(transaction, lesson.class_id, lesson.number):
        games[seat.game_id].append(seat)
    return games
