"""The record of one request to the simulator."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from workbench.simulator.cache import Usage
from workbench.simulator.request import Json
from workbench.simulator.script import Fault, Reply


@dataclass(frozen=True)
class Call:
    body: bytes = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    """Names are matched in any letter case."""
    at: float
    """When the request arrived, on the simulator's clock."""
    status: int = 200
    error: str | None = None
    """The message of a refusal, an HTTP error or an error event."""
    usage: Usage = field(default_factory=Usage)
    """The reply's totals, whatever a gateway reports; all zero when the response never began."""
    opening_usage: Usage = field(default_factory=Usage, repr=False)
    """As in `message_start`: without output, or the passes that follow a server tool."""
    cached_prefix_tokens: int = 0
    """The prompt's size up to its last marker: what a request that extends it can read."""
    message_id: str = ""
    reply: Reply | None = field(default=None, repr=False)
    content: list[Json] = field(default_factory=list, repr=False)
    """The reply's blocks, with their ids and signatures."""
    fault: Fault | None = None
    request_id: str = ""
    """As in the response's `request-id` header."""

    @property
    def faulted(self) -> bool:
        """Whether a planted fault hit this call. A refusal is not one."""
        return self.fault is not None

    @cached_property
    def request(self) -> Json:
        """The body, parsed. Raises `msgspec.DecodeError` if it was refused for not being JSON."""
        return msgspec.json.decode(self.body, type=Json)
