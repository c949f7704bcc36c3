"""A role, joined to everything that it needs in order to run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from role_services.assembler import Assembler, Bundle
from role_services.model.client import ModelClient
from role_services.role import Role
from role_services.storage import sessions
from role_services.storage.database import Database
from role_services.storage.sessions import SeenId, Session
from role_services.tools.common import common_handlers
from role_services.tools.executor import Executor
from role_services.tools.scope import Handler, Provenance, Scope
from stillcart.agent.v1.agent_pb2 import Surroundings
from stillcart.common.v1.common_pb2 import Principal
from stillcart.common.v1.errors_pb2 import ERROR_REASON_UNKNOWN_FINGERPRINT
from stillcart.errors import StillcartError
from stillcart.store.v1.context_pb2 import CallContext


@dataclass(frozen=True)
class Agent:
    role: Role
    assembler: Assembler
    model: ModelClient
    database: Database
    clock: Callable[[], float]

    @cached_property
    def handlers(self) -> Mapping[str, Handler]:
        return {**common_handlers(self.role, self.assembler), **self.role.handlers}

    async def start_session(self, principal: Principal, session_id: str) -> Session:
        """Pins a session to the current bundle, if this replica can serve all of its tools."""
        bundle = await self.assembler.current(self.role.name)
        if missing := sorted(bundle.schemas.keys() - self.handlers.keys()):
            raise StillcartError(
                ERROR_REASON_UNKNOWN_FINGERPRINT,
                f"This replica cannot run {', '.join(missing)} of the current bundle. Try another, "
                "or give it the same release and configuration as the assembly service.",
            )
        session = Session(session_id, principal, bundle.fingerprint, self.clock())
        return await self.database.run(sessions.create, self.role.name, session)

    async def session(self, principal: Principal, session_id: str) -> Session:
        return await self.database.run(sessions.get, self.role.name, principal, session_id)

    async def bundle(self, session: Session) -> Bundle:
        return await self.assembler.bundle(self.role.name, session.fingerprint)

    def scope(
        self, session: Session, bundle: Bundle, around: Surroundings, seen: set[SeenId]
    ) -> Scope:
        switched_on = {name for name, handler in self.handlers.items() if handler.enabled}
        return Scope(
            session=session,
            bundle=bundle,
            tools=frozenset(switched_on & bundle.schemas.keys()),
            store_call=CallContext(
                principal=session.principal,
                locale=around.locale,
                currency=around.currency,
                store_context=around.store_context,
            ),
            page=around.page,
            now=datetime.fromtimestamp(self.clock(), ZoneInfo(around.time_zone or "UTC")),
            provenance=Provenance(seen),
        )

    def executor(self, scope: Scope) -> Executor:
        return Executor(self.handlers, scope, self.role.settings.max_fenced_chars)
