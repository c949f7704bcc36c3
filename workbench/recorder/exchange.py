"""What the pass-through saw of one Messages call."""

from dataclasses import dataclass, field
from datetime import datetime

import httpx2

# No less than the API takes. A larger body is passed on, and not kept.
MAX_BODY_BYTES = 32 * 1024 * 1024


@dataclass
class Message:
    """A request or a response as it was on the wire, credentials and compression included."""

    headers: httpx2.Headers = field(default_factory=httpx2.Headers, repr=False)
    body: bytearray = field(default_factory=bytearray, repr=False)

    @property
    def too_large(self) -> bool:
        return len(self.body) > MAX_BODY_BYTES

    def keep(self, chunk: bytes) -> None:
        if not self.too_large:
            self.body += chunk

    def opened(self) -> httpx2.Response:
        """For reading the body without its compression."""
        return httpx2.Response(
            200,
            headers=self.headers,
            stream=httpx2.ByteStream(bytes(self.body)),
            request=httpx2.Request("POST", "/"),
        )


@dataclass
class Exchange:
    started: datetime
    query: list[tuple[str, str]] = field(repr=False)
    request: Message
    response: Message = field(default_factory=Message)
    status: int | None = None
    """None if the agent hung up before there was one."""
    elapsed_ms: int = 0
    interruption: str = ""
    """Why the response did not reach its end."""
