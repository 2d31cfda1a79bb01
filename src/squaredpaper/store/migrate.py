"""Bringing a database up to this release. A migration's file is named after its revision."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from squaredpaper.rules.errors import RuleError

VERSION_TABLE = "alembic_version"
_FOLDER = Path(__file__).parent / "migrations"


def revisions() -> list[str]:
    return sorted(file.name.partition("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. Refuses one that is not ours, or is from a newer release."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if VERSION_TABLE not in names or "games" not in names:
        raise RuleError("store.not_ours")
    revision = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if revision not in revisions():
        raise RuleError("store.newer")
    return str(revision)


def upgrade(connection: Connection, revision: str = "head") -> None:
    # Imported here because most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
