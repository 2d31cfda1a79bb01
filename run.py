#!/usr/bin/env python3
"""Sets up Squared Paper in `.venv` beside this file, and runs it. Needs only Python and pip.

python run.py              opens the games
python run.py COMMAND ...  runs a `squaredpaper` command
python run.py test ...     runs the tests; anything more goes to pytest
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Squared Paper needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] != ["test"]:
        install("play")
        return hand_over("squaredpaper", *arguments)
    install("test")
    os.chdir(ROOT)
    subprocess.run([PYTHON, "-m", "tests.support.chromium"], check=False)
    return hand_over("pytest", "--numprocesses", "auto", "--dist", "loadfile", *arguments[1:])


def install(name: str) -> None:
    """Installs the project and one lock file, unless that has been done since they changed."""
    lock, stamp = ROOT / "requirements" / f"{name}.txt", ENVIRONMENT / f"{name}.installed"
    sources = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(sources).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up Squared Paper. This takes a minute or two, once.", file=sys.stderr)
    try:
        if not _has_pip():
            _make_environment()
        subprocess.run(
            [PYTHON, "-m", "pip", "install", "--quiet", "-r", lock, "--editable", ROOT],
            env={**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1"},
            stdout=sys.stderr,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The set-up failed. It needs the internet, and room in {ENVIRONMENT}.\n{error}")
    stamp.write_text(wanted)


def _has_pip() -> bool:
    check = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(check, capture_output=True).returncode == 0


def _make_environment() -> None:
    venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    if subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True).returncode:
        # Debian and Ubuntu leave ensurepip out of Python, but the machine's own pip will do.
        pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "--quiet", "pip"]
        subprocess.run(pip, stdout=sys.stderr, check=True)


def hand_over(module: str, *arguments: str) -> int:
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process, so wait, and leave Ctrl-C to the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
