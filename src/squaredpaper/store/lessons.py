"""A class's lessons, and who sat where in their games."""

import time
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal

from sqlalchemy import delete, func, insert, select, update

from squaredpaper.app.codes import new_code
from squaredpaper.store.class_schema import class_seats, lessons
from squaredpaper.store.transaction import Transaction

CODE_SECONDS = 2 * 60 * 60
"""A code shows names, so it ends by itself even if nobody ends its lesson."""

LessonState = Literal["lobby", "playing", "paused", "stopped", "ended"]


@dataclass(frozen=True, slots=True)
class Lesson:
    class_id: str
    number: int
    day: str
    """The date where the teacher is."""
    state: LessonState
    round: int
    code: str
    code_until: float

    @property
    def code_works(self) -> bool:
        return self.state != "ended" and time.time() < self.code_until


@dataclass(frozen=True, slots=True)
class ClassSeat:
    game_id: str
    seat: int
    class_id: str
    lesson: int
    round: int
    pupil: str
    since: int = 0


_LESSONS = select(*(lessons.c[field.name] for field in fields(Lesson)))


def create_lesson(transaction: Transaction, class_id: str, day: str) -> Lesson:
    last = select(func.max(lessons.c.number)).where(lessons.c.class_id == class_id)
    number = (transaction.execute(last).scalar() or 0) + 1
    lesson = Lesson(class_id, number, day, "lobby", 0, _free_code(transaction), _code_end())
    transaction.execute(insert(lessons), asdict(lesson))
    return lesson


def open_lesson_of(transaction: Transaction, class_id: str) -> Lesson | None:
    query = _LESSONS.where(lessons.c.class_id == class_id, lessons.c.state != "ended")
    row = transaction.execute(query).first()
    return Lesson(**row._mapping) if row else None


def find_by_code(transaction: Transaction, code: str) -> Lesson | None:
    row = transaction.execute(_LESSONS.where(lessons.c.code == code)).first()
    return Lesson(**row._mapping) if row else None


def started_lessons(transaction: Transaction, class_id: str) -> list[Lesson]:
    """Oldest first."""
    query = _LESSONS.where(lessons.c.class_id == class_id, lessons.c.round > 0)
    return [Lesson(**row._mapping) for row in transaction.execute(query.order_by(lessons.c.number))]


def kept_findings(transaction: Transaction, lesson: Lesson) -> dict[str, Any] | None:
    return transaction.execute(select(lessons.c.findings).where(*_is(lesson))).scalar()


def change_lesson(transaction: Transaction, lesson: Lesson, **values: Any) -> Lesson:
    transaction.execute(update(lessons).where(*_is(lesson)).values(values))
    return replace(lesson, **values)


def keep_code_working(transaction: Transaction, lesson: Lesson) -> Lesson:
    """A code that has run out never works again: a new one takes its place."""
    code = lesson.code if lesson.code_works else _free_code(transaction)
    return change_lesson(transaction, lesson, code=code, code_until=_code_end())


def keep_findings(transaction: Transaction, lesson: Lesson, findings: dict[str, Any]) -> None:
    transaction.execute(update(lessons).where(*_is(lesson)).values(findings=findings))


def delete_lesson(transaction: Transaction, lesson: Lesson) -> None:
    transaction.execute(delete(lessons).where(*_is(lesson)))


def add_seat(transaction: Transaction, seat: ClassSeat) -> None:
    transaction.execute(insert(class_seats), asdict(seat))


def seats_of(transaction: Transaction, class_id: str, lesson: int | None = None) -> list[ClassSeat]:
    """In one lesson or in all, oldest first, with each game's seats together."""
    seat = class_seats.c
    query = select(class_seats).where(seat.class_id == class_id)
    query = query if lesson is None else query.where(seat.lesson == lesson)
    rows = transaction.execute(query.order_by(seat.lesson, seat.round, seat.game_id, seat.seat))
    return [ClassSeat(**row._mapping) for row in rows]


def disown_entries(transaction: Transaction, seat: ClassSeat, before: int) -> None:
    chosen = class_seats.c.game_id == seat.game_id, class_seats.c.seat == seat.seat
    transaction.execute(update(class_seats).where(*chosen).values(since=before))


def _is(lesson: Lesson) -> tuple[Any, ...]:
    return lessons.c.class_id == lesson.class_id, lessons.c.number == lesson.number


def _code_end() -> float:
    return time.time() + CODE_SECONDS


def _free_code(transaction: Transaction) -> str:
    while find_by_code(transaction, code := new_code("class")):
        pass
    return code
