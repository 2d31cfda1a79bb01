"""The options that `play` and `replay` share."""

from typing import Annotated

import typer

from squaredpaper.words import choose_language, languages

LanguageOption = Annotated[
    str | None, typer.Option(help=f"{' or '.join(languages())}. Left out, your own if we have it.")
]
SimpleFlag = Annotated[
    bool, typer.Option("--simple", help="No colour, symbols or redrawing: plain lines of text.")
]


def read_language(text: str | None) -> str:
    from squaredpaper.paper.sizes import users_locale

    if text is None:
        return choose_language(users_locale("LC_MESSAGES"))
    if text not in languages():
        raise typer.BadParameter(f"choose {' or '.join(languages())}", param_hint="--language")
    return text
