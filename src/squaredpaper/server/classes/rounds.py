"""Opening a lesson, running its rounds, and ending it."""

from collections.abc import Sequence
from itertools import groupby
from random import SystemRandom

from squaredpaper.app.refusals import RefusedError
from squaredpaper.classroom.pairing import History, Party, pair_up
from squaredpaper.server.classes.findings import keep_findings
from squaredpaper.server.classes.room import Room
from squaredpaper.store import classes, games, lessons
from squaredpaper.store.lessons import ClassSeat
from squaredpaper.store.places import give_place
from squaredpaper.table.actions import stop_entry

_CHANCE = SystemRandom()


def open_lesson(room: Room, day: str) -> None:
    """Ends any earlier lesson. Asked twice, it does not throw out those who have just joined."""
    if room.lesson and room.lesson.state == "lobby" and room.lesson.code_works:
        room.change_lesson(day=day)
        return
    end_lesson(room)
    room.lesson = lessons.create_lesson(room.transaction, room.id, day)


def end_lesson(room: Room) -> None:
    lesson, transaction = room.lesson, room.transaction
    if not lesson:
        return
    if lesson.state == "lobby":
        lessons.delete_lesson(transaction, lesson)
    else:
        stop_and_count(room)
        room.change_lesson(state="ended")
        keep_findings(room, lesson)
    classes.send_home(transaction, room.pupils)
    room.lesson = None


def start_round(room: Room, number: int, language: str) -> None:
    """The round is named by its number, so that a second press of the button does nothing."""
    lesson = room.open_lesson
    if number == lesson.round and number:
        return
    if number != lesson.round + 1:
        raise RefusedError("stale", "class.moved_on")
    devices = [tuple(p for p in device if not room.pupils[p].away) for device in room.devices()]
    if not any(devices):
        raise RefusedError("not_now", "class.nobody_here")
    stop_and_count(room)
    room.change_pupils(room.pupils, game_id=None)
    room.change_lesson(state="playing", round=number)
    earlier = groupby(lessons.seats_of(room.transaction, room.id), lambda seat: seat.game_id)
    history = History(tuple(seat.pupil for seat in seats) for _, seats in earlier)
    for group in range(len(room.saved.plan)):
        # Two at one device play together, so the first of them decides the group.
        theirs = [d for d in devices if d and room.pupils[d[0]].group_index == group]
        begin_games(room, pair_up(theirs, history, _CHANCE), language)


def begin_games(room: Room, parties: Sequence[Party], language: str) -> None:
    """A game for each party of one group."""
    if not parties:
        return
    players = [[room.pupils[pupil] for pupil in party] for party in parties]
    named = [[(pupil.name, pupil.help) for pupil in party] for party in players]
    setups = room.group_of(players[0][0]).setups(named, language, _CHANCE)
    for party, setup in zip(parties, setups, strict=True):
        game = games.create_game(room.transaction, setup, owner=room.id)
        if room.open_lesson.state == "paused":
            games.set_paused(room.transaction, game, True)
        for seat, pupil in enumerate(party):
            give_seat(room, pupil, game.id, seat)


def give_seat(room: Room, pupil: str, game_id: str, seat: int, since: int = 0) -> None:
    lesson = room.open_lesson
    sitting = ClassSeat(game_id, seat, room.id, lesson.number, lesson.round, pupil, since)
    lessons.add_seat(room.transaction, sitting)
    give_place(room.transaction, game_id, pupil, [seat])
    room.change_pupils([pupil], game_id=game_id)


def play_again(room: Room, game_id: str, language: str) -> None:
    """Another game for those who finished early."""
    game = room.games().get(game_id)
    if not game:
        raise RefusedError("not_found", "class.no_such_game")
    if not game.table.finished:
        raise RefusedError("not_now", "class.still_playing")
    players = [pupil for pupil in room.pupils.values() if pupil.game_id == game_id]
    party = tuple(pupil.id for pupil in players if not pupil.away)
    if not party:
        raise RefusedError("not_now", "class.nobody_here")
    if room.open_lesson.state == "stopped":
        room.change_lesson(state="playing")
    room.change_pupils([pupil.id for pupil in players], game_id=None)
    begin_games(room, [party], language)


def pause_all(room: Room, paused: bool) -> None:
    if room.open_lesson.state in ("playing", "paused"):
        room.change_lesson(state="paused" if paused else "playing")
        for game in room.games().values():
            if game.paused != paused:
                games.set_paused(room.transaction, game, paused)


def stop_and_count(room: Room) -> None:
    if room.open_lesson.state == "lobby":
        return
    room.change_lesson(state="stopped")
    for game in room.games().values():
        if not game.table.finished:
            game = games.append(room.transaction, game, stop_entry(game.table))
        if game.paused:
            games.set_paused(room.transaction, game, False)
