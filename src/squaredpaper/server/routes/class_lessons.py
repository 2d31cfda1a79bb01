"""Running a lesson: its rounds, each pupil's seat, and the projector."""

from datetime import date
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Body, Response

from squaredpaper.classroom.findings import Period
from squaredpaper.classroom.projector import dice_totals, finished_charts
from squaredpaper.server.bodies import JsonResponse
from squaredpaper.server.classes import rounds, seats
from squaredpaper.server.classes.findings import each_lesson, period_of
from squaredpaper.server.classes.needs import Projector, Teacher
from squaredpaper.server.classes.room import Room
from squaredpaper.server.classes.views import projectors_view
from squaredpaper.server.dependencies import NEW_GAME, Language, TheHub
from squaredpaper.store.classes import holder_of
from squaredpaper.store.tokens import issue_token

Json = dict[str, Any]
Switch = Annotated[bool, Body(embed=True)]

router = APIRouter(prefix="/api/classes/{id}", tags=["pages"])


@router.post("/lesson")
async def open_lesson(day: Annotated[date, Body(embed=True)], teacher: Teacher) -> Json:
    """Opens a lesson with a new code. `day` is the date where the teacher is."""
    return await teacher.change(lambda room: rounds.open_lesson(room, day.isoformat()))


@router.delete("/lesson")
async def end_lesson(teacher: Teacher) -> Json:
    """Stops every game, and ends the code and the pupils' tokens."""
    return await teacher.change(rounds.end_lesson)


@router.post("/lesson/rounds", dependencies=[NEW_GAME])
async def start_round(
    number: Annotated[int, Body(embed=True)], teacher: Teacher, language: Language
) -> Json:
    """Stops any games, pairs those who have joined, and begins theirs. The first is round 1."""
    return await teacher.change(lambda room: rounds.start_round(room, number, language))


@router.post("/lesson/pause")
async def pause_all(paused: Switch, teacher: Teacher) -> Json:
    return await teacher.change(lambda room: rounds.pause_all(room, paused))


@router.post("/lesson/stop")
async def stop_and_count(teacher: Teacher) -> Json:
    return await teacher.change(rounds.stop_and_count)


@router.post("/games/{game}/again", dependencies=[NEW_GAME])
async def play_again(game: str, teacher: Teacher, language: Language) -> Json:
    return await teacher.change(lambda room: rounds.play_again(room, game, language))


@router.post("/pupils/{pupil}/admit")
async def admit(pupil: str, teacher: Teacher) -> Json:
    """Lets a latecomer's name be taken although the lesson has started."""
    return await teacher.change(lambda room: seats.admit(room, room.pupil(pupil)))


@router.post("/pupils/{pupil}/free")
async def free_name(pupil: str, forget: Switch, teacher: Teacher) -> Json:
    """Ends the token that has this name. `forget` drops its answers in this lesson."""
    return await teacher.change(
        lambda room: seats.free_name(room, room.pupil(pupil), forget=forget)
    )


@router.post("/pupils/{pupil}/away")
async def hand_over(pupil: str, away: Switch, teacher: Teacher, language: Language) -> Json:
    """Hands the pupil's seat to the computer, or back."""

    def work(room: Room) -> None:
        if away:
            seats.hand_to_computer(room, room.pupil(pupil))
        else:
            seats.hand_back(room, room.pupil(pupil), language)

    return await teacher.change(work)


@router.post("/projector")
async def projector_token(teacher: Teacher) -> dict[str, str]:
    """A token that reads the two routes below, and nothing else."""

    def work(room: Room) -> str:
        return issue_token(room.transaction, holder_of("projector", room.id))

    return {"token": await teacher.write(work)}


@router.get("/projector")
async def view_projector(projector: Projector, hub: TheHub) -> Response:
    """The join code, and how many have joined."""
    return await projector.read(lambda room: JsonResponse(projectors_view(room, hub.settings)))


@router.get("/projector/findings")
async def view_findings(projector: Projector, earlier: bool = False) -> Response:
    """The dice totals and finished charts of the latest lesson, or of the `earlier` ones too."""

    def work(room: Room) -> Response:
        period = period_of(room, None) if earlier else Period.of(islice(each_lesson(room), 1))
        found = period.findings
        return JsonResponse({"dice": dice_totals(found), "charts": finished_charts(found)})

    return await projector.read_slowly(work)
