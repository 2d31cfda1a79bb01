"""A board's code on a sheet: in letters where it can be typed, and else as a QR code.

With an address, every board has a QR code, and that is its link.
"""

import re

from squaredpaper.design.codes import code_of
from squaredpaper.design.links import Link, write_link
from squaredpaper.paper.figures.qr import draw_qr, qr_side
from squaredpaper.paper.lettering import text_width
from squaredpaper.paper.marks import SOFT, Box, Point
from squaredpaper.paper.page import Align, Page, line_height
from squaredpaper.rules.board import Board

_MOST_SQUARES_TO_TYPE = 49
_LONGEST_TO_TYPE = 160
_SHORT = 40
_SIZE = 10
_SMALL = 8
CAPTION = 4.5
"""From the foot of a QR code to the baseline of its caption."""


def can_be_typed(board: Board, code: str) -> bool:
    is_small = board.grid.square_count <= _MOST_SQUARES_TO_TYPE or not board.dice
    return is_small and len(code) <= _LONGEST_TO_TYPE


def coded_frame(
    page: Page, board: Board, title: str, subtitle: str = "", corner: str = "", note: str = ""
) -> tuple[Box, Box]:
    """The heading and footer of a page with one board, and its code.

    Returns the room between them, and what a tall QR code leaves spare under the heading.
    """
    code = code_of(board)
    link, is_typed = link_on(page, {"code": code}), can_be_typed(board, code)
    qr = link or (None if is_typed else code)
    room, spare = qr_heading(page, qr, title, subtitle, corner)
    return room.above(_typed_footer(page, code, note) if is_typed else page.footer(note)), spare


def link_on(page: Page, link: Link) -> str | None:
    address = page.document.address
    return address and write_link(link, address)


def qr_heading(
    page: Page, qr: str | None, title: str, subtitle: str, corner: str
) -> tuple[Box, Box]:
    """A heading with any QR code beside it. Returns the room below, and the spare room between."""
    if not qr:
        room = page.heading(title, subtitle, corner)
        return room, room.above(room.y)
    area, side = page.area, qr_side(qr)
    top = page.heading(title, subtitle, corner, width=area.width - side - 5).y
    draw_captioned_qr(page, (area.right - side, area.y + 1), qr)
    room = area.below(max(top, area.y + 1 + side + CAPTION + 2))
    return room, Box(area.x, top, area.width - side - 6, room.y - top)


def draw_captioned_qr(page: Page, corner: Point, text: str) -> None:
    side = qr_side(text)
    draw_qr(page, corner, text)
    caption = page.say("link.share.qr" if page.document.address else "sheet.qr")
    under = (corner[0] + side / 2, corner[1] + side + CAPTION)
    page.text(under, caption, 7, align="centre", ink=SOFT, within=side)


def _typed_footer(page: Page, code: str, note: str) -> float:
    """A short code shares the footer's line. A long one goes above, on one line if it can."""
    area, prompt = page.area, page.say("sheet.code")
    if len(code) <= _SHORT:
        page.footer()
        prompt = f"{note}  ·  {prompt}" if note else prompt
    else:
        area = area.above(page.footer(note) + 1.5)
    indent = text_width(prompt, _SMALL) + 2
    place = Box(area.x + indent, 0, area.width - indent, area.bottom)
    size = max(_SMALL, min(_SIZE, place.width / text_width(code, 1) - 0.01))
    top = write_code(page, place, code, size)
    page.text((area.x, top), prompt, _SMALL, ink=SOFT)
    return top - 6


def write_code(page: Page, box: Box, code: str, size: float, align: Align = "left") -> float:
    """Lines that break between groups and end on a box's foot. Returns the first baseline."""
    lines: list[str] = []
    for group in re.findall("[^-]+-?", code):
        if lines and text_width(lines[-1] + group, size) <= box.width:
            lines[-1] += group
        else:
            lines.append(group)
    top = box.bottom - (len(lines) - 1) * line_height(size)
    x = box.x if align == "left" else box.centre[0]
    for number, line in enumerate(lines):
        page.text((x, top + number * line_height(size)), line, size, align=align)
    return top
