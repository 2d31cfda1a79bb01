import gzip
import json
import os
import posixpath
import re
import shutil
import sys
import zipfile

import pytest

from squaredpaper.rules.errors import RuleError
from squaredpaper.site import pinned
from squaredpaper.site.building import WEB, build_site
from tests.support.command import refusal, run, run_json
from tests.support.site import built_site
from tools.pin_site import COMPILED, PURE, WHEELS, locked

pytestmark = pytest.mark.long

needs_sh = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


def files_in(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def test_the_command_writes_the_same_site_every_time_and_counts_it(site, tmp_path):
    counted, files = run_json("site", "-o", tmp_path / "Año 2"), files_in(tmp_path / "Año 2")
    assert counted == {"files": len(files), "bytes": sum(map(len, files.values()))}
    assert files == files_in(site)


def test_the_whole_site_is_within_its_ten_megabytes(site):
    assert sum(len(gzip.compress(content, 6)) for content in files_in(site).values()) <= 10e6


def test_whatever_a_script_imports_is_in_the_site_but_for_the_screens_of_a_class(site):
    files = files_in(site)
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
        for path, content in files.items()
        if path.startswith("pages-") and path.endswith(".js")
        for relative in re.findall(r'(?:from |import\()"(\.[^"]+(?<!types)\.js)"', content.decode())
    }
    missing = {path.partition("/")[2] for path in imported - files.keys()}
    assert missing == {f"classroom/{name}/main.js" for name in ("join", "teach", "projector")}


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_an_address_is_that_of_a_folder(site, tmp_path, ending):
    result = run("site", "-o", tmp_path, "--url", f"https://example.org/maths{ending}")
    assert str(tmp_path) in result.stdout
    assert '"address": "https://example.org/maths/"' in (tmp_path / "index.html").read_text("utf-8")


@pytest.mark.parametrize("address", ["example.org", "ftp://example.org", "https://example.org/#/"])
def test_any_other_address_is_refused_before_anything_is_written(tmp_path, address):
    result = run("site", "-o", tmp_path, "--url", address)
    assert (result.returncode, files_in(tmp_path)) == (2, {})
    assert "--url" in result.stderr


def test_a_rebuild_takes_away_the_old_build_and_nothing_else(site, tmp_path):
    web, folder = shutil.copytree(WEB, tmp_path / "web"), tmp_path / "site"
    (web / "styles" / "base.css").write_text("/* Another look. */")
    build_site(folder, web=web)
    (folder / "python" / "app-0123456789ab.bin").write_text("of an older build")
    others = {"CNAME": b"example.org", "python/notes.txt": b"mine", "pages-of-sums": b"1 + 1"}
    for path, content in others.items():
        (folder / path).write_bytes(content)
    build_site(folder)
    assert files_in(folder) == files_in(site) | others


def test_another_sites_folder_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("<h1>Our school</h1>")
    assert "another site's index.html" in refusal("site", "-o", tmp_path)
    assert files_in(tmp_path) == {"index.html": b"<h1>Our school</h1>"}


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "maths").write_text("mine")
    assert "maths" in refusal("site", "-o", tmp_path / "maths")


def only_programs(folder, **scripts):
    """An environment with nothing fetched yet, and only these on its PATH."""
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return {"PATH": str(folder), "HOME": str(folder), "XDG_CACHE_HOME": str(folder / "cache")}


@needs_sh
@pytest.mark.parametrize(
    ("scripts", "why"),
    [
        ({}, "needs Node.js 18 or later, with npm"),
        ({"node": "echo v22.1.0"}, "with npm"),
        ({"node": "echo v16.20.2", "npm": ""}, "and this is v16.20.2"),
        ({"node": "echo no libnode >&2; exit 1", "npm": ""}, "would not start:\nno libnode"),
        ({"node": "echo something else", "npm": ""}, "and this is something else"),
        ({"node": "echo v22.1.0", "npm": "echo no network >&2; exit 1"}, "It said:\nno network"),
    ],
)
def test_what_is_missing_is_named(tmp_path, scripts, why):
    env = only_programs(tmp_path, **scripts)
    assert why in refusal("site", "-o", tmp_path / "out", env=env)
    assert files_in(tmp_path).keys() == scripts.keys()


@pytest.fixture
def nothing_fetched(tmp_path, monkeypatch):
    for name, value in only_programs(tmp_path, node="echo v22.1.0", npm="").items():
        monkeypatch.setenv(name, value)


@needs_sh
def test_a_python_without_pip_is_named(nothing_fetched, monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(RuleError, match="needs pip"):
        pinned.fetched_packages()


@needs_sh
def test_a_wheel_with_another_hash_is_refused_and_not_kept(nothing_fetched, tmp_path, monkeypatch):
    for name, version in re.findall(r"^(\S+)==(\S+)", WHEELS.read_text(), re.MULTILINE):
        stem = f"{name.replace('-', '_')}-{version}"
        with zipfile.ZipFile(tmp_path / f"{stem}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{stem}.dist-info/METADATA", f"Name: {name}\nVersion: {version}\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(RuleError, match="Expected sha256"):
        pinned.fetched_packages()
    assert list(tmp_path.rglob("site-*")) == []


def test_the_sites_libraries_are_the_versions_that_the_tests_run():
    pins = re.findall(r"^(\S+) --hash=sha256:[0-9a-f]{64}$", WHEELS.read_text(), re.MULTILINE)
    assert pins == [locked(name) for name in PURE + COMPILED], "run: python -m tools.pin_site"


def test_npm_checks_every_package_and_names_no_private_registry():
    packages = json.loads(WHEELS.with_name("package-lock.json").read_text())["packages"]
    for package in (package for name, package in packages.items() if name):
        assert package["integrity"].startswith("sha512-")
        assert package.get("resolved", "https://registry.npmjs.org/").startswith(
            "https://registry.npmjs.org/"
        )
