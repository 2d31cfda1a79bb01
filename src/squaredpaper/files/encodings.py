"""Working out which encoding a text file was saved in."""

import codecs
import re

LOST_LETTER = "\N{REPLACEMENT CHARACTER}"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp850")
"""What Excel writes on Windows, on a Mac, in Central Europe and for MS-DOS. Likeliest first."""
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]
_SAMPLE_BYTES = 20_000
_USUAL_SIGNS = "\N{NO-BREAK SPACE}–—•…÷×°ºª"


def decode(data: bytes) -> str:
    """The text, with LOST_LETTER wherever its encoding cannot be told."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if utf16 := _unmarked_utf16(data[:_SAMPLE_BYTES]):
        return data.decode(utf16, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        start = data.rfind(b"\n", 0, error.start) + 1
        return data.decode(_code_page(data[start : start + _SAMPLE_BYTES]), "replace")


def mend(text: str) -> str:
    """Undoes UTF-8 that was opened as Windows text and saved again: ZoÃ« is Zoë."""
    try:
        return text.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return text


def _unmarked_utf16(sample: bytes) -> str | None:
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) < 2 or max(even, odd) < len(sample) / 8 or min(even, odd) > len(sample) / 16:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _code_page(sample: bytes) -> str:
    in_runs = sum(map(len, re.findall(rb"(?:[\x80-\xff]{2}|[\x81-\x9f][@-~]){2,}", sample)))
    if in_runs * 2 <= len(re.findall(rb"[\x80-\xff]", sample)):
        # A class list has too few accents for statistics, but a wrong page misspells it visibly.
        return min(_LATIN, key=lambda page: _oddities(sample.decode(page, "replace")))
    from charset_normalizer import from_bytes

    guesses = list(from_bytes(sample, cp_isolation=_OTHER_SCRIPTS))
    return guesses[0].encoding if len(guesses) == 1 else "ascii"


def _oddities(text: str) -> int:
    padded = f" {text} "
    return sum(
        _is_odd(before, letter, after)
        for before, letter, after in zip(padded, text, padded[2:], strict=False)
        if not letter.isascii()
    )


def _is_odd(before: str, letter: str, after: str) -> bool:
    if letter in _USUAL_SIGNS:
        return before.isalpha() and after.isalpha() and not letter.isspace()
    if before.isdigit() and after.isdigit():
        return True
    if letter == "’":
        return before.islower() and after.islower() and after != "s"
    if letter in "‘“¿¡«":
        return before.isalpha()
    if letter in "”»":
        return after.isalpha()
    if letter.isupper():
        return before.islower() or (before.isupper() and after.islower())
    return not letter.islower() or (before.isupper() and after.isupper())
