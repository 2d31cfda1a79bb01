"""Class lists, from a school's export or a paste. Only the names as shown come out."""

import html
import re
from collections.abc import Iterable
from contextlib import AbstractContextManager
from itertools import islice

from squaredpaper.files.archive import is_archive
from squaredpaper.files.bare_lists import bare_names, is_name_like, joined, without_marker
from squaredpaper.files.delimited import read_delimited
from squaredpaper.files.encodings import LOST_LETTER
from squaredpaper.files.headings import WHOLE_NAMES, Headings, find_headings
from squaredpaper.files.names import Name, split_names
from squaredpaper.files.sheets import ERROR_VALUE, Row, Sheet, only_sheet
from squaredpaper.files.shown_names import shown_names
from squaredpaper.files.text import keyword, read_text, tidy
from squaredpaper.files.workbook import read_workbook
from squaredpaper.rules import limits
from squaredpaper.rules.errors import RuleError, at, shown
from squaredpaper.rules.game import read_name
from squaredpaper.words import phrase

_NO_PUPIL = re.compile(
    r".*(?:pointspossible|puntosposibles).*|studenttest|teststudent|estudiantedeprueba"
    r"|pruebaestudiantede|(?:grand)?total(?:s|es|students|pupils|de[a-z]+)?\d*"
    r"|(?:class|overall)?average|date|points|fecha|puntos|promedio(?:delaclase)?"
)
"""What a gradebook writes among the names."""
_MARKUP = re.compile(r"</?[a-z]+>|&nbsp;")
_ADULTS = re.compile(
    r"teacher|aide|admin|staff|parent|guardian|relative|proctor|observer|instructor|principal"
    r"|counsel|docente|maestr|profesor|tutor|^ta$"
)
_GONE = re.compile(
    r"tobedeleted|deleted|inactive|withdrawn|dropped|archived|left|graduated|transferred(?:out)?"
    r"|baja|inactiv[oa]|retirad[oa]"
)
_FAMILIES_FIRST = {"family_first": 1, "two_families_first": 2}

Pupils = list[tuple[int, Name]]
"""Each with its line in the file."""


def read_roster(data: bytes) -> list[str]:
    """The pupils' names as they will be shown, in the file's order and all different."""
    sheets = read_workbook(data) if is_archive(data) else [_text_sheet(read_text(data))]
    found = {sheet.name: _headings(sheet) for sheet in sheets}
    sheet = only_sheet([s for s in sheets if found[s.name]] or sheets, "file.roster.several")
    headings = found[sheet.name]
    pupils = _under_headings(sheet, headings) if headings else _split(bare_names(sheet))
    if not pupils:
        raise RuleError("file.roster.none")
    names = shown_names([name for _, name in pupils])
    for (line, name), as_shown in zip(pupils, names, strict=True):
        with _at_line(line):
            read_name(name.given)
            if ERROR_VALUE.fullmatch(name.given):
                raise RuleError("file.error_value", value=name.given)
            if LOST_LETTER in as_shown:
                raise RuleError("file.roster.lost_letters", value=shown(as_shown))
    return names


def _text_sheet(text: str) -> Sheet:
    if re.match(r'\s*+(?:\{\s*+"|\[\s*+["{\[])', text):
        raise RuleError("file.roster.json")
    # An entity ends in a semicolon, which would otherwise be taken for a separator.
    entities = r"&(?:#39|#x27|apos|amp|nbsp|[A-Za-z](?:acute|grave|uml|tilde|circ|cedil|slash));"
    return read_delimited(re.sub(entities, lambda found: html.unescape(found[0]), text))


def _at_line(line: int) -> AbstractContextManager[None]:
    return at(phrase("file.line", line=line))


def _headings(sheet: Sheet) -> Headings | None:
    # A pasted "Student, Test" is no heading.
    return find_headings([row for row in sheet.rows[:100] if _is_pupil(" ".join(row.filled))])


def _is_pupil(text: str) -> bool:
    has_letter = any(map(str.isalpha, text)) or LOST_LETTER in text
    return has_letter and not _NO_PUPIL.fullmatch(keyword(_MARKUP.sub("", text[:100])))


def _under_headings(sheet: Sheet, headings: Headings) -> Pupils:
    headings.check_one_list()
    rows = _pupil_rows(sheet, headings)
    columns = headings.columns
    wholes = [meaning for meaning in WHOLE_NAMES if meaning in columns]
    # "Student" may stand over numbers, with the names in another column.
    wholes.sort(key=lambda meaning: not any(is_name_like(headings.cell(r, meaning)) for r in rows))
    # Beside "Surname", a plain "Name" is the given name, unless it holds the surname too.
    if "given" in columns or ("family" in columns and (wholes or "preferred" in columns)):
        named = ((row.line, _from_columns(row, headings, wholes)) for row in rows)
        return _within_limit((line, name) for line, name in named if _is_pupil(" ".join(name)))
    if not wholes and "preferred" not in columns:
        raise RuleError("file.roster.no_given_names", line=headings.row.line)
    meaning = (*wholes, "preferred")[0]
    written = [(row.line, _whole_name(row, sheet, headings, meaning)) for row in rows]
    preferred = {row.line: headings.cell(row, "preferred") for row in rows if wholes}
    return [
        (line, _preferring(preferred.get(line, ""), name))
        for line, name in _split(written, _FAMILIES_FIRST.get(meaning, 0))
    ]


def _pupil_rows(sheet: Sheet, headings: Headings) -> list[Row]:
    """The rows below the headings, without adults, leavers and second rows for one pupil."""
    # PowerSchool's Enroll_Status is 0 for a pupil who is at the school now.
    is_coded = keyword(headings.cell(headings.row, "status")).endswith("enrollstatus")
    rows: dict[object, Row] = {}
    for row in sheet.rows:
        role, status = (keyword(headings.cell(row, meaning)) for meaning in ("role", "status"))
        is_gone = _GONE.fullmatch(status) or (is_coded and status.isdigit() and status != "0")
        is_heading = row.line <= headings.row.line or row.cells == headings.row.cells
        if not (is_heading or is_gone or _ADULTS.search(role)):
            known = tuple(row.cell(column) for column in headings.columns.values())
            rows.setdefault(known if headings.cell(row, "id") else row.line, row)
    return list(rows.values())


def _from_columns(row: Row, headings: Headings, wholes: list[str]) -> Name:
    given = without_marker(headings.cell(row, "given"))
    family = f"{headings.cell(row, 'family')} {headings.cell(row, 'second_family')}".strip()
    whole = without_marker(headings.cell(row, wholes[0])) if wholes else ""
    given = given or _without(family, whole)
    family = family or _without(given, whole)
    name = Name(given, without_marker(family)) if given else Name(without_marker(family))
    return _preferring(headings.cell(row, "preferred"), name)


def _without(part: str, whole: str) -> str:
    """The rest of a whole name."""
    padded = f" {whole.replace(',', ' ')} "
    return tidy(padded.replace(f" {part} ", " ", 1)) if part else whole


def _preferring(preferred: str, name: Name) -> Name:
    given = _without(name.family, preferred)
    is_blank = keyword(given) in ("", "na", "none", "null")
    return name if is_blank else name._replace(given=given)


def _whole_name(row: Row, sheet: Sheet, headings: Headings, meaning: str) -> str:
    column = headings.columns[meaning]
    if sheet.separator.startswith(",") and len(row.cells) > len(headings.row.cells):
        if len(headings.row.cells) == 1:
            return joined(row)
        if " " not in row.cell(column) and is_name_like(row.cell(column + 1)):
            pair = f"{row.cell(column)}, {row.cell(column + 1)}"
            raise RuleError("file.roster.bare_comma", line=row.line, value=shown(pair))
    return row.cell(column)


def _split(written: Iterable[tuple[int, str]], families_first: int = 0) -> Pupils:
    texts = ((line, without_marker(text)) for line, text in written)
    whole = _within_limit((line, Name(text)) for line, text in texts if _is_pupil(text))
    names = split_names([name.given for _, name in whole], families_first)
    return [(line, name) for (line, _), name in zip(whole, names, strict=True)]


def _within_limit(pupils: Iterable[tuple[int, Name]]) -> Pupils:
    first = list(islice(pupils, limits.PUPILS + 1))
    if len(first) > limits.PUPILS:
        raise RuleError("file.roster.too_many", most=limits.PUPILS)
    return first
