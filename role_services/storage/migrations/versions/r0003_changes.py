"""Staged changes."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "changes",
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("listings_named", sa.Integer, nullable=False),
        sa.Column("status", sa.Integer, nullable=False, index=True),
        sa.Column("session_id", sa.Text, nullable=False),
        sa.Column("staged_by", sa.Text, nullable=False, index=True),
        sa.Column("staged_at", sa.Double, nullable=False),
        sa.Column("decided_by", sa.Text, index=True),
        sa.Column("decided_at", sa.Double),
        sa.Column("refusal", sa.Text),
    )
