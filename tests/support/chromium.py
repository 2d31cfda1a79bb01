"""Finding a Chromium for the browser tests and benchmarks."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import Error, expect, sync_playwright

PATIENCE_MS = 30_000
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
DOWNLOAD_SECONDS = 300
SHORT_LIVED = "--js-flags=--liftoff-only"
"""Leaves out optimising Pyodide, which is half the cost of a tab that lives for seconds."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def installed_chromium():
    """The one that SQUAREDPAPER_CHROMIUM names, or else one on PATH, or else None."""
    found = filter(None, map(shutil.which, NAMES))
    return os.environ.get("SQUAREDPAPER_CHROMIUM") or next(found, None)


def launch(playwright, *flags):
    """With none installed, this is Playwright's own."""
    return playwright.chromium.launch(executable_path=installed_chromium(), args=[*QUIET, *flags])


@contextmanager
def running_chromium(*flags):
    """Playwright keeps an event loop running, which must not outlive the tests that use it."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright, *flags)
        except Error:
            pytest.skip("no Chromium: install it, or name one in SQUAREDPAPER_CHROMIUM")
        yield chromium
        chromium.close()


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
