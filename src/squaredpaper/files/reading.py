"""Getting a file's bytes, within the limit on size."""

import sys
from os import PathLike
from pathlib import Path

from squaredpaper.rules import limits
from squaredpaper.rules.errors import RuleError

MEGABYTES = limits.FILE_BYTES // 1_000_000


def read_file(path: str | PathLike[str]) -> bytes:
    """The file's bytes, or those of standard input for "-"."""
    # A pipe has no size to ask for, so read one byte more than is allowed.
    if str(path) == "-":
        return within_size(sys.stdin.buffer.read(limits.FILE_BYTES + 1))
    with Path(path).open("rb") as file:
        return within_size(file.read(limits.FILE_BYTES + 1))


def within_size(data: bytes, most: int = limits.FILE_BYTES) -> bytes:
    if len(data) > most:
        raise RuleError("file.too_large", most=most // 1_000_000)
    return data
