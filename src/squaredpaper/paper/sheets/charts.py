"""A page to play Euclid's Game on: one large chart, or several small ones to compare."""

from squaredpaper.paper.figures.chart import draw_chart
from squaredpaper.paper.marks import RULED, SOFT, Box
from squaredpaper.paper.order import Order
from squaredpaper.paper.page import Document, Page
from squaredpaper.paper.sheets.bands import names_band, rules_band
from squaredpaper.paper.sheets.codes import link_on, qr_heading
from squaredpaper.paper.sheets.wording import euclid_rules
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.euclid import EUCLID_AGE

_SMALLEST_SQUARE = 4


def draw(document: Document, top: int, order: Order) -> None:
    page = document.add_page()
    is_large = order.per_page == 1
    room, _ = qr_heading(
        page,
        link_on(page, {"kind": "euclid", "top": top}),
        order.title or page.say("kind.euclid.title"),
        page.say("sheet.euclid.needs" if is_large else "sheet.euclid.compare"),
        page.say("kind.age", age=EUCLID_AGE),
    )
    room = rules_band(page, room.above(page.footer()), euclid_rules(page), 11 if is_large else 9)
    room = names_band(page, room, order.seats, small=not is_large, scores=False)
    if is_large:
        draw_chart(page, room, top)
        return
    columns = 1 if order.per_page == 2 and top <= 100 else 2
    for tile in room.split(order.per_page // columns, columns, 5):
        if order.per_page == 4 or top > 100:
            chart = draw_chart(page, tile.above(tile.bottom - 11), top)
            results = Box(tile.x, chart.bottom + 1, tile.width, 9).split(1, 3, 3)
        else:
            width = 50 if columns == 1 else 21
            chart = draw_chart(page, tile._replace(width=tile.width - width - 3), top)
            results = Box(chart.right + 3, tile.y, width, tile.height).split(3, 1)
        if chart.width < _SMALLEST_SQUARE * 10:
            raise RuleError("sheet.refusal.crowded", count=order.per_page)
        _draw_results(page, results)


def _draw_results(page: Page, places: list[Box]) -> None:
    keys = ("sheet.euclid.first_two", "sheet.euclid.marks", "sheet.euclid.winner")
    for place, key in zip(places, keys, strict=True):
        y = min(place.bottom - 2.5, place.centre[1] + 3)
        page.line((place.x, y), (place.right, y), RULED)
        page.text((place.x, y + 3), page.say(key), 7.5, ink=SOFT, within=place.width)
