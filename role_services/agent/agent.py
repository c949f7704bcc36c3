"""A role, joined to everything that it needs in order to run."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from role_services.agent.admission import Admission
from role_services.agent.context import gather_context
from role_services.agent.controls import ActiveControls
from role_services.agent.role import Role
from role_services.api.load import Lag
from role_services.memory.keeper import Memory
from role_services.model.budget import is_capped
from role_services.model.meter import Meter
from role_services.peers.assembler import Assembler, Bundle
from role_services.peers.database import Database
from role_services.storage import sessions
from role_services.storage.ledger import Origin
from role_services.storage.sessions import SeenId, Session
from role_services.tools.calls import Emit, Handler, Provenance, ToolEnvironment
from role_services.tools.common import common_handlers
from role_services.tools.executor import Executor
from role_services.tools.extensions import extension_handlers
from stillcart.agent.v1.agent_pb2 import CallToolRequest, RunTurnRequest, StartSessionRequest
from stillcart.agent.v1.events_pb2 import ContextMissing, TurnEvent
from stillcart.assembly.v1.assembly_pb2 import TurnContext
from stillcart.common.v1.common_pb2 import Principal
from stillcart.common.v1.errors_pb2 import ERROR_REASON_UNKNOWN_FINGERPRINT
from stillcart.errors import StillcartError
from stillcart.store.v1.context_pb2 import CallContext


@dataclass(frozen=True)
class Agent:
    role: Role
    assembler: Assembler
    meter: Meter
    database: Database
    memory: Memory
    switchboard: ActiveControls
    clock: Callable[[], float]
    lag: Lag

    async def start_session(
        self, request: StartSessionRequest | RunTurnRequest, session_id: str
    ) -> Session:
        """Pins a new session to the current bundle. If the id is taken, returns that session."""
        bundle, remembers = await self._current(), not request.disable_memory
        if self._is_overloaded(bundle):
            bundle = await self.fallback(bundle) or bundle
        session = Session(
            session_id, request.principal, bundle.fingerprint, self.clock(), remembers
        )
        admission = self.admission(bundle, request.quota_key)
        overloaded = self._is_overloaded(bundle)

        def create(db: sa.Connection) -> Session:
            if sessions.add(db, self.role.name, session):
                admission.session(db, overloaded=overloaded)
            return sessions.get(db, self.role.name, request.principal, session_id)

        return await self.database.run(create)

    def admission(self, bundle: Bundle, quota_key: str) -> Admission:
        return Admission(self.role.settings, self.switchboard, bundle, quota_key, self.clock())

    async def runs(self, tool: str) -> bool:
        """Whether this service runs such a tool. Only an extension needs the assembly service."""
        if tool in self._built_in_handlers:
            return True
        return any(tool in bundle.schemas for bundle in await self.assembler.all(self.role.name))

    async def session(self, principal: Principal, session_id: str) -> Session:
        return await self.database.run(sessions.get, self.role.name, principal, session_id)

    async def bundle(self, session: Session) -> Bundle:
        return await self.assembler.bundle(self.role.name, session.fingerprint)

    async def bundle_for_a_new_turn(self, session: Session) -> Bundle:
        """The session's own, unless that has been retired or revoked."""
        revoked = self.switchboard.is_revoked(session.fingerprint)
        if revoked or await self.assembler.is_retired(self.role.name, session.fingerprint):
            return await self._current()
        return await self.bundle(session)

    async def fallback(self, bundle: Bundle) -> Bundle | None:
        """Where a session can go while its model is overloaded, if anywhere."""
        settings = self.role.settings
        sibling = await self.assembler.fallback(bundle) if settings.fallback_model else None
        if sibling is None or self.switchboard.is_revoked(sibling.fingerprint):
            return None
        is_countable = sibling.deployment.model.HasField("prices") or not is_capped(settings)
        return sibling if is_countable else None

    def env(
        self,
        session: Session,
        bundle: Bundle,
        request: RunTurnRequest | CallToolRequest,
        seen: set[SeenId],
    ) -> ToolEnvironment:
        around = request.surroundings
        switched_on = {name for name, handler in self._handlers(bundle).items() if handler.enabled}
        return ToolEnvironment(
            session=session,
            origin=Origin.of_turn(session.id, request.request_id),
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
            settings=self.role.settings,
            is_disabled=self.switchboard.is_disabled,
            stops=self.switchboard.stops_turns,
        )

    def executor(self, env: ToolEnvironment, emit: Emit) -> Executor:
        return Executor(self._handlers(env.bundle), env, emit)

    async def context(
        self, env: ToolEnvironment, emit: Emit, events: Iterable[bytes] = ()
    ) -> TurnContext:
        fetches = dict(self.role.sections(env))
        if self.memory.is_on(env.session):
            fetches["memory"] = self.memory.section(env)
        context, missing = await gather_context(fetches, env.now, events, self.lag.database_s)
        if missing:
            emit(TurnEvent(context_missing=ContextMissing(sections=missing)))
        return context

    async def _current(self) -> Bundle:
        """The bundle to pin a session to, if this replica can serve all of its tools."""
        bundle = await self.assembler.current(self.role.name)
        if missing := sorted(bundle.schemas.keys() - self._handlers(bundle).keys()):
            raise StillcartError(
                ERROR_REASON_UNKNOWN_FINGERPRINT,
                f"This replica cannot run {', '.join(missing)} of the current bundle. Try another, "
                "or give it the same release and configuration as the assembly service.",
            )
        return bundle

    def _is_overloaded(self, bundle: Bundle) -> bool:
        return self.meter.is_overloaded(bundle.deployment.model.name)

    def _handlers(self, bundle: Bundle) -> Mapping[str, Handler]:
        return {**self._built_in_handlers, **extension_handlers(bundle, self.role.subjects)}

    @cached_property
    def _built_in_handlers(self) -> Mapping[str, Handler]:
        async def rendered_context(env: ToolEnvironment) -> str:
            context = await self.context(env, lambda _: None)
            return await self.assembler.render(env.bundle, context)

        return {**common_handlers(rendered_context), **self.memory.handlers(), **self.role.handlers}
