"""Memory."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "sessions", sa.Column("remembers", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.create_table(
        "memories",
        sa.Column("principal_id", sa.Text, primary_key=True),
        sa.Column("principal_kind", sa.Integer, primary_key=True),
        sa.Column("role", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
        sa.Column("category", sa.Text, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False, index=True),
    )
