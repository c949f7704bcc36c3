"""The store's record of its last catalogue: what was read, and how many changes came before it.

The table is made by the first import, so a store that never imports has none.
"""

import hashlib
import sqlite3
from dataclasses import replace
from pathlib import Path

from reference_store.importer.options import Options


def digest_of(catalog: Path, currency: str, options: Options) -> str | None:
    """Of the file's bytes, and the options that decide how they are read.

    None for a pipe, which can be read only once, and for a file that the import will fail to read.
    """
    reading = replace(options, currency=currency, name=None, checkout_url=None)
    try:
        if not catalog.is_file():
            return None
        with catalog.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    except OSError:
        return None
    digest.update(repr(reading).encode())
    return digest.hexdigest()


def last_digest(connection: sqlite3.Connection) -> str | None:
    if not connection.execute("SELECT 1 FROM sqlite_schema WHERE name = 'last_import'").fetchone():
        return None
    digest: str | None = connection.execute("SELECT digest FROM last_import").fetchone()[0]
    return digest


def renew(connection: sqlite3.Connection, digest: str | None) -> int:
    """Records a new catalogue, and returns how many changes were applied since the one before."""
    connection.execute(
        "CREATE TABLE IF NOT EXISTS last_import (digest TEXT, changes_before INTEGER NOT NULL)"
    )
    applied: int = connection.execute("SELECT count(*) FROM applied_changes").fetchone()[0]
    earlier = connection.execute("DELETE FROM last_import RETURNING changes_before").fetchone()
    connection.execute("INSERT INTO last_import VALUES (?, ?)", [digest, applied])
    return applied - (int(earlier[0]) if earlier else 0)
