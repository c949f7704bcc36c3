"""The client of a role's AgentService."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from typing import TypedDict, Unpack

import grpc

from stillcart.agent.v1.agent_pb2 import (
    DeleteMemoryRequest,
    ErasePrincipalRequest,
    ErasePrincipalResponse,
    ListMemoriesRequest,
    ListSessionsRequest,
    Memory,
    StartSessionRequest,
)
from stillcart.agent.v1.agent_pb2 import Session as SessionInfo
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from stillcart.common.v1.common_pb2 import Principal
from stillcart.connection import DEFAULT_TIMEOUT, AsyncConnection, Connection, async_call, call
from stillcart.cursor import Backoff
from stillcart.sessions import AsyncSession, Session
from stillcart.tls import Tls

_DEFAULT_BACKOFF = Backoff()


class SessionOptions(TypedDict, total=False):
    """With `disable_memory`, the session neither reads nor writes the person's memory. Starting
    again with the same `request_id` finds the same session."""

    disable_memory: bool
    quota_key: str
    request_id: str


class AgentClient(Connection):
    """Talks to one role's service. One client serves any number of sessions and threads.

    Args:
        target: "host:port", or a channel of your own, which stays open.
        token: A bearer token, sent with every call.
        tls: How to secure the channel. Without it, the channel is plaintext.
        timeout: The deadline, in seconds, of every call but a turn.
        backoff: How a turn's broken stream is resumed.
    """

    def __init__(
        self,
        target: str | grpc.Channel,
        *,
        token: str | None = None,
        tls: Tls | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        backoff: Backoff = _DEFAULT_BACKOFF,
    ) -> None:
        super().__init__(target, token, tls)
        self._timeout = timeout
        self._stub = AgentServiceStub(self._channel)
        self._backoff = backoff

    def start_session(self, principal: Principal, **options: Unpack[SessionOptions]) -> Session:
        """Starts a conversation, pinned to the role's current bundle."""
        request = StartSessionRequest(principal=principal, **options)
        started = call(self._stub.StartSession, request, self._timeout)
        handle = self.session(principal, started.session.id)
        return replace(handle, fingerprint=started.session.fingerprint)

    def session(self, principal: Principal, id: str) -> Session:
        """A conversation that was started before. This makes no call."""
        return Session(principal, id, self._timeout, self._backoff, self._stub)

    def list_sessions(self, principal: Principal, *, page_size: int = 0) -> Iterator[SessionInfo]:
        """The person's sessions, newest first. Each page is fetched when the reader reaches it."""
        request = ListSessionsRequest(principal=principal, page_size=page_size)
        while True:
            page = call(self._stub.ListSessions, request, self._timeout)
            yield from page.sessions
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def erase_principal(self, principal: Principal) -> ErasePrincipalResponse:
        """Stops the person's turns, and removes their sessions, events and memory."""
        request = ErasePrincipalRequest(principal=principal)
        return call(self._stub.ErasePrincipal, request, self._timeout)

    def list_memories(self, principal: Principal) -> list[Memory]:
        """What the agent remembers of the person across sessions, newest first."""
        request = ListMemoriesRequest(principal=principal)
        return list(call(self._stub.ListMemories, request, self._timeout).memories)

    def delete_memory(self, principal: Principal, key: str) -> None:
        """Forgets one fact. It stays in the transcripts that were told it."""
        request = DeleteMemoryRequest(principal=principal, key=key)
        call(self._stub.DeleteMemory, request, self._timeout)


class AsyncAgentClient(AsyncConnection):
    """AgentClient for asyncio."""

    def __init__(
        self,
        target: str | grpc.aio.Channel,
        *,
        token: str | None = None,
        tls: Tls | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        backoff: Backoff = _DEFAULT_BACKOFF,
    ) -> None:
        super().__init__(target, token, tls)
        self._timeout = timeout
        self._stub = AgentServiceStub(self._channel)
        self._backoff = backoff

    async def start_session(
        self, principal: Principal, **options: Unpack[SessionOptions]
    ) -> AsyncSession:
        request = StartSessionRequest(principal=principal, **options)
        started = await async_call(self._stub.StartSession, request, self._timeout)
        handle = self.session(principal, started.session.id)
        return replace(handle, fingerprint=started.session.fingerprint)

    def session(self, principal: Principal, id: str) -> AsyncSession:
        return AsyncSession(principal, id, self._timeout, self._backoff, self._stub)

    async def list_sessions(
        self, principal: Principal, *, page_size: int = 0
    ) -> AsyncIterator[SessionInfo]:
        request = ListSessionsRequest(principal=principal, page_size=page_size)
        while True:
            page = await async_call(self._stub.ListSessions, request, self._timeout)
            for session in page.sessions:
                yield session
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def erase_principal(self, principal: Principal) -> ErasePrincipalResponse:
        request = ErasePrincipalRequest(principal=principal)
        return await async_call(self._stub.ErasePrincipal, request, self._timeout)

    async def list_memories(self, principal: Principal) -> list[Memory]:
        request = ListMemoriesRequest(principal=principal)
        return list((await async_call(self._stub.ListMemories, request, self._timeout)).memories)

    async def delete_memory(self, principal: Principal, key: str) -> None:
        request = DeleteMemoryRequest(principal=principal, key=key)
        await async_call(self._stub.DeleteMemory, request, self._timeout)
