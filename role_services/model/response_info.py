"""What a response says of itself, in a form that is safe in a log line or on a span."""

import re
from dataclasses import dataclass

import httpx2

_IDENTIFIER = re.compile(r"[\w.:@/=+-]{1,128}", re.ASCII)


@dataclass
class ResponseInfo:
    """Filled in as a response arrives, so that a call that fails has one too."""

    status: int = 0
    """0 if no response began."""
    request_id: str = ""
    should_retry: bool | None = None
    """The server's own verdict, if it gave one."""
    retry_after_s: int = 0
    message_id: str = ""
    model: str = ""
    error_type: str = ""
    error_code: str = ""
    counts_writes: bool = False
    """Whether its usage had a counter for cache writes, even one of zero."""

    def note_response(self, response: httpx2.Response) -> None:
        headers = response.headers
        self.status = response.status_code
        self.request_id = identifier(headers.get("request-id") or headers.get("x-amzn-requestid"))
        self.should_retry = {"true": True, "false": False}.get(headers.get("x-should-retry", ""))
        if re.fullmatch(r"[0-9]{1,12}", wait := headers.get("retry-after", "")):
            self.retry_after_s = min(int(wait), 3600)

    def note_event(self, event: object) -> None:
        match event:
            case {"type": "message_start", "message": dict(message)}:
                self.message_id = identifier(message.get("id"))
                self.model = identifier(message.get("model"))
                self._note_usage(message.get("usage"))
            case {"type": "message_delta", "usage": usage}:
                self._note_usage(usage)

    def _note_usage(self, usage: object) -> None:
        if isinstance(usage, dict) and usage.get("cache_creation_input_tokens") is not None:
            self.counts_writes = True


def identifier(value: object) -> str:
    """The value if it is one short word, so that no server can put a sentence in its place."""
    return value if isinstance(value, str) and _IDENTIFIER.fullmatch(value) else ""
