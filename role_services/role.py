"""What a role adds to the shared loop: its context, its handlers and its grounding rules."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

import grpc

from role_services.tools.scope import Arguments, Handler, Scope
from service_kit.settings import AgentSettings
from stillcart.common.v1.common_pb2 import PrincipalKind


@dataclass(frozen=True)
class Grounding:
    """A read from which the answer to a message must start."""

    tool: str
    arguments: Arguments


@dataclass(frozen=True)
class Role:
    """One of the shop's agents.

    Attributes:
        settings: Today's. Those that a session's bundle pins may be stricter.
        sections: Starts fetching each section of the turn's context.
        grounding: The reads that a message calls for, most pressing first. One is made.
    """

    name: str
    settings: AgentSettings
    serves: tuple[PrincipalKind.ValueType, ...]
    handlers: Mapping[str, Handler]
    sections: Callable[[Scope], Mapping[str, Awaitable[object]]]
    grounding: Callable[[str, Scope], Iterable[Grounding]]


RoleFactory = Callable[[grpc.aio.Channel], Role]
"""Makes a role, given the channel to the store."""
