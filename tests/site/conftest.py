from urllib.parse import urlsplit

import pytest

from tests.support.chromium import PATIENCE_MS, SHORT_LIVED, running_chromium
from tests.support.pages import note_policy_breaches, skip_demonstrations, usual_device
from tests.support.site import FileServer, built_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


@pytest.fixture
def files(site):
    with FileServer(site) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    """To it, http://school.test is loopback, but no secure context."""
    with running_chromium(
        SHORT_LIVED, "--host-resolver-rules=MAP school.test 127.0.0.1"
    ) as chromium:
        yield chromium


@pytest.fixture
def new_device(browser, files):
    """Gives a browser's context. A script error or a request to another origin fails the test."""
    devices, faults = [], []

    def new_device(screen="chromebook", **options):
        options = usual_device(screen, files.url) | options
        origin = urlsplit(options["base_url"]).netloc

        def note_stranger(request):
            if urlsplit(request.url.removeprefix("blob:")).netloc != origin:
                faults.append(request.url)

        device = skip_demonstrations(browser.new_context(**options))
        device.set_default_timeout(PATIENCE_MS)
        device.on("weberror", lambda fault: faults.append(fault.error.stack))
        note_policy_breaches(device, faults)
        device.on("request", note_stranger)
        devices.append(device)
        return device

    yield new_device
    for device in devices:
        device.close()
    assert faults == []


@pytest.fixture
def open_site(new_device):
    """Opens an address within the site, such as `#/print`, on a new device."""

    def open_site(address="./", screen="chromebook", **options):
        page = new_device(screen, **options).new_page()
        page.goto(address)
        return page

    return open_site
