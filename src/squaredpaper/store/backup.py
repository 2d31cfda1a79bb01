"""Backups. A backup is an SQLite file, whichever database it came from or goes back to.

The tables are read from the database itself, so one that a migration adds is never left out.
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, Table, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from squaredpaper.rules.errors import RuleError
from squaredpaper.store import migrate
from squaredpaper.store.database import Database
from squaredpaper.store.driver_errors import explained
from squaredpaper.store.engines import read_place, sqlite_file
from squaredpaper.store.location import database_place
from squaredpaper.store.transaction import Transaction

_ROWS_AT_ONCE = 5_000

Counts = dict[str, int]
"""The rows copied, by table."""


def back_up(place: str | None, file: Path, *, replace: bool = False) -> Counts:
    """Copies a database as it is at one moment. It may be in use, and is not changed."""
    _check_apart(place, file)
    if file.exists() and not replace:
        raise RuleError("store.file_exists", name=file)
    if not file.parent.is_dir() or file.is_dir():
        raise RuleError("store.not_a_file", name=file)
    # The file takes its name only once it is whole.
    with TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
        unfinished = Path(folder) / "backup"
        unfinished.touch(mode=0o600)
        counts = _snapshot(database_place(place), unfinished)
        unfinished.replace(file)
    return counts


def restore(file: Path, place: str | None, *, replace: bool = False) -> Counts:
    """Fills a database from a backup of this or any earlier release: all of it, or nothing."""
    _check_apart(place, file)
    with TemporaryDirectory(prefix="squaredpaper-") as folder:
        # An older backup is upgraded in a copy, so that the backup itself never changes.
        copy = Path(folder) / "backup"
        _snapshot(str(file), copy)
        with (
            closing(Database.open(str(copy))) as source,
            closing(Database.open(place)) as target,
            source.reading() as reading,
            target.named_in_errors(),
            target.writing() as writing,
        ):
            _empty(writing, replace)
            return _copy(reading, writing)


def _check_apart(place: str | None, file: Path) -> None:
    database = sqlite_file(read_place(database_place(place)))
    if database and database.exists() and file.exists() and file.samefile(database):
        raise RuleError("store.same_file")


def _snapshot(place: str, file: Path) -> Counts:
    with closing(Database(read_place(place))) as source, source.named_in_errors():
        if source.file and not source.file.is_file():
            raise RuleError("store.missing")
        with source.reading() as reading:
            revision = migrate.revision_of(reading.connection)
            if not revision:
                raise RuleError("store.missing")
            with closing(Database(read_place(str(file)))) as target, target.writing() as writing:
                migrate.upgrade(writing.connection, revision)
                return _copy(reading, writing)


def _empty(writing: Transaction, replace: bool) -> None:
    for table in reversed(_tables(writing)):
        if writing.execute(select(table).limit(1)).first():
            if not replace:
                raise RuleError("store.not_empty")
            writing.execute(delete(table))
            writing.erases = True


def _copy(reading: Transaction, writing: Transaction) -> Counts:
    sources = {table.name: table for table in _tables(reading)}
    try:
        with explained():
            return {
                table.name: _copy_rows(reading, sources[table.name], writing, table)
                for table in _tables(writing)
            }
    except (KeyError, SQLAlchemyError) as error:
        # A table is missing, or its rows do not fit it.
        raise RuleError("store.damaged") from error


def _copy_rows(reading: Transaction, source: Table, writing: Transaction, target: Table) -> int:
    count, query = 0, select(source).execution_options(yield_per=_ROWS_AT_ONCE)
    for rows in reading.execute(query).mappings().partitions(_ROWS_AT_ONCE):
        writing.execute(insert(target), [dict(row) for row in rows])
        count += len(rows)
    return count


def _tables(transaction: Transaction) -> list[Table]:
    """Each after those that it refers to."""
    found = MetaData()
    found.reflect(transaction.connection)
    return [table for table in found.sorted_tables if table.name != migrate.VERSION_TABLE]
