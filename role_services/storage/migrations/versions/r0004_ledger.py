"""The ledger of calls and turns."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "model_calls",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("key", sa.Text, unique=True),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("static_ttl_s", sa.Integer, nullable=False),
        sa.Column("conversation_ttl_s", sa.Integer, nullable=False),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("conversation", sa.Text, nullable=False),
        sa.Column("turn", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("input_tokens", sa.BigInteger, nullable=False),
        sa.Column("output_tokens", sa.BigInteger, nullable=False),
        sa.Column("cache_read_input_tokens", sa.BigInteger, nullable=False),
        sa.Column("cache_creation_input_tokens", sa.BigInteger, nullable=False),
        sa.Column("cache_creation_one_hour_input_tokens", sa.BigInteger, nullable=False),
        sa.Column("expected_read_tokens", sa.BigInteger, nullable=False),
        sa.Column("miss_cause", sa.Text, nullable=False),
        sa.Column("stop_reason", sa.Text, nullable=False),
        sa.Column("elapsed_ms", sa.Integer, nullable=False),
        sa.Column("cost_micro_usd", sa.BigInteger),
        sa.Column("uncached_cost_micro_usd", sa.BigInteger),
        sa.Index("ix_model_calls_bundle", "fingerprint", "at"),
    )
    op.create_table(
        "turn_stats",
        sa.Column("turn", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("elapsed_ms", sa.Integer),
        sa.Column("held", sa.JSON, nullable=False),
    )
