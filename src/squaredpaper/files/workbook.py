"""The sheets of an xlsx file, with each cell as the text that a person sees in it."""

import re
import warnings
from contextlib import closing
from datetime import date, datetime, time, timedelta
from io import BytesIO
from typing import Any

from squaredpaper.files.archive import unpack
from squaredpaper.files.sheets import Allowance, Sheet
from squaredpaper.rules.errors import RuleError

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_DAY_ZERO = datetime(1899, 12, 31)


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets that hold anything."""
    try:
        sheets = _read_sheets(unpack(data))
    except (RuleError, MemoryError):
        raise
    except Exception as error:  # zipfile and openpyxl have no one error for a damaged file.
        raise RuleError("file.workbook.damaged") from error
    if not sheets:
        raise RuleError("file.empty")
    return sheets


def _read_sheets(unpacked: BytesIO) -> list[Sheet]:
    from openpyxl import load_workbook

    # Its warnings are about styles and extensions that saving would lose, and we never save.
    warnings.filterwarnings("ignore", module="openpyxl")
    allowance, sheets = Allowance(), []
    with closing(load_workbook(unpacked, read_only=True, data_only=True, keep_links=False)) as book:
        sheet: Any
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs state a wrong size, and rows past it would be lost.
                sheet.reset_dimensions()
                texts = (["" if c.value is None else _text(c) for c in row] for row in sheet.rows)
                sheets.append(Sheet(allowance.take_rows(enumerate(texts, 1)), sheet.title))
    return [sheet for sheet in sheets if sheet.rows]


def _text(cell: Any) -> str:
    match cell.value:
        case datetime() as moment if moment.year == 1900:
            return _hours(moment - _DAY_ZERO)
        case date() as day if "d" in re.sub(r"\[[^]]*+]?", "", cell.number_format.lower()):
            return f"{day.day}-{MONTHS[day.month - 1]}-{day.year}"
        case date() as day:
            return f"{MONTHS[day.month - 1]}-{day.year % 100:02}"
        case time() as clock:
            return _hours(datetime.combine(_DAY_ZERO, clock) - _DAY_ZERO)
        case timedelta() as length:
            return _hours(length)
        case float() as number:
            # Fifteen digits, as a spreadsheet shows, hide a formula's rounding error.
            return f"{number:.15g}"
    return str(cell.value)


def _hours(length: timedelta) -> str:
    minutes, seconds = divmod(round(length.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
