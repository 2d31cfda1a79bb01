"""What each screen is told about a class: the teacher's, a pupil's and the projector."""

import time
from collections.abc import Collection
from typing import Any

from squaredpaper.app.game_store import SavedGame
from squaredpaper.classroom.attention import trouble_at
from squaredpaper.server.classes.room import Room
from squaredpaper.server.classes.seats import on_offer, pupils_at
from squaredpaper.server.qr import invitation
from squaredpaper.server.settings import Settings
from squaredpaper.store.classes import Pupil, devices_of
from squaredpaper.store.lessons import Lesson, open_lesson_of
from squaredpaper.store.tokens import online
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.view import view_of

Json = dict[str, Any]


def teachers_view(room: Room, settings: Settings) -> Json:
    joined = devices_of(room.transaction, room.id)
    present = online(room.transaction, joined)
    seats = {(s.game_id, s.seat): s.pupil for s in room.seats()} if room.lesson else {}
    games = room.games()
    # In the order of the class list, so that a board keeps its place on the screen.
    in_order = dict.fromkeys(pupil.game_id for pupil in room.pupils.values() if pupil.game_id)
    return {
        "id": room.id,
        "name": room.saved.name,
        "groups": room.saved.plan,
        "lesson": _lesson(room.lesson, settings),
        "pupils": [
            {
                "id": pupil.id,
                "name": pupil.name,
                "group": pupil.group_index,
                "help": pupil.help,
                "game": pupil.game_id,
                "joined": pupil.id in joined,
                "state": _state(pupil, joined, present),
            }
            for pupil in room.pupils.values()
        ],
        "games": [_game(games[game_id], seats) for game_id in in_order],
    }


def projectors_view(room: Room, settings: Settings) -> Json:
    return {
        "name": room.saved.name,
        "lesson": _lesson(room.lesson, settings),
        "here": len(devices_of(room.transaction, room.id)),
        "all": len(room.pupils),
    }


def names_view(room: Room) -> Json:
    taken = devices_of(room.transaction, room.id)
    return {
        "for": "class",
        "lesson": _name_of(room.open_lesson),
        "started": room.open_lesson.state != "lobby",
        "pupils": [{"id": p.id, "name": p.name, "taken": p.id in taken} for p in on_offer(room)],
    }


def devices_view(transaction: Transaction, token: str) -> Json:
    pupils = pupils_at(transaction, token)
    lesson = open_lesson_of(transaction, pupils[0].class_id)
    return {
        "names": [pupil.name for pupil in pupils],
        "lesson": lesson and _name_of(lesson),
        "started": bool(lesson and lesson.round),
        "game": next((pupil.game_id for pupil in pupils if pupil.game_id), None),
    }


def _name_of(lesson: Lesson) -> str:
    return f"{lesson.class_id}-{lesson.number}"


def _lesson(lesson: Lesson | None, settings: Settings) -> Json | None:
    if not lesson:
        return None
    return {
        "number": lesson.number,
        "day": lesson.day,
        "state": lesson.state,
        "round": lesson.round,
        "invitation": invitation(settings, lesson.code) if lesson.code_works else None,
    }


def _state(pupil: Pupil, joined: Collection[str], present: Collection[str]) -> str:
    if pupil.away:
        return "away"
    if pupil.id in joined:
        return "here" if pupil.id in present else "offline"
    return "admitted" if pupil.admitted else "absent"


def _game(game: SavedGame, seats: dict[tuple[str, int], str]) -> Json:
    table = game.table
    return {
        "id": game.id,
        "view": view_of(table),
        "pupils": [seats.get((game.id, seat)) for seat in range(len(table.seats))],
        "trouble": None if game.paused else trouble_at(table, time.time() - game.updated),
    }
