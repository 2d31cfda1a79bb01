"""Taking a name, and what the teacher can do about one pupil's seat."""

from collections.abc import Sequence

from squaredpaper.app.refusals import RefusedError
from squaredpaper.classroom.groups import STAND_IN
from squaredpaper.server.classes.room import Room, open_room
from squaredpaper.server.classes.rounds import begin_games, give_seat
from squaredpaper.store import classes, games, lessons
from squaredpaper.store.classes import Pupil
from squaredpaper.store.tokens import add_holder, holders_of, issue_token, revoke_tokens
from squaredpaper.store.transaction import Transaction
from squaredpaper.table.actions import seat_entry
from squaredpaper.table.entries import Entry


def room_with_code(transaction: Transaction, code: str) -> Room:
    lesson = lessons.find_by_code(transaction, code)
    if not lesson:
        raise RefusedError("not_found", "server.unknown_code")
    # Read again once the class is locked, as the lesson may have ended in between.
    room = open_room(transaction, lesson.class_id)
    if not (room.lesson and room.lesson.code == code and room.lesson.code_works):
        raise RefusedError("ended", "class.lesson_over")
    return room


def on_offer(room: Room) -> list[Pupil]:
    """The names that the code shows: after Start, only those that the teacher has let in."""
    in_lobby = room.open_lesson.state == "lobby"
    return [pupil for pupil in room.pupils.values() if in_lobby or pupil.admitted]


def take_names(room: Room, ids: Sequence[str], language: str) -> str:
    """The token of a device with one or two pupils at it."""
    offered = {pupil.id: pupil for pupil in on_offer(room)}
    taken = classes.devices_of(room.transaction, room.id)
    for pupil_id in ids:
        if pupil_id not in offered:
            raise RefusedError("not_now", "class.closed")
        if pupil_id in taken:
            raise RefusedError("not_now", "class.taken", name=offered[pupil_id].name)
    if len({offered[pupil_id].game_id for pupil_id in ids}) > 1:
        raise RefusedError("not_now", "class.apart")
    token = issue_token(room.transaction, ids[0])
    for pupil_id in ids[1:]:
        add_holder(room.transaction, token, pupil_id)
    room.change_pupils(ids, admitted=False)
    _bring_in(room, ids, language)
    return token


def pupils_at(transaction: Transaction, token: str) -> list[Pupil]:
    pupils = classes.find_pupils(transaction, holders_of(transaction, token))
    if not pupils:
        raise RefusedError("not_yours", "class.not_seated")
    return pupils


def give_names_up(transaction: Transaction, token: str) -> None:
    """A child who tapped the wrong name can put it back, until the lesson starts."""
    room = open_room(transaction, pupils_at(transaction, token)[0].class_id)
    if room.open_lesson.state != "lobby":
        raise RefusedError("not_now", "class.started")
    revoke_tokens(transaction, *holders_of(transaction, token))


def admit(room: Room, pupil: Pupil) -> None:
    room.lesson = lessons.keep_code_working(room.transaction, room.open_lesson)
    if room.lesson.state != "lobby":
        room.change_pupils([pupil.id], admitted=True)


def free_name(room: Room, pupil: Pupil, *, forget: bool) -> None:
    """The device's token ends, and the seat waits. `forget` is for a name wrongly taken."""
    revoke_tokens(room.transaction, pupil.id)
    admit(room, pupil)
    theirs = [seat for seat in room.seats() if forget and seat.pupil == pupil.id]
    played = games.find_games(room.transaction, [seat.game_id for seat in theirs])
    for seat in theirs:
        lessons.disown_entries(room.transaction, seat, before=played[seat.game_id].table.seq)


def hand_to_computer(room: Room, pupil: Pupil) -> None:
    if room.open_lesson.state == "lobby":
        raise RefusedError("not_now", "class.not_started")
    room.change_pupils([pupil.id], away=True)
    update_seat(room, pupil.id)


def hand_back(room: Room, pupil: Pupil, language: str) -> None:
    device = next((device for device in room.devices() if pupil.id in device), ())
    if device and not any(room.pupils[other].game_id for other in device):
        _bring_in(room, [pupil.id], language)
    else:
        room.change_pupils([pupil.id], away=False)
        update_seat(room, pupil.id)


def update_seat(room: Room, pupil_id: str, *, help_too: bool = False) -> None:
    """Brings the pupil's seat in a running game into line with the class list."""
    pupil = room.pupils[pupil_id]
    game = games.find_game(room.transaction, pupil.game_id) if pupil.game_id else None
    if not game or game.table.finished:
        return
    (seat,) = (s.seat for s in room.seats() if (s.game_id, s.pupil) == (game.id, pupil.id))
    now, sitter = game.table.seats[seat], STAND_IN if pupil.away else "here"
    if (now.name, now.sitter) != (pupil.name, sitter):
        game = games.append(
            room.transaction, game, seat_entry(seat, sitter=sitter, name=pupil.name)
        )
    helps, wanted = list(game.table.options.help), pupil.help or room.group_of(pupil).help
    if help_too and helps[seat] != wanted:
        helps[seat] = wanted
        games.append(room.transaction, game, Entry(options={"help": helps}))


def _bring_in(room: Room, ids: Sequence[str], language: str) -> None:
    """Back to their own seats, or else into a game at once: a child hates waiting."""
    room.change_pupils(ids, away=False)
    first = room.pupils[ids[0]]
    if not first.game_id and room.open_lesson.state in ("playing", "paused"):
        spare = _spare_seat(room, first) if len(ids) == 1 else None
        if spare:
            give_seat(room, first.id, *spare)
            update_seat(room, first.id, help_too=True)
        else:
            begin_games(room, [tuple(ids)], language)
    for pupil_id in ids:
        update_seat(room, pupil_id)


def _spare_seat(room: Room, latecomer: Pupil) -> tuple[str, int, int] | None:
    """The computer's seat opposite someone of the same group: its game, number and `seq`."""
    owned = {(seat.game_id, seat.seat) for seat in room.seats()}
    group = [p for p in room.pupils.values() if p.group_index == latecomer.group_index]
    theirs = {pupil.game_id for pupil in group if not pupil.away}
    spare = (
        (game.id, seat, game.table.seq)
        for game in room.games().values()
        for seat in range(len(game.table.seats))
        if game.id in theirs and not game.table.finished and (game.id, seat) not in owned
    )
    return next(spare, None)
