"""The Python client of Stillcart."""

from stillcart.agent.v1.agent_pb2 import Page, Surroundings
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.agent_client import AgentClient, AsyncAgentClient
from stillcart.assembly_client import AssemblyClient, AsyncAssemblyClient
from stillcart.common.v1.common_pb2 import Principal
from stillcart.common.v1.errors_pb2 import ErrorReason
from stillcart.cursor import Backoff
from stillcart.errors import StillcartError
from stillcart.history import apply_edit
from stillcart.principals import customer, guest, operator
from stillcart.sessions import AsyncSession, Session
from stillcart.turns import AsyncTurn, Turn

__all__ = [
    "AgentClient",
    "AssemblyClient",
    "AsyncAgentClient",
    "AsyncAssemblyClient",
    "AsyncSession",
    "AsyncTurn",
    "Backoff",
    "ErrorReason",
    "Page",
    "Principal",
    "Session",
    "StillcartError",
    "Surroundings",
    "Turn",
    "TurnEvent",
    "apply_edit",
    "customer",
    "guest",
    "operator",
]
