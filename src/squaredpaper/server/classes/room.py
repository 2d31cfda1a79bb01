"""A class as one transaction has it, and who may open it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from squaredpaper.app.game_store import SavedGame
from squaredpaper.app.refusals import RefusedError
from squaredpaper.classroom.groups import Group
from squaredpaper.store import classes, lessons
from squaredpaper.store.classes import Pupil, Role, SavedClass
from squaredpaper.store.games import find_games
from squaredpaper.store.lessons import ClassSeat, Lesson
from squaredpaper.store.tokens import holders_of
from squaredpaper.store.transaction import Transaction

_CLASS_ID = re.compile("[0-9a-f]{1,32}")
_NOT_YOURS: dict[Role, str] = {"teacher": "class.not_teacher", "projector": "class.not_projector"}


@dataclass
class Room:
    transaction: Transaction
    saved: SavedClass
    pupils: dict[str, Pupil]
    """By id, in the order of the class list."""
    lesson: Lesson | None
    """The lesson that is open."""

    @property
    def id(self) -> str:
        return self.saved.id

    @property
    def names(self) -> dict[str, str]:
        return {pupil.id: pupil.name for pupil in self.pupils.values()}

    @property
    def open_lesson(self) -> Lesson:
        if not self.lesson:
            raise RefusedError("not_now", "class.no_lesson")
        return self.lesson

    def pupil(self, pupil_id: str) -> Pupil:
        if pupil_id not in self.pupils:
            raise RefusedError("not_found", "class.no_such_pupil")
        return self.pupils[pupil_id]

    def group_of(self, pupil: Pupil) -> Group:
        return Group(**self.saved.plan[pupil.group_index])

    def devices(self) -> list[tuple[str, ...]]:
        """The pupils who have joined, by device."""
        at = classes.devices_of(self.transaction, self.id)
        sharing: dict[str, tuple[str, ...]] = {}
        for pupil in filter(at.__contains__, self.pupils):
            sharing[at[pupil]] = (*sharing.get(at[pupil], ()), pupil)
        return list(sharing.values())

    def games(self) -> dict[str, SavedGame]:
        """The games of this round."""
        playing = {pupil.game_id for pupil in self.pupils.values() if pupil.game_id}
        return find_games(self.transaction, playing)

    def seats(self) -> list[ClassSeat]:
        """Who has sat where in the open lesson."""
        return lessons.seats_of(self.transaction, self.id, self.open_lesson.number)

    def change_pupils(self, ids: Collection[str], **values: Any) -> None:
        classes.change_pupils(self.transaction, ids, **values)
        self.pupils |= {pupil: replace(self.pupils[pupil], **values) for pupil in ids}

    def change_lesson(self, **values: Any) -> None:
        self.lesson = lessons.change_lesson(self.transaction, self.open_lesson, **values)


def open_room(transaction: Transaction, class_id: str) -> Room:
    """Checks nobody's rights."""
    saved = classes.find_class(transaction, class_id) if _CLASS_ID.fullmatch(class_id) else None
    if not saved:
        raise RefusedError("not_found", "class.gone")
    pupils = {pupil.id: pupil for pupil in classes.pupils_of(transaction, class_id)}
    return Room(transaction, saved, pupils, lessons.open_lesson_of(transaction, class_id))


def room_for(transaction: Transaction, role: Role, class_id: str, token: str) -> Room:
    # The token comes first, so that a stranger cannot learn which classes exist.
    if classes.holder_of(role, class_id) not in holders_of(transaction, token):
        raise RefusedError("not_yours", _NOT_YOURS[role])
    return open_room(transaction, class_id)
