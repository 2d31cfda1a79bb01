from sqlalchemy import bindparam, select

from squaredpaper.store import schema
from squaredpaper.store.games import create_game
from squaredpaper.store.prepared import run_prepared
from squaredpaper.table.setup import read_setup
from tests.support.players import EUCLID

WHOLE_ROW = select(schema.games).where(schema.games.c.id == bindparam("game_id"))


def test_a_prepared_statement_reads_what_sqlalchemy_reads(database):
    with database.writing() as transaction:
        values = {"game_id": create_game(transaction, read_setup(EUCLID)).id}
        (row,) = run_prepared(transaction, WHOLE_ROW, values)
        assert repr(row._asdict()) == repr(transaction.execute(WHOLE_ROW, values).one()._asdict())
        assert run_prepared(transaction, WHOLE_ROW, {"game_id": "none"}) == []
