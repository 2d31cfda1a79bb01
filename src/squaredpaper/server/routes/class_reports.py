"""The report in its three forms, and the practice board made from it."""

from random import SystemRandom
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Query, Response
from pydantic import BaseModel, Field

from squaredpaper.classroom.groups import Group
from squaredpaper.classroom.practice import practice_for
from squaredpaper.classroom.spreadsheet import report_csv
from squaredpaper.design.codes import code_of
from squaredpaper.paper.page import Document
from squaredpaper.paper.report import draw_report
from squaredpaper.paper.sizes import paper_for
from squaredpaper.rules.board import sized_grid
from squaredpaper.server.bodies import JsonResponse
from squaredpaper.server.classes.findings import answered_lessons, period_of, report_of
from squaredpaper.server.classes.needs import Teacher
from squaredpaper.server.classes.room import Room
from squaredpaper.server.dependencies import Language
from squaredpaper.server.routes.sheets import pdf_response
from squaredpaper.words import say

Last = Annotated[int | None, Query(ge=1, le=10_000, description="Count only so many lessons.")]

router = APIRouter(prefix="/api/classes/{id}", tags=["pages"])


class PracticeWish(BaseModel):
    sign: Literal["+", "−", "×", "÷"]
    last: int | None = Field(None, ge=1, le=10_000)
    pupil: str | None = None


@router.get("/report")
async def report(teacher: Teacher, language: Language, last: Last = None) -> Response:
    return await teacher.read_slowly(lambda room: JsonResponse(report_of(room, last, language)))


@router.get("/report.csv", response_class=Response)
async def report_as_csv(teacher: Teacher, language: Language, last: Last = None) -> Response:
    data = await teacher.read_slowly(
        lambda room: report_csv(room.names, answered_lessons(room, last), language)
    )
    headers = {"content-disposition": 'attachment; filename="report.csv"'}
    return Response(data, media_type="text/csv; charset=utf-8", headers=headers)


@router.get("/report.pdf", response_class=Response)
async def report_as_pdf(
    teacher: Teacher,
    language: Language,
    last: Last = None,
    accept_language: Annotated[str | None, Header()] = None,
) -> Response:
    def work(room: Room) -> Response:
        from squaredpaper.paper.pdf import write_pdf

        name = room.saved.name
        title = say("report.title_of", language, name=name)
        document = Document(paper_for(accept_language), language, title)
        draw_report(document, name, report_of(room, last, language))
        return pdf_response("report", write_pdf(document))

    return await teacher.read_slowly(work)


@router.post("/practice")
async def practice_board(wish: PracticeWish, teacher: Teacher) -> dict[str, Any]:
    """A board file whose spinners bring up what the class, or one pupil, missed most."""

    def work(room: Room) -> dict[str, Any]:
        pupils = room.pupils.keys() if wish.pupil is None else {room.pupil(wish.pupil).id}
        found, grid = period_of(room, wish.last).findings, sized_grid(Group.size, Group.size)
        practice = practice_for(pupils, wish.sign, found, grid, SystemRandom())
        facts = [str(fact) for fact in practice.facts]
        return practice.board.to_file() | {"code": code_of(practice.board), "facts": facts}

    return await teacher.read_slowly(work)
