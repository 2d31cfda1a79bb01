import shutil
import xml.etree.ElementTree as ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

from squaredpaper.paper import fonts
from squaredpaper.paper.lettering import apart, glyphs_of, letter, text_width
from squaredpaper.paper.page import Document
from squaredpaper.paper.pdf import write_pdf
from squaredpaper.paper.picture import write_svg
from tests.support.sheets import read_pdf

NAMES = ["Zoë Nguyễn", "Łukasz", "Мария", "محمد"]


def forget_fonts():
    for cached in (fonts.system_fonts, fonts.font_for, letter):
        cached.cache_clear()


@pytest.fixture(autouse=True, scope="module")
def font_folder(tmp_path_factory):
    """A machine with no fonts of its own."""
    folder = tmp_path_factory.mktemp("fonts")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SQUAREDPAPER_FONTS", str(folder))
        forget_fonts()
        yield folder
    forget_fonts()


def written(text, bold=False):
    document = Document()
    document.add_page().text((20, 40), text, 40, bold=bold)
    return document, read_pdf(write_pdf(document))[0]


def blots(page):
    """How many stretches of ink there are from left to right."""
    picture = ImageOps.invert(page.picture(6).crop((0, 150, 1200, 300)))
    inked = "".join(map(str, picture.point(lambda grey: grey > 60).getprojection()[0]))
    return len([stretch for stretch in inked.split("0") if stretch])


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_names_print_on_a_machine_with_no_fonts(name, bold):
    document, page = written(name, bold)
    assert (page.text, document.warning) == (name, None)
    left, _, right, _ = ImageOps.invert(page.picture()).getbbox()
    assert (right - left) / 4 == pytest.approx(text_width(name, 40, bold), abs=3)


def test_arabic_letters_join_with_or_without_vowel_marks():
    assert blots(written("م ح م د")[1]) == 4
    assert blots(written("محمد")[1]) == blots(written("مُحَمَّد")[1]) == 1


def test_arabic_reads_from_the_right():
    (run,) = letter("اب", False).runs
    leftmost, *_ = glyphs_of(run)
    assert leftmost[0] == fonts.arabic().shaper.get_nominal_glyph(ord("ب"))


def test_a_persian_name_with_a_joiner_stays_in_one_piece():
    assert [run.text for run in letter("علی\u200cرضا", False).runs] == ["علی\u200cرضا"]


def test_an_arabic_name_leaves_the_rest_of_its_sentence_in_order():
    runs = letter(f"{apart('محمد')}: 12 squares", False).runs
    assert [run.text for run in runs] == ["محمد", ": 12 squares"]


def test_accents_typed_apart_print_as_one_letter():
    assert written("Zoe\u0308")[1].text == "Zoë"


def test_a_letter_that_no_font_has_is_named_and_never_blank():
    document, page = written("王")
    assert "王 (U+738B)" in document.warning
    assert "no font has: U+738B" in page.text
    assert blots(page) == 1
    assert page.ink_margin() >= 12


def test_other_scripts_use_the_machines_fonts_and_pass_over_broken_ones(font_folder, monkeypatch):
    shutil.copy(fonts.arabic().path, font_folder / "Theirs.TTF")
    (font_folder / "Broken.ttf").write_bytes(b"not a font")
    (font_folder / "Empty.otf").touch()
    monkeypatch.setattr(fonts, "arabic", lambda: fonts.andika(False))
    forget_fonts()
    try:
        document, page = written("محمد")
        assert (page.text, document.warning) == ("محمد", None)
        assert letter("محمد", False).runs[0].font.path.name == "Theirs.TTF"
    finally:
        (font_folder / "Theirs.TTF").unlink()
        forget_fonts()


@pytest.mark.parametrize("text", ["{nb} **a** --b--", ") Tj (\\", "<script>&amp;", "{title} %s"])
def test_text_stays_text(text):
    document, page = written(text)
    assert page.text == text
    assert "".join(ElementTree.fromstring(write_svg(document.pages[0])).itertext()) == ""


MIXED = st.sampled_from("aë محمد1(\u200d\u200c\u0301\u064e\u202e\u2068\u2069\u00ad\u0663\ufe0f")


@given(st.text(MIXED | st.characters(exclude_categories=["Cs"]), max_size=12))
def test_any_text_can_be_printed_and_previewed(text):
    document = Document()
    document.add_page().heading(text)
    (page,) = read_pdf(write_pdf(document))
    assert ("U+" in page.text) == (document.warning is not None)
    assert ElementTree.fromstring(write_svg(document.pages[0])).get("width") == "210.0mm"
