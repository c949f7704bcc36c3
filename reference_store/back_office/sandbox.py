"""Runs a query that a model wrote, with SQLite as the only judge of what it may do.

SQLite tells an authorizer which view a read came through, but names a CTE in the same way, so
`WITH listings AS (SELECT ... FROM customers)` would pass for the view. Hence two steps:

1. The query is compiled against an empty database in which the views are plain tables and nothing
   else exists. There, a base table is unknown, and a read "through a view" can only be a CTE.
2. It runs on a read-only connection whose authorizer lets through only the columns that the views
   themselves read. So personal data is out of reach even without the first step.

SQLite cannot limit temporary files, and limits memory only for a whole process. So this file is a
program, started for each query, that sorts in memory under that limit. It reads a job and writes an
answer, both in JSON, and imports the standard library alone so that it starts quickly.
"""

import json
import math
import sqlite3
import sys
import time
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

MAX_VALUE_BYTES = 10_000
MAX_RESULT_BYTES = 1_000_000
MAX_MEMORY_BYTES = 256_000_000

_LIMITS = {
    sqlite3.SQLITE_LIMIT_LENGTH: MAX_VALUE_BYTES,
    sqlite3.SQLITE_LIMIT_COLUMN: 100,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 200,
    sqlite3.SQLITE_LIMIT_VDBE_OP: 50_000,
    sqlite3.SQLITE_LIMIT_ATTACHED: 0,
}
_STEPS_BETWEEN_CHECKS = 2_000

# Not printf, whose one call can outlast the time limit: SQLite stops only between calls.
_FUNCTIONS = frozenset(
    """-> ->> abs avg ceil ceiling char coalesce concat concat_ws count cume_dist current_date
    current_time current_timestamp date datetime dense_rank exp first_value floor glob group_concat
    ifnull iif instr json_extract julianday lag last_value lead length like ln log log10 log2 lower
    ltrim max min mod nth_value ntile nullif percent_rank pow power rank replace round row_number
    rtrim sign sqrt strftime string_agg substr substring sum time total trim trunc typeof unixepoch
    upper""".split()  # noqa: SIM905
)

# Given a table, a column and the view or CTE that reads it, why the read is refused, or None.
_Rule = Callable[[str, str, str | None], str | None]


class _Authorizer:
    """Allows a SELECT, the listed functions, and the reads that pass a rule. Keeps its reason."""

    def __init__(self, rule: _Rule, reserved: Collection[str] = ()) -> None:
        self._rule = rule
        self._reserved = reserved
        self.objection: str | None = None

    def __call__(
        self, action: int, first: str | None, second: str | None, _: str | None, via: str | None
    ) -> int:
        objection = self._judge(action, first or "", second or "", via)
        self.objection = self.objection or objection
        return sqlite3.SQLITE_DENY if objection else sqlite3.SQLITE_OK

    def _judge(self, action: int, first: str, second: str, via: str | None) -> str | None:
        if via and via.lower() in self._reserved:
            return f"the CTE {via} has the name of a table; rename it"
        if action == sqlite3.SQLITE_READ:
            return self._rule(first, second, via)
        if action == sqlite3.SQLITE_FUNCTION:
            return None if second in _FUNCTIONS else f"the function {second} is not available"
        if action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE):
            return None
        return "it may only read the listed tables"


class _View(NamedTuple):
    name: str
    columns: dict[str, str]
    source: str


def _answer(
    uri: str, offered: list[Any], sql: str, max_rows: int, seconds: float
) -> dict[str, object]:
    """The `columns` and `rows`, or a `refusal`."""
    deadline, views = time.monotonic() + seconds, [_View(*each) for each in offered]
    empty, shop = sqlite3.connect(":memory:"), sqlite3.connect(uri, uri=True, isolation_level=None)
    for connection in (empty, shop):
        connection.execute("PRAGMA temp_store = MEMORY")
        connection.execute(f"PRAGMA hard_heap_limit = {MAX_MEMORY_BYTES}")
    rehearsal, guard = _furnish(empty, views), _expose(shop, views)
    for connection, authorizer in ((empty, rehearsal), (shop, guard)):
        connection.set_authorizer(authorizer)
        connection.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_CHECKS)
        for limit, most in _LIMITS.items():
            connection.setlimit(limit, most)
    try:
        empty.execute(f"EXPLAIN {sql}")
        return _result(shop.execute(sql), max_rows)
    except MemoryError:
        megabytes = MAX_MEMORY_BYTES // 10**6
        message = f"The query needs over {megabytes} MB of memory. Sort or group fewer rows."
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_INTERRUPT:
            message = f"The query took over {seconds:g} seconds. Filter or join fewer rows."
        elif code == sqlite3.SQLITE_TOOBIG:
            message = f"A value or row is over {MAX_VALUE_BYTES:,} bytes. Build a smaller one."
        else:
            cause = rehearsal.objection or guard.objection or str(error).rstrip(".")
            names = ", ".join(view.name for view in views)
            message = f"Cannot run the query: {cause}. Send one SELECT on {names}."
    return {"refusal": message}


def _furnish(empty: sqlite3.Connection, views: Sequence[_View]) -> _Authorizer:
    for view in views:
        empty.execute(f"CREATE TEMP TABLE {view.name} ({', '.join(view.columns)})")
    names = {view.name for view in views}

    def rule(table: str, column: str, via: str | None) -> str | None:
        # A read of no column, as by count(*), is reported for a CTE too.
        allowed = table in names or not (column or table.lower().startswith("sqlite_"))
        return None if allowed else f"{table} is not a listed table"

    return _Authorizer(rule, reserved=names)


def _expose(shop: sqlite3.Connection, views: Sequence[_View]) -> _Authorizer:
    reads: set[tuple[str, str, str | None]] = set()
    for view in views:
        columns = ", ".join(f"{sql} AS {name}" for name, sql in view.columns.items())
        shop.execute(f"CREATE TEMP VIEW {view.name} AS SELECT {columns} FROM {view.source}")
    shop.set_authorizer(_Authorizer(lambda *read: reads.add(read)))
    for view in views:
        shop.execute(f"SELECT * FROM {view.name} LIMIT 0")
    names = {view.name for view in views}

    def rule(table: str, column: str, via: str | None) -> str | None:
        allowed = table in names or not column or (table, column, via and via.lower()) in reads
        return None if allowed else f"{table} is not a listed table"

    return _Authorizer(rule)


def _result(cursor: sqlite3.Cursor, max_rows: int) -> dict[str, object]:
    """Reads up to the first row that is over a limit, which shows the caller that there is more."""
    if cursor.description is None:
        raise sqlite3.ProgrammingError("it is not a SELECT")
    rows, size = [], 0
    for row in cursor:
        if any(isinstance(cell, bytes) or cell in (math.inf, -math.inf) for cell in row):
            raise sqlite3.DataError("a value is a blob or infinite; select text and finite numbers")
        rows.append(row)
        size += sum(len(cell.encode()) for cell in row if isinstance(cell, str))
        if len(rows) > max_rows or size > MAX_RESULT_BYTES:
            break
    return {"columns": [each[0] for each in cursor.description], "rows": rows}


if __name__ == "__main__":
    print(json.dumps(_answer(**json.load(sys.stdin))))
