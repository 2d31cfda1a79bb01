"""Paper sizes, and which one a place uses."""

import locale
import os
import plistlib
import re
import sys
from pathlib import Path

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

_LETTER_REGIONS = frozenset("419 BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE".split())  # noqa: SIM905
_REGION = re.compile(r"\s*[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2}|[0-9]{3})\b", re.IGNORECASE)


def paper_for(wishes: str | None) -> str:
    """The paper of the first region in an Accept-Language header or a locale such as en_US."""
    for wish in (wishes or "").split(","):
        if found := _REGION.match(wish):
            return "letter" if found[1].upper() in _LETTER_REGIONS else "a4"
    return "a4"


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
