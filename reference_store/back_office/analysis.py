"""Runs a query that a model wrote, in a process of its own. `sandbox` is that process."""

import json
import logging
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Event
from typing import Any

from reference_store.back_office import sandbox
from reference_store.back_office.views import View
from reference_store.database import Database
from service_kit.errors import invalid_request
from stillcart.common.v1.errors_pb2 import ERROR_REASON_DEPENDENCY_UNAVAILABLE
from stillcart.errors import StillcartError
from stillcart.store.v1.back_office_pb2 import RunAnalysisQueryResponse
from stillcart.store.v1.metrics_pb2 import AnalysisRow
from stillcart.store.v1.value_pb2 import Value

log = logging.getLogger(__name__)

MAX_ROWS = 1_000
MAX_SECONDS = 30
MAX_SQL_BYTES = 10_000

_SECONDS_BETWEEN_CHECKS = 0.05


def run(
    database: Database,
    views: Sequence[View],
    sql: str,
    *,
    max_rows: int,
    seconds: float,
    abandoned: Event,
) -> RunAnalysisQueryResponse:
    """Blocks for up to `seconds`, or until `abandoned` is set."""
    if (size := len(sql.encode())) > MAX_SQL_BYTES:
        raise invalid_request(
            f"sql has {size:,} bytes; the limit is {MAX_SQL_BYTES:,}. Shorten it."
        )
    job = {
        "uri": f"{database.path.absolute().as_uri()}?mode=ro",
        "offered": [(view.name, dict(view.columns), view.source) for view in views],
        "sql": sql,
        "max_rows": max_rows,
        "seconds": seconds,
    }
    try:
        answer = _ask(job, abandoned)
    except OSError as error:
        log.error("An analysis query could not be run: %s", error)
        raise StillcartError(
            ERROR_REASON_DEPENDENCY_UNAVAILABLE, "The query could not be run. See the store's log."
        ) from None
    if "refusal" in answer:
        raise invalid_request(answer["refusal"])
    return _result(answer["columns"], answer["rows"], max_rows)


def _ask(job: object, abandoned: Event) -> Any:
    command, pipe = [sys.executable, "-I", "-S", sandbox.__file__], subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    ) as process:
        assert process.stdin is not None
        process.stdin.write(json.dumps(job).encode())
        while not abandoned.is_set():
            with suppress(subprocess.TimeoutExpired):
                answer, errors = process.communicate(timeout=_SECONDS_BETWEEN_CHECKS)
                if process.returncode:
                    raise ChildProcessError(f"status {process.returncode}, {errors[-200:]!r}")
                return json.loads(answer)
        process.kill()
    return {"refusal": "The query was abandoned."}


def _result(columns: list[str], rows: list[list[Any]], max_rows: int) -> RunAnalysisQueryResponse:
    result, size = RunAnalysisQueryResponse(columns=columns), 0
    for values in rows:
        row = AnalysisRow(values=map(_value, values))
        size += row.ByteSize()
        if len(result.rows) == max_rows or size > sandbox.MAX_RESULT_BYTES:
            result.truncated = True
            break
        result.rows.append(row)
    return result


def _value(cell: str | float | None) -> Value:
    match cell:
        case str():
            return Value(text=cell)
        case int():
            return Value(count=cell)
        case float():
            return Value(number=cell)
    return Value()
