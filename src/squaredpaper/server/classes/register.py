"""The class list, and what each group plays."""

from collections.abc import Mapping, Sequence
from typing import Any

from squaredpaper.classroom.groups import Group, read_groups
from squaredpaper.rules import limits
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.game import read_name
from squaredpaper.server.classes.room import Room, open_room
from squaredpaper.server.classes.seats import hand_to_computer, update_seat
from squaredpaper.store import classes, games
from squaredpaper.store.classes import Pupil
from squaredpaper.store.tokens import issue_token
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.actions import stop_entry
from squaredpaper.table.setup import read_help_level


def make_class(transaction: Transaction, name: str, pupils: Sequence[str]) -> dict[str, str]:
    saved = classes.create_class(transaction, read_name(name.strip()), [Group().to_json()])
    add_pupils(open_room(transaction, saved.id), pupils)
    token = issue_token(transaction, classes.holder_of("teacher", saved.id))
    return {"id": saved.id, "token": token}


def rename_class(room: Room, name: str) -> None:
    classes.change_class(room.transaction, room.id, name=read_name(name.strip()))


def set_plan(room: Room, written: Sequence[Mapping[str, Any]], members: Mapping[str, int]) -> None:
    """Takes effect in the next round. A pupil whose group has gone joins the first."""
    plan = [group.to_json() for group in read_groups(written)]
    classes.change_class(room.transaction, room.id, plan=plan)
    for pupil_id, group in members.items():
        room.pupil(pupil_id)
        limits.whole_number(group, range(len(plan)), "class.what.group")
    for pupil in list(room.pupils.values()):
        group = members.get(pupil.id, pupil.group_index if pupil.group_index < len(plan) else 0)
        if group != pupil.group_index:
            room.change_pupils([pupil.id], group_index=group)


def add_pupils(room: Room, names: Sequence[str]) -> None:
    if len(room.pupils) + len(names) > limits.PUPILS:
        raise RuleError("class.too_many", most=limits.PUPILS)
    shown = [read_name(name.strip()) for name in names]
    _check_different([*room.names.values(), *shown])
    classes.add_pupils(room.transaction, room.id, shown)


def rename_pupil(room: Room, pupil: Pupil, name: str) -> None:
    shown = read_name(name.strip())
    _check_different(list((room.names | {pupil.id: shown}).values()))
    room.change_pupils([pupil.id], name=shown)
    update_seat(room, pupil.id)


def set_help(room: Room, pupil: Pupil, level: str | None) -> None:
    room.change_pupils([pupil.id], help=None if level is None else read_help_level(level))
    update_seat(room, pupil.id, help_too=True)


def remove_pupil(room: Room, pupil: Pupil) -> None:
    """A partner plays on against the computer. A game with nobody left in it is stopped."""
    if pupil.game_id:
        hand_to_computer(room, pupil)
        game = room.games()[pupil.game_id]
        players = [other for other in room.pupils.values() if other.game_id == game.id]
        if len(players) == 1 and not game.table.finished:
            games.append(room.transaction, game, stop_entry(game.table))
    classes.remove_pupil(room.transaction, pupil.id)


def _check_different(names: Sequence[str]) -> None:
    """A child must be able to tell which name to tap."""
    for index, name in enumerate(names):
        if name in names[:index]:
            raise RuleError("class.name_twice", name=name)
