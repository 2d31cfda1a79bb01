"""Finding a Chromium for the browser tests and benchmarks."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def installed_chromium():
    """The one that SQUAREDPAPER_CHROMIUM names, or else one on PATH, or else None."""
    found = filter(None, map(shutil.which, NAMES))
    return os.environ.get("SQUAREDPAPER_CHROMIUM") or next(found, None)


def launch(playwright):
    """With none installed, this is Playwright's own."""
    return playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
