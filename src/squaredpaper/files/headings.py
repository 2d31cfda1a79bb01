"""The headings of a class list: which column holds what, in the layouts that schools export."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from squaredpaper.files.sheets import Row
from squaredpaper.files.text import keyword
from squaredpaper.rules.errors import RuleError, shown

_ROWS_SEARCHED = 30
_TITLE_ROWS = 4
_ALSO_NAMES = ("given", "family")
"""Children are called these too, so each is a heading only beside another."""
_WHOSE = r"(?:\d+|students?|pupils?|learners?|child(?:s|rens?)?|users|legal|alumn[oa]s?)*+"
_OF_WHOM = r"(?:(?:del?|dela|delos)?(?:alumn[oa]s?a?|estudiantes?)|of(?:student|pupil|child))?"
_FIRST = r"first|given|(?:first|given|fore|christian)names?|fname|namefirst|namegiven"
_LAST = r"last|family|(?:last|sur|family)names?|lname|namelast|namefamily"
_MEANINGS = {
    "preferred": r"(?:preferred|chosen)(?:first|given|fore)?name|nickname|knownas|goesby"
    r"|nombrepreferido",
    "given": rf"{_FIRST}|primernombre|nombres?depila|prenoms?|vorname",
    "family": rf"{_LAST}|lastinitial|apellidos?(?:paterno|1)?|(?:primer|1er)apellido"
    r"|nomdefamille|nachname|familienname|sobrenome",
    "second_family": r"apellido(?:materno|2)|segundoapellido",
    "family_first": rf"(?:name)?(?:{_LAST})(?:and)?(?:{_FIRST})(?:mi|middle)?|sortablename"
    r"|apellidoy?nombres?",
    "two_families_first": r"apellidosy?nombres?",
    "whole": rf"(?:full|display)?names?|(?:name)?(?:{_FIRST})(?:and)?(?:{_LAST})"
    r"|nombres?(?:completos?|y?apellidos?)?|nome?",
    "role": r"role?|usertype|tipodeusuario",
    "status": r"(?:enroll?(?:ment)?)?status|estado|estatus",
    "id": r"(?:sourced|sis|sisuser)?id|studentnumber|upn|matricula",
}
_PATTERNS = {
    meaning: re.compile(rf"(?:{_WHOSE}(?:{words})|{words}){_OF_WHOM}")
    for meaning, words in _MEANINGS.items()
}
_PUPIL = re.compile(r"students?|pupils?|learners?|child(?:ren)?|alumn[oa]s?a?|estudiantes?")
WHOLE_NAMES = ("two_families_first", "family_first", "whole", "pupil")
"""The meanings of a column with a whole name, the most telling first."""
_NAMES = ("given", "family", "preferred", *WHOLE_NAMES)


@dataclass(frozen=True)
class Headings:
    row: Row
    columns: dict[str, int]
    """By meaning: a key of _MEANINGS, or `pupil` for a heading such as "Student"."""

    def cell(self, row: Row, meaning: str) -> str:
        return row.cell(self.columns.get(meaning))

    def check_one_list(self) -> None:
        """Refuses a heading for names that stands twice, as over two classes side by side."""
        keywords = [keyword(cell) for cell in self.row.cells]
        for meaning, column in self.columns.items():
            if meaning in _NAMES and keywords.count(keywords[column]) > 1:
                heading = shown(self.row.cells[column])
                raise RuleError("file.roster.heading_twice", line=self.row.line, value=heading)


def find_headings(rows: Sequence[Row]) -> Headings | None:
    """The row near the top that says most about names. Titles and group names say less."""
    top = rows[:_ROWS_SEARCHED]
    found = [_headings_in(row, top[max(index - 1, 0) : index + 2]) for index, row in enumerate(top)]
    # One word far down a list is a name or a subheading, and the names above it still count.
    found[_TITLE_ROWS + 1 :] = [h for h in found[_TITLE_ROWS + 1 :] if len(h.row.filled) > 1]
    best = max(found, key=_weight, default=None)
    return best if best and _weight(best)[0] else None


def _weight(headings: Headings) -> tuple[int, int]:
    return sum(meaning in _NAMES for meaning in headings.columns), len(headings.row.filled)


def _headings_in(row: Row, around: Sequence[Row]) -> Headings:
    columns: dict[str, int] = {}
    # "Students: 28" and "Name:, Room 4" are details about the list.
    is_detail = len(row.filled) == 2 and row.filled[0].endswith(":") != row.filled[1].endswith(":")
    for column, cell in enumerate([] if is_detail else row.cells):
        # A column of roles says "Student" in row after row.
        is_value = sum(other.cell(column) == cell for other in around) > 1
        if cell and not is_value and (meaning := _meaning(cell)):
            columns.setdefault(meaning, column)
    if len(columns) == 1 and keyword(row.cell(*columns.values())) in _ALSO_NAMES:
        columns.clear()
    return Headings(row, columns)


def _meaning(cell: str) -> str | None:
    without_remark = re.sub(r"\([^()]*\)", "", cell)
    for word in (keyword(cell[:80]), keyword(without_remark[:80])):
        if _PUPIL.fullmatch(word):
            return "pupil"
        for meaning, pattern in _PATTERNS.items():
            if pattern.fullmatch(word):
                return meaning
    return None
