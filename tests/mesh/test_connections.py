import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace

import grpc
import pytest

from assembly_service import server as assembly_server
from role_services import server as role_server
from role_services.model.endpoint import ModelEndpoint
from role_services.peers import rpc
from service_kit.config import Config
from stillcart import AsyncAgentClient, AsyncAssemblyClient, StillcartError
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_OK
from stillcart.channels import CHANNEL_OPTIONS
from tests.harness.relay import Relay
from tests.harness.replies import DONE, LAMP, details
from tests.harness.shop import ANY_PORT, SHOPPER, Conversation, Events, refusal, role_factory
from tests.harness.store_proxy import waiting
from tests.mesh.processes import PATIENCE_S, Nginx, until
from workbench.simulator import Pause, Reply, text

pytestmark = pytest.mark.timeout(300)

READY = grpc.ChannelConnectivity.READY
PINGING = {
    **dict(CHANNEL_OPTIONS),
    "grpc.keepalive_time_ms": 10_000,
    "grpc.keepalive_permit_without_calls": 1,
    "grpc.use_local_subchannel_pool": 1,  # A connection to each channel.
}


@pytest.fixture
async def address(shop, simulator):
    """Where a shopping replica listens."""
    async with role_server.running(
        role_factory("shopping", shop.config),
        listen=ANY_PORT,
        assembly=shop.assembly,
        store=shop.store.address,
        database_url=shop.database_url,
        endpoint=ModelEndpoint(simulator.api_key, simulator.url),
        clock=simulator.clock,
    ) as address:
        yield address


async def started(address):
    """The id of a new session. The replica has its bundle by then."""
    async with AsyncAgentClient(address) as agent:
        return (await agent.start_session(SHOPPER)).id


class Silent(grpc.GenericRpcHandler):
    def service(self, details):
        async def never_answer(request, context):
            await asyncio.Event().wait()

        return grpc.unary_unary_rpc_method_handler(never_answer)


async def test_pings_that_a_default_server_answers_with_goaway_are_welcome(
    shop, address, monkeypatch
):
    """The silent call is a button's: a turn's heartbeats would make any server forgive pings."""
    monkeypatch.setattr(rpc, "DEADLINE_S", PATIENCE_S)
    reached, release = asyncio.Event(), asyncio.Event()
    shop.store.before["GetProduct"] = waiting(reached, release)
    default = grpc.aio.server(handlers=[Silent()])
    default_address = f"127.0.0.1:{default.add_insecure_port(ANY_PORT)}"
    await default.start()

    async with AsyncExitStack() as stack:
        stack.push_async_callback(default.stop, None)
        stack.callback(release.set)

        async def connect(target):
            """A channel, and a task that ends when its connection does."""
            channel = grpc.aio.insecure_channel(target, list(PINGING.items()))
            await stack.enter_async_context(channel)
            await channel.channel_ready()
            dropped = asyncio.create_task(channel.wait_for_state_change(READY))
            stack.callback(dropped.cancel)
            return channel, dropped

        (_, idle_dropped), (busy, busy_dropped) = await connect(address), await connect(address)
        session = Conversation(AgentServiceStub(busy), SHOPPER, await started(address))
        call = asyncio.create_task(session.press("get_product_details", {"product_id": LAMP}))
        await reached.wait()
        # These begin later, so by the time that they are sent away, ours have pinged as often.
        await asyncio.sleep(2)
        _, default_idle_dropped = await connect(default_address)
        default_busy, _ = await connect(default_address)
        async with asyncio.timeout(PATIENCE_S):
            sent_away = await refusal(default_busy.unary_unary("/Silent/Call")(b""))
            await default_idle_dropped

        assert "too many pings" in sent_away.message.lower().replace("_", " ")
        assert not (idle_dropped.done() or busy_dropped.done() or call.done())
        release.set()
        assert (await call).result.status == TOOL_STATUS_OK


async def test_heartbeats_carry_a_slow_tool_past_a_proxys_idle_limit(
    shop, simulator, address, own, tmp_path
):
    nginx = own(Nginx(tmp_path / "nginx", [address], idle_s=2))
    await nginx.start()
    simulator.script(DONE, details(), DONE)
    async with (
        grpc.aio.insecure_channel(address) as direct,
        grpc.aio.insecure_channel(nginx.address) as proxied,
    ):
        warm = Conversation(AgentServiceStub(direct), SHOPPER, await started(address))
        await warm.say("Hello")
        shop.store.before["GetProduct"] = lambda _: asyncio.sleep(6)
        # Bare stubs, because the client would hide a cut by resuming.
        session = replace(warm, stub=AgentServiceStub(proxied))
        other = replace(session, id=await started(address))
        turn, without_heartbeats = await asyncio.gather(
            session.say("Go"), refusal(other.press("get_product_details", {"product_id": LAMP}))
        )

    assert [result.status for result in turn.of("tool_result")] == [TOOL_STATUS_OK]
    assert turn.complete.stop_reason == "end_turn"
    assert without_heartbeats.code == grpc.StatusCode.UNAVAILABLE
    assert nginx.log.read_text().count("upstream timed out") == 1


async def test_after_a_reset_in_mid_turn_the_client_resumes_with_no_gap_and_no_repeat(
    shop, simulator, address, own, tmp_path
):
    nginx = own(Nginx(tmp_path / "nginx", [address], idle_s=2))
    await nginx.start()
    losing, reset = asyncio.Event(), asyncio.Event()
    simulator.script(
        Reply(text("Seen."), Pause(losing), text("Lost on the way."), Pause(reset), text("Later."))
    )
    session_id, events = await started(address), Events()

    async with Relay(nginx.port).listening() as relay, AsyncAgentClient(relay.address) as agent:
        async for event in agent.session(SHOPPER, session_id).run_turn("Go", request_id="cut"):
            events.append(event)
            if events.text == "Seen." and not losing.is_set():
                relay.lose_replies()
                losing.set()
                await until(lambda: b"Lost" in relay.lost, "an event to be lost on its way")
                relay.reset()
                reset.set()

    stored = Conversation(AgentServiceStub(await shop.channel()), SHOPPER, session_id)
    assert relay.connections > 1 and len(simulator.calls) == 1
    assert events == await stored.watch("cut")
    assert [event.sequence for event in events] == list(range(1, len(events) + 1))
    assert events.complete and events.text == "Seen.Lost on the way.Later."


async def test_calls_that_meet_a_stopping_replica_may_all_be_tried_again(own, tmp_path):
    answers = []

    async def call_until_refused(target):
        async with AsyncAssemblyClient(target) as assembly:
            with pytest.raises(StillcartError) as refused:
                while True:
                    answers.append(await assembly.get_deployment("shopping"))
        return refused.value

    serving = assembly_server.running(Config(), listen=ANY_PORT, bundle_dir=None, keep=False)
    async with serving as address:
        nginx = own(Nginx(tmp_path / "nginx", [address]))
        await nginx.start()
        callers = asyncio.gather(*(call_until_refused(nginx.address) for _ in range(20)))
        await until(lambda: len(answers) >= 100, "the calls to get under way")

    assert [(error.code, error.message) for error in await callers if not error.retryable] == []
