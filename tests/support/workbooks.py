"""Making xlsx files, both as a spreadsheet would and as none would."""

import zipfile
from io import BytesIO

import openpyxl

FIRST_SHEET = "xl/worksheets/sheet1.xml"


def workbook(*, hidden=(), **sheets):
    """Each sheet is a list of rows. A cell may be a pair of a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, style = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(row, column, value)
                if style:
                    written.number_format = style
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def with_part(data, name, change, method=zipfile.ZIP_DEFLATED):
    """The same archive, with one part's bytes put through `change`."""
    saved = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(saved, "w", method) as new:
        parts = {part: old.read(part) for part in old.namelist()}
        parts[name] = change(parts.get(name, b""))
        for part, content in parts.items():
            new.writestr(part, content)
    return saved.getvalue()


def with_rows(xml):
    """A workbook whose sheet has the number 7 in A1, and then this XML."""
    end = b"</sheetData>"
    return with_part(workbook(A=[[7]]), FIRST_SHEET, lambda old: old.replace(end, xml + end))
