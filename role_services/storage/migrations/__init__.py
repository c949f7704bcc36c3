"""Alembic revisions of the session database. A released revision is never edited."""
