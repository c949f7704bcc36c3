"""Takes each call from the pass-through to the log and the analysis, off the event loop."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Self

import msgspec

from assembly_service.explain import Call, read_call
from service_kit.json_bytes import MalformedError
from stillcart import StillcartError
from workbench.recorder.exchange import Exchange
from workbench.recorder.lines import line_of
from workbench.recorder.log_file import LogFile

_MAX_WAITING = 1000

logger = logging.getLogger(__name__)


class Recording:
    """One thread handles the calls in order, so no disk or terminal can hold an agent up.

    Leaving its `with` block waits for them. `on_call` and `warn` are called on that thread.
    """

    def __init__(
        self, log: LogFile, on_call: Callable[[Call], None], warn: Callable[[str], None]
    ) -> None:
        self._log = log
        self._on_call = on_call
        self._warn = warn
        self._worker = ThreadPoolExecutor(1)
        self._room = threading.Semaphore(_MAX_WAITING)
        self._failing = False
        self.seen = 0
        self.written = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._worker.shutdown()

    def take(self, exchange: Exchange) -> None:
        self.seen += 1
        if self._room.acquire(blocking=False):
            self._worker.submit(self._handle, exchange)

    def _handle(self, exchange: Exchange) -> None:
        try:
            self._record(exchange)
        except Exception:  # The executor would keep it to itself.
            logger.exception("A call could not be recorded")
        finally:
            self._room.release()

    def _record(self, exchange: Exchange) -> None:
        try:
            line = line_of(exchange)
            data = msgspec.json.encode(line)
            # Before it is written, since one line that `explain` cannot read spoils the log.
            call = read_call(data, "its request", self._log.lines + 1)
        except (MalformedError, StillcartError) as error:
            self._warn(f"A call was passed on and not logged: {str(error).rstrip('.')}.")
            return
        self._write(data)
        if line.error:
            self._warn(f"Line {call.line}: {line.error}")
        self._on_call(call)

    def _write(self, data: bytes) -> None:
        try:
            self._log.append(data)
        except OSError as error:
            if not self._failing:
                self._warn(f"The log cannot be written: {error.strerror}. Calls still go through.")
            self._failing = True
        else:
            self._failing = False
            self.written += 1
