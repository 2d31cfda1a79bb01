"""Reading a PDF back, as a printer and a reader would."""

from dataclasses import dataclass
from functools import cached_property

import pypdfium2
from PIL import ImageOps

MM_A_POINT = 25.4 / 72


@dataclass
class Word:
    text: str
    x: float
    y: float
    height: float


class PrintedPage:
    def __init__(self, page):
        self.page = page
        self.size = tuple(round(length * MM_A_POINT, 1) for length in page.get_size())

    @cached_property
    def text(self):
        return " ".join(self.page.get_textpage().get_text_range().split())

    @cached_property
    def words(self):
        """Each piece of text, with its middle and its height in millimetres."""
        letters = self.page.get_textpage()
        found = []
        for piece in self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=letters):
            left, bottom, right, top = (edge * MM_A_POINT for edge in piece.get_bounds())
            middle = (left + right) / 2, self.size[1] - (top + bottom) / 2
            found.append(Word(piece.extract().strip(), *middle, top - bottom))
        return found

    def picture(self, dots_a_mm=4):
        return self.page.render(scale=dots_a_mm * MM_A_POINT, grayscale=True).to_pil().convert("L")

    def ink_margin(self):
        """How near to an edge the ink comes, in millimetres."""
        picture = self.picture()
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        return min(left, top, picture.width - right, picture.height - bottom) / 4

    def ink_share(self):
        """How much of the page is covered, where all black is 1."""
        counts = self.picture().histogram()
        return sum((255 - grey) * count for grey, count in enumerate(counts)) / 255 / sum(counts)


def read_pdf(data):
    return [PrintedPage(page) for page in pypdfium2.PdfDocument(data)]
