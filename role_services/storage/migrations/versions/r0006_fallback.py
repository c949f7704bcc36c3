"""Which calls went to a fallback model."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    # The default lets replicas that do not know the column go on inserting.
    op.add_column(
        "model_calls",
        sa.Column("on_fallback", sa.Boolean, nullable=False, server_default=sa.false()),
    )
