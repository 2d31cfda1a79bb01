"""Sheets to print: as PDFs, and as pictures for the page that chooses them."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field

from squaredpaper.design.choices import USUAL_SIZE, Method
from squaredpaper.design.codes import board_from_code
from squaredpaper.files.records import parse_json
from squaredpaper.paper.order import Order
from squaredpaper.paper.sizes import paper_for
from squaredpaper.rules.board import Board, read_board, sized_grid
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.records import load
from squaredpaper.server.bodies import JsonResponse
from squaredpaper.server.dependencies import Language, RunSlowJob

if TYPE_CHECKING:
    from squaredpaper.paper.page import Document

router = APIRouter(prefix="/api", tags=["pages"])

_PDF: dict[int | str, dict[str, Any]] = {200: {"content": {"application/pdf": {}}}}
_SVG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


class Choices(BaseModel):
    """As the options of `squaredpaper print`."""

    sheet: str | None = None
    size: int = USUAL_SIZE
    columns: int | None = Field(None, description="For a board that is not square.")
    top: int | None = None
    method: str = Method.QUICK
    code: str | None = None
    copies: int = 1
    per_page: int = 1
    players: int = 2
    instructions: bool = False
    odds: bool = False
    title: str = ""
    paper: str | None = Field(None, description="Left out, it follows Accept-Language.")
    language: str | None = None
    seed: int | None = None


class LinkedSheet(Choices):
    dice: str | None = Field(None, description="JSON, as in a record.")


class SentSheet(Choices):
    """Names travel only in a body, since an address may be logged."""

    dice: Any = None
    names: list[str] = []
    board: Any = None
    record: Any = None
    looks: list[int] = []


async def _usual_paper(request: Request) -> str:
    return paper_for(request.headers.get("accept-language"))


UsualPaper = Annotated[str, Depends(_usual_paper)]


@router.get("/sheets", response_class=Response, responses=_PDF)
async def open_sheet(
    linked: Annotated[LinkedSheet, Query()],
    paper: UsualPaper,
    language: Language,
    run_slow: RunSlowJob,
) -> Response:
    """A PDF, for a link."""
    dice = parse_json(linked.dice) if linked.dice else None
    sent = SentSheet.model_validate(linked.model_dump() | {"dice": dice})
    return await run_slow(_pdf, sent, paper, language)


@router.post("/sheets", response_class=Response, responses=_PDF)
async def make_sheet(
    sent: SentSheet, paper: UsualPaper, language: Language, run_slow: RunSlowJob
) -> Response:
    """A PDF, which may have names, a board file or a game's record."""
    return await run_slow(_pdf, sent, paper, language)


@router.post("/sheets/preview")
async def preview(
    sent: SentSheet, paper: UsualPaper, language: Language, run_slow: RunSlowJob
) -> Response:
    """The pages of the first copy as SVG, and a warning of any letters that no font has."""
    return await run_slow(_preview, sent, paper, language)


@router.get("/sheets/picture", response_class=Response, responses=_SVG)
async def picture(sheet: str, paper: UsualPaper, language: str, run_slow: RunSlowJob) -> Response:
    """The first page of a sheet with the usual choices."""
    order = Order(sheet=sheet, paper=paper, language=language, seed=1)
    headers = {"Cache-Control": "private, max-age=3600"}
    return Response(await run_slow(_first_page, order), headers=headers, media_type="image/svg+xml")


def pdf_response(document: "Document", name: str) -> Response:
    """`name` goes into a header, so it is never a user's text."""
    headers = {"Content-Disposition": f'inline; filename="{name}.pdf"'}
    return Response(document.to_pdf(), headers=headers, media_type="application/pdf")


def _pdf(sent: SentSheet, paper: str, language: str) -> Response:
    from squaredpaper.paper.printing import make_document

    order = _order(sent, paper, language)
    return pdf_response(make_document(order), order.sheet)


def _preview(sent: SentSheet, paper: str, language: str) -> Response:
    from squaredpaper.paper.picture import write_svg
    from squaredpaper.paper.printing import make_document

    order = _order(sent, paper, language)
    document = make_document(replace(order, copies=1))
    pictures = [write_svg(page) for page in document.pages]
    chosen = {"sheet": order.sheet, "paper": order.paper}
    return JsonResponse({**chosen, "pictures": pictures, "warning": document.warning})


@lru_cache(maxsize=64)
def _first_page(order: Order) -> str:
    from squaredpaper.paper.picture import write_svg
    from squaredpaper.paper.printing import make_document

    return write_svg(make_document(order).pages[0])


def _order(sent: SentSheet, paper: str, language: str) -> Order:
    board = _board(sent)
    game = None if sent.record is None else load(sent.record)
    return Order(
        sheet=sent.sheet or (board.kind.name if board else "game" if game else "addition"),
        paper=sent.paper or paper,
        language=sent.language or language,
        copies=sent.copies,
        per_page=sent.per_page,
        title=sent.title,
        names=tuple(sent.names),
        players=sent.players,
        grid=sized_grid(sent.size, sent.size if sent.columns is None else sent.columns),
        dice=sent.dice,
        top=sent.top,
        method=sent.method,
        seed=sent.seed,
        board=board,
        game=game,
        looks=tuple(sent.looks),
        instructions=sent.instructions,
        odds=sent.odds,
    )


def _board(sent: SentSheet) -> Board | None:
    if sent.code and sent.board is not None:
        raise RuleError("sheet.refusal.two_boards")
    if sent.code:
        return board_from_code(sent.code)
    return None if sent.board is None else read_board(sent.board)
