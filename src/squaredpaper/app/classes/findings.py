"""A class's findings: as they were kept, or else from the logs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from squaredpaper.app.classes.class_store import ClassSeat, ClassStore, Lesson
from squaredpaper.app.classes.room import Room
from squaredpaper.classroom.answer_counts import SeatOwner
from squaredpaper.classroom.findings import Findings, LessonFindings, Period


def each_lesson(room: Room) -> Iterator[LessonFindings]:
    """Those that have started, newest first. One is read only when it is reached."""
    for lesson in reversed(room.store.started_lessons(room.id)):
        yield LessonFindings(lesson.number, lesson.day, _findings_of(room, lesson))


def answered_lessons(room: Room, last: int | None) -> Iterator[LessonFindings]:
    """The `last` few in which anyone answered, or all of them, newest first."""
    return islice((lesson for lesson in each_lesson(room) if lesson.findings.answers), last)


def period_of(room: Room, last: int | None) -> Period:
    if last:
        return Period.of(answered_lessons(room, last))
    if not (totals := _kept(room, None)):
        return Period.of(each_lesson(room))
    if room.lesson:
        totals.add(findings_from_logs(room.store, room.lesson))
    started = room.store.started_lessons(room.id)
    return Period({lesson.number: lesson.day for lesson in started}, totals)


def keep_findings(room: Room, ended: Lesson) -> None:
    """Totals of another version are left for a report to rebuild, since games wait for a writer."""
    found = findings_from_logs(room.store, ended)
    room.store.keep_findings(room.id, ended.number, found.to_json())
    if totals := Findings() if ended.number == 1 else _kept(room, None):
        totals.add(found)
        room.store.keep_findings(room.id, None, totals.to_json())


def keep_rebuilt(room: Room, rebuilt: Mapping[int, Findings]) -> None:
    """Stores what a reading had to rebuild, and new totals once no lesson is left to rebuild."""
    for number, found in rebuilt.items():
        room.store.keep_findings(room.id, number, found.to_json())
    totals = Findings()
    for lesson in room.store.started_lessons(room.id):
        if lesson.state == "ended":
            if not (kept := _kept(room, lesson.number)):
                return
            totals.add(kept)
    room.store.keep_findings(room.id, None, totals.to_json())


def findings_from_logs(store: ClassStore, lesson: Lesson) -> Findings:
    findings = Findings()
    for game_id, seats in seats_by_game(store, lesson).items():
        owners = {seat.seat: SeatOwner(seat.pupil, seat.since) for seat in seats}
        findings.add_game(store.setup_of(game_id), store.read_log(game_id), owners)
    return findings


def seats_by_game(store: ClassStore, lesson: Lesson) -> dict[str, list[ClassSeat]]:
    games = defaultdict(list)
    for seat in store.seats_of(lesson.class_id, lesson.number):
        games[seat.game_id].append(seat)
    return games


def _findings_of(room: Room, lesson: Lesson) -> Findings:
    found = room.rebuilt.get(lesson.number) or _kept(room, lesson.number)
    if not found:
        found = findings_from_logs(room.store, lesson)
        if lesson.state == "ended":
            room.rebuilt[lesson.number] = found
    return found


def _kept(room: Room, lesson: int | None) -> Findings | None:
    return Findings.from_json(room.store.kept_findings(room.id, lesson) or {})
