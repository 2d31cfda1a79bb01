"""Games, their logs, and the tokens that act in them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("owner", sa.Text),
        sa.Column("creator", sa.Text),
        sa.Column("code", sa.Text),
        sa.Column("next_game", sa.Text),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("computer_due", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Index("games_by_owner", "owner"),
        sa.Index("games_by_code", "code", unique=True),
        sa.Index("games_by_computer_due", "computer_due"),
    )
    op.create_table(
        "entries",
        _game_id(),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("holder", sa.Text, primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Index("tokens_by_holder", "holder"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "places",
        _game_id(),
        sa.Column("holder", sa.Text, primary_key=True),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Index("places_by_holder", "holder"),
        sqlite_with_rowid=False,
    )


def _game_id() -> sa.Column[str]:
    return sa.Column(
        "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
