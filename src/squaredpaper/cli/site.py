"""`squaredpaper site`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from squaredpaper.cli.options import JsonFlag
from squaredpaper.cli.output import console, print_json

_ADDRESS = re.compile(r"(https?://[^\s/?#@<>\"]+(?:/[^\s?#<>\"]*?)?)/?(?:(?<=/)index\.html)?", re.I)
_LONGEST_ADDRESS = 200


def command(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")],
    url: Annotated[
        str | None,
        typer.Option(help="Where it will be published, for links and QR codes.", metavar="ADDRESS"),
    ] = None,
    json: JsonFlag = False,
) -> None:
    """Write the games as plain files, to publish on any web space. Needs Node.js."""
    from squaredpaper.site.building import build_site

    address = _read_address(url)
    with console(stderr=True).status("Making the site. The first time takes about a minute."):
        built = build_site(output, address)
    if json:
        print_json(built)
    else:
        print(f"Wrote {built['files']} files, {built['bytes'] / 1e6:.1f} MB, in {output}.")
        print("Copy them all to a folder of your web space. For use offline, it needs HTTPS.")


def _read_address(text: str | None) -> str | None:
    """Of a folder, so with a slash at its end."""
    if text is None:
        return None
    found = len(text) <= _LONGEST_ADDRESS and _ADDRESS.fullmatch(text.strip())
    if not found:
        why = "give the folder's whole address, such as https://example.org/maths/"
        raise typer.BadParameter(why, param_hint="--url")
    return f"{found[1].rstrip('/')}/"
