"""`squaredpaper roster`: the names in a class list, as a class would show them."""

from typing import Annotated

import typer

from squaredpaper.cli.options import JsonFlag
from squaredpaper.cli.output import print_json


def command(
    file: Annotated[str, typer.Argument(help="CSV, xlsx or text; - for standard input.")],
    as_json: JsonFlag = False,
) -> None:
    """Read a class list, and print the names as pupils will see them."""
    from squaredpaper.files.reading import read_file
    from squaredpaper.files.rosters import read_roster

    pupils = read_roster(read_file(file))
    if as_json:
        print_json({"pupils": pupils})
    else:
        print("\n".join(pupils))
