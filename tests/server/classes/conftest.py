import pytest

from squaredpaper.rules.kinds import KINDS
from tests.support.classes import NAMES, Class
from tests.support.databases import DATABASES, fresh_database
from tests.support.server import running_server

HOST_KEY = "a-host-key-for-the-tests"


@pytest.fixture(scope="package", params=DATABASES)
def school(request, tmp_path_factory):
    """One server for all of these tests, on each database."""
    folder = tmp_path_factory.mktemp("school")
    env = {"SQUAREDPAPER_HOST_KEY": HOST_KEY}
    with (
        fresh_database(request.param, folder) as url,
        running_server(folder, database=url, env=env, forked=True) as server,
    ):
        server.database, server.host_key = url, HOST_KEY
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def client(school):
    with school.client() as client:
        yield client


@pytest.fixture
def class_of(client):
    """Makes a class of so many pupils with its lesson open. Small dice keep its games short."""

    def class_of(count, game="addition", size=2):
        dice = [2, 2] if game in KINDS and KINDS[game].fact else None
        return Class(client, NAMES[:count], game=game, size=size, dice=dice)

    return class_of
