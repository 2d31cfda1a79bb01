"""Fetching Pyodide and the wheels that run in it, each checked against its pinned hash."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from squaredpaper.rules.errors import RuleError

PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
_HERE = Path(__file__).parent
_PINS = ("package.json", "package-lock.json", "wheels.txt")
_OLDEST_NODE = 18
_LAST_LINES = 8


def pack_python(into: Path) -> Path:
    """Writes the archives of `packing`, and gives the folder of the fetched packages."""
    node = _node()
    pins = [_HERE / "pins" / name for name in _PINS]
    made_by = b"".join(file.read_bytes() for file in [*pins, _HERE / "packing.py"])
    kept = user_cache_path("squaredpaper", appauthor=False) / f"site-{sha256(made_by).hexdigest()[:12]}"

    def pack(pinned: Path) -> None:
        _run("site.failed.packing", node, _HERE / "packing.mjs", pinned, _HERE.parent, into)

    if kept.exists():
        pack(kept)
        return kept
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as temporary:
        fresh = Path(temporary, "pinned")
        fresh.mkdir()
        for file in pins:
            shutil.copy(file, fresh)
        _fetch(fresh)
        pack(fresh)
        # Only a whole folder gets its name. If another build was quicker, that one will do.
        with suppress(OSError):
            fresh.rename(kept)
    return kept


def _node() -> str:
    node = shutil.which("node")
    if not (node and shutil.which("npm")):
        raise RuleError("site.needs.node", oldest=_OLDEST_NODE)
    version = _run("site.failed.node", node, "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise RuleError("site.needs.newer_node", oldest=_OLDEST_NODE, version=version)
    return node


def _fetch(folder: Path) -> None:
    if not find_spec("pip"):
        raise RuleError("site.needs.pip", python=sys.executable)
    npm = str(shutil.which("npm"))
    _run("site.failed.npm", npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    exactly = ["--require-hashes", "--no-deps", "--only-binary", ":all:", "--no-compile", *PLATFORM]
    _run("site.failed.pip", *pip, *exactly, "--target", "libraries", "-r", "wheels.txt", cwd=folder)


def _run(failure: str, *command: str | os.PathLike[str], cwd: Path | None = None) -> str:
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        lines = (done.stderr or done.stdout).strip().splitlines()[-_LAST_LINES:]
        raise RuleError(failure, output="\n".join(line[:300] for line in lines))
    return done.stdout
