"""What every host of `app` must do. To try another host, add it here and to `running_host`."""

from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.databases import DATABASES
from tests.support.hosts import running_host

HOSTS = ["memory", DATABASES[0], pytest.param("worker", marks=pytest.mark.long)]


def pytest_generate_tests(metafunc):
    """The modules that store games are run on the server's other databases too."""
    others = DATABASES[1:] if getattr(metafunc.module, "STORES_GAMES", False) else []
    metafunc.parametrize("host", [*HOSTS, *others], indirect=True)


@pytest.fixture(scope="package")
def host_named(tmp_path_factory):
    with ExitStack() as hosts:
        yield cache(lambda name: hosts.enter_context(running_host(name, tmp_path_factory)))


@pytest.fixture(scope="module")
def worker(tmp_path_factory):
    """Only one Playwright can run at a time, so it ends with the module."""
    with running_host("worker", tmp_path_factory) as running:
        yield running


@pytest.fixture
def host(request, host_named):
    name = request.param
    host = request.getfixturevalue(name) if name == "worker" else host_named(name)
    host.preferred = ""
    return host
