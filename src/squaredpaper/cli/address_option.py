"""The --url of `site` and `print`."""

import re

import typer

from squaredpaper.paper.addresses import LONGEST_ADDRESS

_ADDRESS = re.compile(r"(https?://[^\s/?#@<>\"]+(?:/[^\s?#<>\"]*?)?)/?(?:(?<=/)index\.html)?", re.I)


def read_address(text: str | None) -> str | None:
    """Of a folder, so with a slash at its end."""
    if text is None:
        return None
    found = len(text) <= LONGEST_ADDRESS and _ADDRESS.fullmatch(text.strip())
    if not found:
        why = "give the folder's whole address, such as https://example.org/maths/"
        raise typer.BadParameter(why, param_hint="--url")
    return f"{found[1].rstrip('/')}/"
