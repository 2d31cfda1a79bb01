from random import Random

from sqlalchemy import bindparam, select

from squaredpaper.app.games import act, begin_game
from squaredpaper.app.seated import find_seated
from squaredpaper.store import games, places, schema
from squaredpaper.store.prepared import run_by_sqlalchemy, run_prepared
from tests.support.players import EUCLID

WHOLE_ROW = select(schema.games).where(schema.games.c.id == bindparam("game_id"))


def written(rows):
    """With each value's type: to Python, 1 and True are the same."""
    return [repr(row._asdict()) for row in rows]


def test_every_prepared_statement_reads_and_writes_what_sqlalchemy_does(database, monkeypatch):
    """Preparing leans on SQLAlchemy's compiler, so this fails if a release changes its ways."""
    tried = set()

    def both_ways(transaction, statement, values):
        def outcome(run):
            rows = run(transaction, statement, values)
            tables = [f"SELECT * FROM {name}" for name in ("games", "entries")]
            return rows, [written(transaction.connection.exec_driver_sql(sql)) for sql in tables]

        with transaction.connection.begin_nested() as trial:
            expected_rows, expected_tables = outcome(run_by_sqlalchemy)
            trial.rollback()
        rows, tables = outcome(run_prepared)
        assert (written(rows), tables) == (written(expected_rows), expected_tables)
        tried.add(statement)
        return rows

    for module in (games, places):
        monkeypatch.setattr(module, "run_prepared", both_ways)
    with database.writing() as store:
        begun = begin_game(store, None, **EUCLID)
        seated = find_seated(store, begun["id"], begun["token"])
        act(store, Random(1), seated, seq=0, action={"stop": True, "note": "Zoë 李"})
        assert len(both_ways(store, WHOLE_ROW, {"game_id": begun["id"]})) == 1
    with database.reading() as store:
        assert store.find_game("none") is None
    assert len(tried) == 6
