"""Controls, spending, quotas and claimed sessions."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("claimed_from", sa.Text))
    op.create_index("ix_sessions_claimed_from", "sessions", ["claimed_from"])
    op.create_table(
        "controls",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("kind", sa.Integer, nullable=False),
        sa.Column("target", sa.Text, nullable=False),
        sa.Column("set_by", sa.Text, nullable=False, index=True),
        sa.Column("set_reason", sa.Text, nullable=False),
        sa.Column("set_at", sa.Double, nullable=False),
        sa.Column("lifted_by", sa.Text, index=True),
        sa.Column("lifted_reason", sa.Text),
        sa.Column("lifted_at", sa.Double),
    )
    op.create_table(
        "spending",
        sa.Column("role", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("micro_usd", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "quotas",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("minute", sa.BigInteger, primary_key=True),
        sa.Column("requests", sa.Integer, nullable=False),
    )
