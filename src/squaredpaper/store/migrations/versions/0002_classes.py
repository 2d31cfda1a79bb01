"""Classes, their pupils and lessons, and who sat where."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("findings", sa.Text),
    )
    op.create_table(
        "pupils",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("class_id", sa.Text, _part_of("classes"), nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("group_index", sa.Integer, nullable=False),
        sa.Column("help", sa.Text),
        sa.Column("admitted", sa.Boolean, nullable=False),
        sa.Column("away", sa.Boolean, nullable=False),
        sa.Column("game_id", sa.Text),
        sa.Index("pupils_by_class", "class_id"),
    )
    op.create_table(
        "lessons",
        sa.Column("class_id", sa.Text, _part_of("classes"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("code_until", sa.Double, nullable=False),
        sa.Column("findings", sa.Text),
        sa.Index("lessons_by_code", "code", unique=True),
    )
    op.create_table(
        "class_seats",
        sa.Column("game_id", sa.Text, _part_of("games"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("class_id", sa.Text, _part_of("classes"), nullable=False),
        sa.Column("lesson", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("pupil", sa.Text, _part_of("pupils"), nullable=False),
        sa.Column("since", sa.Integer, nullable=False),
        sa.Index("class_seats_by_lesson", "class_id", "lesson"),
        sa.Index("class_seats_by_pupil", "pupil"),
    )


def _part_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
