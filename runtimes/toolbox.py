"""A session's tools, for a model that Stillcart does not call itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Unpack

from stillcart import AsyncAgentClient, AsyncAssemblyClient, AsyncSession, Principal, Surroundings
from stillcart.agent.v1.agent_pb2 import CallToolResponse
from stillcart.agent_client import SessionOptions
from stillcart.assembly.v1.deployment_pb2 import Deployment


@dataclass
class Toolbox:
    """A session, the bundle to which it is pinned, and where its person is just now."""

    session: AsyncSession
    deployment: Deployment
    surroundings: Surroundings | None = None

    async def call(
        self, tool: str, arguments: Mapping[str, object] | None = None, request_id: str = ""
    ) -> CallToolResponse:
        return await self.session.call_tool(
            tool, arguments, surroundings=self.surroundings, request_id=request_id, silent=True
        )


class Toolboxes:
    """Opens one role's sessions. Bundles never change, so each is fetched once."""

    def __init__(self, role: str, agent: AsyncAgentClient, assembly: AsyncAssemblyClient) -> None:
        self._role = role
        self._agent = agent
        self._assembly = assembly
        self._deployments: dict[str, Deployment] = {}

    async def open(self, principal: Principal, **options: Unpack[SessionOptions]) -> Toolbox:
        """Starts a session, or finds the one that was started with the same `request_id`."""
        session = await self._agent.start_session(principal, **options)
        pinned = session.fingerprint
        if pinned not in self._deployments:
            deployment = await self._assembly.get_deployment(self._role, fingerprint=pinned)
            self._deployments[pinned] = deployment
        return Toolbox(session, self._deployments[pinned])
