"""Everything about a class as one JSON file. It holds no token and no code."""

from typing import Any

from squaredpaper.rules.formats import FORMAT
from squaredpaper.server.bodies import write_json
from squaredpaper.server.classes.findings import seats_by_game
from squaredpaper.server.classes.room import Room
from squaredpaper.store.games import read_log, setup_of
from squaredpaper.store.lessons import ClassSeat, Lesson, started_lessons
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.state import Table


def export_class(room: Room) -> str:
    head = {
        "format": FORMAT,
        "class": room.saved.name,
        "groups": room.saved.plan,
        "pupils": [
            {"id": pupil.id, "name": pupil.name, "group": pupil.group_index, "help": pupil.help}
            for pupil in room.pupils.values()
        ],
    }
    # Written a lesson at a time: a year's logs take far more memory as objects than as text.
    lessons = ",".join(
        write_json(_lesson(room.transaction, lesson))
        for lesson in started_lessons(room.transaction, room.id)
    )
    return f'{write_json(head).removesuffix("}")},"lessons":[{lessons}]}}'


def _lesson(transaction: Transaction, lesson: Lesson) -> dict[str, Any]:
    games = [_game(transaction, *game) for game in seats_by_game(transaction, lesson).items()]
    return {"number": lesson.number, "day": lesson.day, "games": games}


def _game(transaction: Transaction, game_id: str, seats: list[ClassSeat]) -> dict[str, Any]:
    log = read_log(transaction, game_id)
    return {
        "round": seats[0].round,
        "seats": [{"seat": seat.seat, "pupil": seat.pupil, "since": seat.since} for seat in seats],
        "record": Table.open(setup_of(transaction, game_id), log).to_record(),
        "log": log,
    }
