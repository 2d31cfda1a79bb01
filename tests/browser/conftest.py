import pytest

from tests.support.chromium import PATIENCE_MS, running_chromium
from tests.support.pages import SCREENS
from tests.support.server import running_server


@pytest.fixture(scope="module")
def browser():
    with running_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def open_page(browser, server):
    """Opens a path on a new device. A script error or a request to another host fails the test."""
    contexts, faults = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(path="/", screen="chromebook", **options):
        usual = {"locale": "en-GB", "reduced_motion": "reduce", "viewport": SCREENS[screen]}
        usual |= {"base_url": server.url, "has_touch": screen != "chromebook"}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note_policy_breach)
        if path is not None:
            page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
