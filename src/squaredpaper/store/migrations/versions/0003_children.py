"""A family's children, and learners' answers and knowledge."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "children",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("look", sa.Integer, nullable=False),
        sa.Column("range", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "kept_answers",
        sa.Column("learner", sa.Text, primary_key=True),
        sa.Column("month", sa.Text, primary_key=True),
        sa.Column("lines", sa.Text, nullable=False),
    )
    op.create_table(
        "kept_knowledge",
        sa.Column("learner", sa.Text, primary_key=True),
        sa.Column("knowledge", sa.Text, nullable=False),
    )
    op.create_table(
        "uncounted_games",
        sa.Column(
            "game_id", sa.Text, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("counted", sa.Integer, nullable=False),
    )
