"""The option that names a database."""

from typing import Annotated

import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A postgresql:// URL or an SQLite file. Left out, SQLite in your data folder.",
    ),
]
