"""The report as CSV: a row for each pupil, lesson and fact, ready for a pivot table."""

import csv
import io
from collections.abc import Iterable, Mapping

from squaredpaper.classroom.findings import LessonFindings
from squaredpaper.words import say

_HEADINGS = (
    "report.pupil",
    "report.lesson",
    "report.day",
    "report.fact",
    "report.tries",
    "report.right",
    "report.percent",
    "report.helped",
    "report.hints",
    "report.wrong",
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def report_csv(names: Mapping[str, str], lessons: Iterable[LessonFindings], language: str) -> bytes:
    order = {pupil: place for place, pupil in enumerate(names)}
    lines = [
        (lesson, pupil, fact, counts)
        for lesson in lessons
        for (pupil, fact), counts in lesson.findings.answers.items()
        if pupil in names
    ]
    lines.sort(key=lambda x: (order[x[1]], x[0].number, x[2].sign, x[2].left, x[2].right))
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a name.
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(say(key, language) for key in _HEADINGS)
    for lesson, pupil, fact, counts in lines:
        about = (_as_text(names[pupil]), lesson.number, lesson.day, str(fact))
        figures = (counts.tries, counts.right, counts.percent, counts.helped, counts.hints)
        sheet.writerow((*about, *figures, _as_text(counts.wrong_answers(language))))
    # Without the byte order mark, Excel reads accents in the computer's own encoding.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
