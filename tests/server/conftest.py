import pytest

from tests.support.databases import DATABASES, fresh_database
from tests.support.server import running_server


@pytest.fixture(scope="session", params=DATABASES)
def either_server(request, tmp_path_factory):
    """One server on each database, shared by the tests that do it no harm."""
    folder = tmp_path_factory.mktemp(request.param)
    with (
        fresh_database(request.param, folder) as url,
        running_server(folder, database=url, forked=True) as server,
    ):
        server.database = url
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """For the routes that store nothing, and so need only one database."""
    with running_server(tmp_path_factory.mktemp("server")) as server, server.client() as client:
        yield client


@pytest.fixture(params=DATABASES)
def empty_database(request, tmp_path):
    with fresh_database(request.param, tmp_path) as url:
        yield url
