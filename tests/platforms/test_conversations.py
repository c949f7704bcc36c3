"""A conversation through the real services, on each platform."""

import grpc
import pytest

from role_services import server as role_server
from tests.harness.cache_guard import FRAMING
from tests.harness.shop import ANY_PORT, role_factory
from tests.platforms.clouds import ALL_DOORS, OLDER_DOORS, running_cloud


@pytest.mark.parametrize(
    "name", ["claude", "gateway", "bedrock", "mantle", "vertex", "foundry", *OLDER_DOORS]
)
async def test_the_second_turn_reads_the_first_from_the_cache(
    name, open_shop, simulator, monkeypatch, tmp_path
):
    shop = await open_shop(shopping={"model": ALL_DOORS[name].model})
    async with (
        running_cloud(name, simulator) as cloud,
        role_server.running(
            role_factory("shopping", shop.config),
            listen=ANY_PORT,
            assembly=shop.assembly,
            store=shop.store.address,
            database_url=shop.database_url,
            endpoint=cloud.endpoint(monkeypatch, tmp_path),
            clock=simulator.clock,
            drain_s=0,
        ) as address,
        grpc.aio.insecure_channel(address) as channel,
    ):
        shop.channels["shopping"] = channel
        session = await shop.session()
        first = await session.say("I need a headlamp")
        cached = simulator.calls[-1].usage.prompt_tokens - FRAMING
        second = await session.say("Add the first one")

    assert first.complete.stop_reason == second.complete.stop_reason == "end_turn"
    assert second.of("cart_update")
    assert second.of("model_call")[0].usage.cache_read_input_tokens == cached
    assert (b'"diagnostics"' in cloud.bodies[-1]) == (cloud.door.platform == "claude")
    assert (b'"eager_input_streaming"' in cloud.bodies[-1]) != cloud.door.is_older
