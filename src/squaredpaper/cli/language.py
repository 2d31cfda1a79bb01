"""The user's locale, and the --language option that overrides it."""

import locale
import os
import plistlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from squaredpaper.words import choose_language, languages

LanguageOption = Annotated[
    str | None, typer.Option(help=f"{' or '.join(languages())}. Left out, your own if we have it.")
]


def read_language(text: str | None) -> str:
    if text is None:
        return choose_language(users_locale("LC_MESSAGES"))
    if text not in languages():
        raise typer.BadParameter(f"choose {' or '.join(languages())}", param_hint="--language")
    return text


def users_locale(category: str) -> str:
    """This user's locale for a category such as LC_PAPER, or "" if there is none."""
    for name in ("LC_ALL", category, "LANG"):
        if os.environ.get(name):
            return os.environ[name]
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    try:
        settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return str(plistlib.loads(settings.read_bytes()).get("AppleLocale", ""))
    except (OSError, ValueError, RuntimeError):
        return ""
