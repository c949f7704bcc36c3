"""Plays sessions through the real services, and keeps the requests that reach the simulator."""

from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import grpc

from role_services.model.endpoint import ModelEndpoint
from service_kit.config import Config
from stillcart import AsyncAgentClient, AsyncAssemblyClient, Page, Surroundings, customer
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_OK, TurnEvent
from stillcart.assembly.v1.deployment_pb2 import LAYOUT_CONTEXT_BLOCK, Deployment
from stillcart.store.v1.context_pb2 import CallContext
from stillcart.store.v1.storefront_pb2 import AddCartLineRequest
from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceStub
from workbench.bench.cost import shop
from workbench.bench.cost.traffic import FIRST_IN_CART, Exchange, Session
from workbench.simulator import Call, ManualClock, Reply, Simulator, thinking
from workbench.stack import running_stack
from workbench.state import store_file

_THOUGHT = thinking(shop.prose(200))


class OffScriptError(RuntimeError):
    """The services did not play a turn as it was drawn, so its cost would mean nothing."""


@dataclass(frozen=True)
class Setup:
    model: str
    layout: str
    thinks: bool = False
    """Whether every reply opens with signed thinking. Only then is a refusal a result."""
    lifetime: str = "5m"

    @property
    def config(self) -> Config:
        settings = {
            "model": self.model,
            "layout": self.layout,
            "static_ttl": self.lifetime,
            "conversation_ttl": self.lifetime,
            "memory_extraction": False,
        }
        return Config.model_validate({"shopping": settings})


@dataclass(frozen=True)
class Player:
    deployment: Deployment
    _setup: Setup
    _agent: AsyncAgentClient
    _store: str
    _simulator: Simulator
    _clock: ManualClock
    _replies: deque[Reply]

    async def play(self, session: Session) -> list[Call]:
        """Returns every request of the session, refused ones included."""
        await self._fill_cart(session.customer_id)
        conversation = await self._agent.start_session(customer(session.customer_id))
        calls: list[Call] = []
        for turn in session.turns:
            self._clock.advance(turn.at - self._clock())
            self._simulator.calls.clear()
            self._replies.clear()
            self._replies.extend(self._script(turn.exchange))
            page = Page(type="product", id=turn.page.id, title=turn.page.title)
            stream = conversation.run_turn(
                turn.exchange.message, surroundings=Surroundings(page=page)
            )
            self._check(turn.exchange, [event async for event in stream])
            calls += self._simulator.calls
        return calls

    async def _fill_cart(self, customer_id: str) -> None:
        request = AddCartLineRequest(
            context=CallContext(principal=customer(customer_id)),
            idempotency_key="first",
            product_id=FIRST_IN_CART.id,
            quantity=1,
        )
        async with grpc.aio.insecure_channel(self._store) as channel:
            await StorefrontServiceStub(channel).AddCartLine(request)

    def _script(self, exchange: Exchange) -> list[Reply]:
        deployment = self.deployment
        forces = deployment.layout == LAYOUT_CONTEXT_BLOCK and deployment.model.accepts_forced_tool
        first = [exchange.grounding] if exchange.grounding and forces else []
        thought = [_THOUGHT] if self._setup.thinks else []
        return [Reply(*thought, *reply.blocks) for reply in (*first, *exchange.replies)]

    def _check(self, exchange: Exchange, events: Sequence[TurnEvent]) -> None:
        errors = [call.error for call in self._simulator.calls if call.error]
        if errors and self._setup.thinks:
            return
        results = [event.tool_result for event in events if event.HasField("tool_result")]
        errors += [event.error.message for event in events if event.HasField("error")]
        errors += [f"{result.tool} failed" for result in results if result.status != TOOL_STATUS_OK]
        if self._replies:
            errors.append("it ended before its last reply")
        if exchange.grounding and not {"search_policies", "get_orders"} & {r.tool for r in results}:
            errors.append("it was not grounded")
        if errors:
            raise OffScriptError(f"The turn {exchange.message!r} left its script: {errors[0]}")


@asynccontextmanager
async def running_player(setup: Setup, sessions: Sequence[Session]) -> AsyncIterator[Player]:
    """Starts the services on a new shop in which these sessions can be played, in their order."""
    clock, replies = ManualClock(shop.OPENING), deque[Reply]()
    with TemporaryDirectory(prefix="stillcart-bench-") as folder:
        state = Path(folder)
        shop.load(store_file(state), (session.customer_id for session in sessions))
        async with Simulator(lambda _: replies.popleft(), clock=clock) as simulator:
            endpoint = ModelEndpoint(simulator.api_key, simulator.url)
            async with (
                running_stack(setup.config, state=state, endpoint=endpoint, clock=clock) as stack,
                AsyncAssemblyClient(stack.assembly) as assembly,
                AsyncAgentClient(stack.shopping) as agent,
            ):
                deployment = await assembly.get_deployment("shopping")
                yield Player(deployment, setup, agent, stack.store, simulator, clock, replies)
