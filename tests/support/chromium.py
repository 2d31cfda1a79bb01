"""Finding a Chromium for the browser tests and benchmarks."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
DOWNLOAD_SECONDS = 300
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def installed_chromium():
    """The one that SQUAREDPAPER_CHROMIUM names, or else one on PATH, or else None."""
    found = filter(None, map(shutil.which, NAMES))
    return os.environ.get("SQUAREDPAPER_CHROMIUM") or next(found, None)


def launch(playwright):
    """With none installed, this is Playwright's own."""
    return playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)


def fetch_one_if_there_is_none():
    if installed_chromium():
        return
    install = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    try:
        subprocess.run(install, capture_output=True, check=True, timeout=DOWNLOAD_SECONDS)
    except subprocess.SubprocessError:
        print("No Chromium is installed or could be fetched: the browser tests will be skipped.")


if __name__ == "__main__":
    fetch_one_if_there_is_none()
