"""The log as JSON or as text. In both, nothing that is logged can pass for another record."""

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


class TextLines(logging.Formatter):
    """One line a record, with unprintable characters escaped. A traceback is indented below it."""

    def format(self, record: logging.LogRecord) -> str:
        record.message, record.asctime = record.getMessage(), self.formatTime(record)
        below = self.formatException(record.exc_info).split("\n") if record.exc_info else []
        below += record.stack_info.split("\n") if record.stack_info else []
        return "\n  | ".join(map(_printable, [self.formatMessage(record), *below]))


def _printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
