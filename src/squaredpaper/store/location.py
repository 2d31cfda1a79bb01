"""Where the data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    named = os.environ.get("SQUAREDPAPER_DATA")
    return Path(named).expanduser() if named else user_data_path("squaredpaper", appauthor=False)


def database_place(named: str | None = None) -> str:
    """The URL or SQLite file that was named, or else the usual one."""
    return named or os.environ.get("SQUAREDPAPER_DATABASE") or str(data_folder() / "games.sqlite3")
