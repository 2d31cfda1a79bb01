from contextlib import closing

import pytest

from squaredpaper.store.database import Database
from tests.support.databases import DATABASES, fresh_database


@pytest.fixture(params=DATABASES)
def url(request, tmp_path):
    with fresh_database(request.param, tmp_path) as url:
        yield url


@pytest.fixture
def database(url):
    with closing(Database.open(url)) as database:
        yield database
