"""Which variant of its role a call was made for."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    # The default lets replicas that do not know the column go on inserting.
    op.add_column("model_calls", sa.Column("variant", sa.Text, nullable=False, server_default=""))
