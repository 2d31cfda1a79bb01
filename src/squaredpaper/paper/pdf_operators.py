"""All that we use of fpdf2 beyond its public interface.

Text and dots come in thousands, and `benchmarks.paper` shows what writing their operators
ourselves saves. Arabic needs it too: fpdf2's own cell() cuts a word at each vowel mark, so that
the letters do not join.
"""

from collections.abc import Iterator
from typing import cast

from fpdf import FPDF
from fpdf.enums import TextDirection
from fpdf.fonts import TTFFont


def put(pdf: FPDF, operators: str) -> None:
    """Adds PDF operators to the open page."""
    pdf._out(operators)


def encoded(pdf: FPDF, text: str) -> str:
    """The operator that shows a text in the current font, which will now carry its letters."""
    return cast(TTFFont, pdf.current_font).encode_text(text)


def shaped(pdf: FPDF, text: str, *, leftwards: bool) -> Iterator[tuple[str, float, float]]:
    """The operator that shows each glyph, and how far across and up it is in its font's units."""
    direction = TextDirection.RTL if leftwards else TextDirection.LTR
    shaping, across = {"features": {}, "fragment_direction": direction}, 0
    for glyph in cast(TTFFont, pdf.current_font).shape_text(text, pdf.font_size_pt, shaping):
        yield f"<{glyph['mapped_char']:04x}> Tj", across + glyph["x_offset"], glyph["y_offset"]
        across += glyph["x_advance"]
