from contextlib import closing

import pytest
from sqlalchemy import event

from squaredpaper.store import games
from squaredpaper.store.batches import write_together
from squaredpaper.store.database import Database
from squaredpaper.table.setup import read_setup
from tests.support.players import EUCLID


@pytest.fixture
def database(tmp_path):
    with closing(Database.open(str(tmp_path / "games"))) as database:
        yield database


@pytest.fixture
def game(database):
    with database.writing() as transaction:
        return games.create_game(transaction, read_setup(EUCLID))


def marking(game, number, *, fails=False, note=""):
    def work(transaction):
        entry = {"events": [{"mark": number}], "action": note}
        after = games.append(transaction, games.find_game(transaction, game.id), entry)
        if fails:
            raise ZeroDivisionError
        return after.table.game.marks

    return work


def marks(database, game):
    with database.reading() as transaction:
        return games.find_game(transaction, game.id).table.game.marks


def test_changes_share_one_commit_and_each_stands_or_falls_alone(database, game):
    commits, told = [], []
    event.listen(database.engine, "commit", commits.append)
    database.on_stored = told.extend
    works = [marking(game, 84), marking(game, 7, fails=True), marking(game, 36)]
    first, second, third = write_together(database, works)
    assert (first, type(second), third) == ((84,), ZeroDivisionError, (84, 36))
    assert [notice.state.table.game.marks for notice in told] == [(84,), (84, 36)]
    assert (len(commits), marks(database, game)) == (1, (84, 36))


def test_on_a_full_disk_only_what_was_stored_is_confirmed(database, game):
    def fill_disk(transaction):
        transaction.connection.exec_driver_sql("PRAGMA max_page_count = 1")

    works = [fill_disk, marking(game, 84), marking(game, 36, note="x" * 100_000)]
    _, small, large = write_together(database, works)
    assert "disk is full" in str(large)
    assert marks(database, game) == (() if isinstance(small, Exception) else small)
