"""Text with a row a line: CSV, TSV, a paste from a spreadsheet or a Markdown table."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from squaredpaper.files.sheets import Allowance, Sheet, check_line
from squaredpaper.rules.errors import RuleError

SEPARATORS = "\t;|,"
"""On a tie the earlier one wins, as a comma also stands inside names and decimals."""
_STATED_SEPARATOR = re.compile(r'\s*+"?sep=([^\w\n"])"?[,;\t ]*+$', re.IGNORECASE | re.MULTILINE)
_SAMPLE_LENGTH = 50_000
_END = "\uffff"


def read_delimited(text: str) -> Sheet:
    text = text.rstrip(SEPARATORS + " \n")
    if stated := _STATED_SEPARATOR.match(text):
        separator, text = stated[1], "\n" * stated[0].count("\n") + text[stated.end() :]
    else:
        separator = _likeliest_separator(text[:_SAMPLE_LENGTH])
    # Counted first, so that a file past a limit is never split at all.
    check_line(text.count("\n") + 1)
    Allowance().take_cells(text.count(separator))
    rows = Allowance().take_rows(_split(text, separator))
    is_typed = separator == "," and not re.search(r",\S", text)
    return Sheet(rows, separator=", " if is_typed else separator)


def _likeliest_separator(sample: str) -> str:
    scores = {separator: _even_rows(sample, separator) for separator in SEPARATORS}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def _even_rows(sample: str, separator: str) -> int:
    """How many rows the separator cuts into the same number of cells."""
    widths = Counter[int]()
    with suppress(RuleError):
        for _, cells in _split(sample, separator):
            # A tab at the start of a line may be only an indent.
            if len(cells) > 1 and (separator != "\t" or any(cells[:-1])):
                widths[len(cells)] += 1
    return max(widths.values(), default=0)


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = (found[0] for found in re.finditer(r".*\n|.+", text))
    # The reader lets an open quotation mark swallow the rest of the file, and then _END too.
    reader = csv.reader(chain(lines, [_END]), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [_END]:
                continue
            if cells and cells[-1].endswith(_END):
                raise RuleError("file.open_quote", line=line)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise RuleError("file.long_cell", line=line, most=csv.field_size_limit()) from None
