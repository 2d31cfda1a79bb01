import re
import shutil

import pytest
from playwright.sync_api import expect

from squaredpaper.site import building
from tests.support.child import Child
from tests.support.site import FOLDER, ask_host, sit_at_euclid

pytestmark = pytest.mark.long
LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 50));
    return Boolean(registration.waiting);
}"""
WRITTEN = """async (name) => {
    const result = (asked) => new Promise((go) => { asked.onsuccess = () => go(asked.result) });
    const database = await result(indexedDB.open(name));
    const things = await result(database.transaction("things").objectStore("things").getAll());
    database.close();
    return things;
}"""


@pytest.fixture
def build(site, tmp_path):
    """Makes another build, which differs in one file of the pages."""

    def build(name):
        web = shutil.copytree(building.WEB, tmp_path / f"web-{name}")
        (web / "edition.txt").write_text(name)
        building.build_site(tmp_path / name, web=web)
        return tmp_path / name

    return build


def version_of(site):
    return re.search(r"pages-(\w+)/", (site / "index.html").read_text("utf-8"))[1]


def expect_build(page, site):
    expect(page.locator(f"script[src='pages-{version_of(site)}/site/main.js']")).to_be_attached()
    page.locator("main").wait_for()


def go_home(page):
    page.evaluate("location.hash = '#/'")
    page.locator("[data-offline=ready]").wait_for()


def test_an_update_comes_whole_and_waits_for_the_game_and_the_other_tab(
    open_site, files, site, build
):
    page = open_site()
    page.get_by_role("button", name="computer").click()
    page.locator("[data-offline=ready]").wait_for()
    child = sit_at_euclid(page, 40, 16)
    game = page.url

    cut, altered, whole = build("cut"), build("altered"), build("whole")
    next(cut.glob("pages-*/styles/print.css")).unlink()
    next(altered.glob("pages-*/styles/print.css")).write_text("/* of some other build */")
    for files.sites[FOLDER] in (cut, altered):
        assert not page.evaluate(LOOK_FOR_AN_UPDATE)
    files.sites[FOLDER] = whole
    assert page.evaluate(LOOK_FOR_AN_UPDATE)
    files.stop()

    child.subtract(40, 16, 24)
    page.reload()
    Child(page).subtract(24, 16, 8)
    expect_build(page, site)

    other = page.context.new_page()
    other.goto("./")
    expect(other.locator(".unfinished li")).to_have_count(1)
    other.goto("#/dice")
    other.locator("main:not(.home)").wait_for()
    go_home(other)
    child.subtract(40, 8, 32)
    assert other.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))")
    expect_build(other, site)
    other.close()

    page.evaluate("location.hash = '#/'")
    expect_build(page, whole)
    expect(page.get_by_role("button", name="computer")).to_have_attribute("aria-pressed", "true")
    # The page that asked for the update may have needed its own build until it reloaded.
    kept = page.evaluate("caches.keys()")
    assert [name.split()[-1] for name in kept] == [version_of(site), version_of(whole)]
    page.goto(game)
    assert Child(page).marked() == [8, 16, 24, 32, 40]


def test_reloading_the_front_page_takes_an_update_that_is_waiting(open_site, files, build):
    page = open_site()
    page.locator("[data-offline=ready]").wait_for()
    files.sites[FOLDER] = build("next")
    assert page.evaluate(LOOK_FOR_AN_UPDATE)
    page.reload(wait_until="commit")
    expect_build(page, files.sites[FOLDER])


def test_an_older_build_never_writes_to_a_newer_store(open_site, files, build, monkeypatch):
    older = sit_at_euclid(open_site(service_workers="block"), 40, 16)
    older.subtract(40, 16, 24)
    monkeypatch.setattr(building, "STORED_VERSION", building.STORED_VERSION + 1)
    files.sites[FOLDER] = build("newer")
    page = older.page.context.new_page()
    page.goto(older.page.url)
    assert Child(page).marked() == [16, 24, 40]
    written = page.evaluate(WRITTEN, f"squaredpaper {FOLDER}")
    assert len(written) == 1

    older.subtract(24, 16, 8)
    expect(older.page.locator(".not-saved")).to_contain_text("newer version")
    assert page.evaluate(WRITTEN, f"squaredpaper {FOLDER}") == written


def test_two_sites_on_one_origin_stay_apart_though_one_is_within_the_other(open_site, files, build):
    inner = f"{FOLDER}year2/"
    files.sites[inner] = build("inner")
    page = open_site()
    page.get_by_role("button", name="computer").click()
    page.locator("[data-offline=ready]").wait_for()
    sit_at_euclid(page, 40, 16)

    page.goto(inner)
    page.locator("[data-offline=ready]").wait_for()
    expect(page.get_by_role("button", name="computer")).to_have_attribute("aria-pressed", "false")
    assert ask_host(page, "listGames", finished=False) == {"games": []}

    files.stop()
    for folder, unfinished in ((FOLDER, 1), (inner, 0)):
        page.goto(folder)
        expect_build(page, files.sites[folder])
        assert len(ask_host(page, "listGames", finished=False)["games"]) == unfinished
