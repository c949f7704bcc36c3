"""The log as one JSON object a line."""

import logging
import traceback
from typing import Any

from opentelemetry import trace
from pythonjsonlogger.msgspec import MsgspecFormatter


class JsonLines(MsgspecFormatter):
    """A record's `extra` becomes fields, and so does the trace that it was logged in."""

    def __init__(self, service: str) -> None:
        super().__init__(
            ["levelname", "name", "message"],
            rename_fields={"levelname": "level", "name": "logger", "exc_info": "exception"},
            static_fields={"service": service},
            timestamp="time",
        )

    def add_fields(
        self, log_data: dict[str, Any], record: logging.LogRecord, message_dict: dict[str, Any]
    ) -> None:
        super().add_fields(log_data, record, message_dict)
        current = trace.get_current_span().get_span_context()
        if current.is_valid:
            log_data["trace_id"] = trace.format_trace_id(current.trace_id)
            log_data["span_id"] = trace.format_span_id(current.span_id)

    def formatException(self, ei: Any) -> str:
        """Each exception's type and stack. Its text is left out, as it may quote any input."""
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "Caused by ".join(
            f"{type(link).__module__}.{type(link).__qualname__}\n"
            + "".join(traceback.format_tb(link.__traceback__))
            for link in chain
        )
