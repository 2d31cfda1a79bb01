"""Making a class, keeping its list, and taking its data away or deleting it."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from pydantic import BaseModel

from squaredpaper.design.choices import USUAL_SIZE
from squaredpaper.files.rosters import read_roster
from squaredpaper.server.bodies import JsonResponse
from squaredpaper.server.callers import check_host, is_local
from squaredpaper.server.classes import register
from squaredpaper.server.classes.export import export_class
from squaredpaper.server.classes.needs import ClassId, Teacher
from squaredpaper.server.classes.room import Room, open_room
from squaredpaper.server.classes.views import teachers_view
from squaredpaper.server.dependencies import ONLY_HERE, ONLY_HOST, RunSlowJob, TheHub
from squaredpaper.store.classes import all_classes, delete_class, holder_of
from squaredpaper.store.tokens import issue_token
from squaredpaper.store.transaction import Transaction

Json = dict[str, Any]
Name = Annotated[str, Body(embed=True)]
Names = Annotated[list[str], Body(embed=True)]

router = APIRouter(prefix="/api", tags=["pages"])


class GroupPlan(BaseModel):
    game: str
    size: int = USUAL_SIZE
    dice: list[int | list[int]] | None = None
    top: int | None = None
    code: str | None = None
    help: str = "ask"
    predict: bool = False


class Plan(BaseModel):
    groups: list[GroupPlan]
    members: dict[str, int] = {}


class PupilChange(BaseModel):
    name: str | None = None
    help: str | None = None


@router.get("/classes", dependencies=[ONLY_HOST])
async def list_classes(request: Request, hub: TheHub) -> Json:
    """Every class, on the server's machine. The host key makes classes, but lists none."""
    found = await hub.read(all_classes) if is_local(request) else []
    return {"classes": [{"id": c.id, "name": c.name, "pupils": count} for c, count in found]}


@router.post("/classes", status_code=201, dependencies=[ONLY_HOST])
async def make_class(name: Name, pupils: Names, hub: TheHub) -> dict[str, str]:
    """Answers with the class's id and the teacher's token."""
    return await hub.write(partial(register.make_class, name=name, pupils=pupils))


@router.post("/classes/{id}/link", dependencies=[ONLY_HERE])
async def reopen_class(class_id: ClassId, hub: TheHub) -> dict[str, str]:
    """Another teacher's token, for a browser on the server's machine that has forgotten its own."""

    def work(transaction: Transaction) -> str:
        return issue_token(transaction, holder_of("teacher", open_room(transaction, class_id).id))

    return {"token": await hub.write(work)}


@router.post("/rosters")
async def preview_list(request: Request, run_slow: RunSlowJob) -> Json:
    """The names in a class list, as they would be shown. Nothing is stored."""
    check_host(request)
    return {"pupils": await run_slow(read_roster, await request.body())}


@router.post("/classes/{id}/rosters")
async def preview_more(request: Request, teacher: Teacher, run_slow: RunSlowJob) -> Json:
    """The same, for a teacher who is adding pupils."""
    await teacher.read(lambda _room: None)
    return {"pupils": await run_slow(read_roster, await request.body())}


@router.get("/classes/{id}")
async def view_class(teacher: Teacher, hub: TheHub) -> Response:
    """The list, the lesson and every board. Each change to a class answers with this too."""
    return await teacher.read(lambda room: JsonResponse(teachers_view(room, hub.settings)))


@router.patch("/classes/{id}")
async def rename_class(name: Name, teacher: Teacher) -> Json:
    return await teacher.change(lambda room: register.rename_class(room, name))


@router.delete("/classes/{id}", status_code=204)
async def delete_for_good(teacher: Teacher) -> None:
    await teacher.write(lambda room: delete_class(room.transaction, room.id))


@router.get("/classes/{id}/export")
async def export(teacher: Teacher) -> Response:
    """The list, the lessons, and every game with its record and log."""
    return Response(await teacher.read_slowly(export_class), media_type="application/json")


@router.put("/classes/{id}/plan")
async def set_plan(plan: Plan, teacher: Teacher) -> Json:
    """What each group plays from the next round on, and which pupils move to which group."""
    groups = [group.model_dump() for group in plan.groups]
    return await teacher.change(lambda room: register.set_plan(room, groups, plan.members))


@router.post("/classes/{id}/pupils")
async def add_pupils(pupils: Names, teacher: Teacher) -> Json:
    return await teacher.change(lambda room: register.add_pupils(room, pupils))


@router.patch("/classes/{id}/pupils/{pupil}")
async def change_pupil(pupil: str, change: PupilChange, teacher: Teacher) -> Json:
    """A `help` of null leaves it to the group again. A running game changes at once."""

    def work(room: Room) -> None:
        found = room.pupil(pupil)
        if change.name is not None:
            register.rename_pupil(room, found, change.name)
        if "help" in change.model_fields_set:
            register.set_help(room, found, change.help)

    return await teacher.change(work)


@router.delete("/classes/{id}/pupils/{pupil}")
async def remove_pupil(pupil: str, teacher: Teacher) -> Json:
    return await teacher.change(lambda room: register.remove_pupil(room, room.pupil(pupil)))
