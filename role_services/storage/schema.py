"""Brings the tables up to date. Migrations only add, so a later release's tables serve as well."""

import logging
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

log = logging.getLogger(__name__)

_MIGRATION_LOCK = int.from_bytes(b"stillcar")


def is_current(db: sa.Connection) -> bool:
    known = ScriptDirectory.from_config(_config(db)).get_current_head() or ""
    found = MigrationContext.configure(db).get_current_revision() or ""
    is_newer = found.isdecimal() and len(found) == len(known) and found > known
    if is_newer:
        log.warning(
            "The database is at revision %s, from a newer Stillcart. This one knows %s, and uses "
            "the tables as they are.",
            found,
            known,
        )
    return is_newer or found == known


def migrate(db: sa.Connection) -> None:
    """Replicas that start together take turns, and the later ones find nothing to do."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL statement_timeout = 0")
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if not is_current(db):
        command.upgrade(_config(db), "head")


def _config(db: sa.Connection) -> Config:
    config = Config(attributes={"connection": db})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
