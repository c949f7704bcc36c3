"""How a change is sent and resolved, and whether its amounts are known to be in minor units."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for column in (
        # The default marks the rows of replicas that do not know the column, then and later.
        sa.Column("in_minor_units", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("sender", sa.Text),
        sa.Column("sent_at", sa.Double),
        sa.Column("had_store_context", sa.Boolean),
        sa.Column("resolved_by", sa.Text),
        sa.Column("resolved_at", sa.Double),
        sa.Column("resolution", sa.Text),
    ):
        op.add_column("changes", column)
    op.create_index("ix_changes_resolved_by", "changes", ["resolved_by"])
