"""What a class's route can ask for, by annotating a parameter."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path

from squaredpaper.server.classes.room import Room, open_room, room_for
from squaredpaper.server.classes.views import teachers_view
from squaredpaper.server.dependencies import RunSlowJob, TheHub, Token
from squaredpaper.server.hub import Hub
from squaredpaper.store.classes import Role
from squaredpaper.store.transaction import Transaction

T = TypeVar("T")

ClassId = Annotated[str, Path(alias="id")]


@dataclass(frozen=True)
class _Access:
    """Runs work on a class. The token is checked in the same transaction as the work."""

    role: Role
    class_id: str
    token: str
    hub: Hub
    run_slow: RunSlowJob

    def _room(self, transaction: Transaction) -> Room:
        return room_for(transaction, self.role, self.class_id, self.token)

    async def read(self, work: Callable[[Room], T]) -> T:
        return await self.hub.read(lambda transaction: work(self._room(transaction)))

    async def read_slowly(self, work: Callable[[Room], T]) -> T:
        """For work that must not take a turn from the games."""

        def run() -> T:
            with self.hub.database.reading() as transaction:
                return work(self._room(transaction))

        await self.read(lambda _room: None)
        return await self.run_slow(run)

    async def write(self, work: Callable[[Room], T]) -> T:
        return await self.hub.write(lambda transaction: work(self._room(transaction)))

    async def change(self, work: Callable[[Room], object]) -> dict[str, Any]:
        """Answers with the teacher's view, once the change is stored."""

        def run(room: Room) -> dict[str, Any]:
            work(room)
            return teachers_view(open_room(room.transaction, room.id), self.hub.settings)

        return await self.write(run)


async def _teacher(class_id: ClassId, token: Token, hub: TheHub, run_slow: RunSlowJob) -> _Access:
    return _Access("teacher", class_id, token, hub, run_slow)


async def _projector(class_id: ClassId, token: Token, hub: TheHub, run_slow: RunSlowJob) -> _Access:
    return _Access("projector", class_id, token, hub, run_slow)


Teacher = Annotated[_Access, Depends(_teacher)]
Projector = Annotated[_Access, Depends(_projector)]
