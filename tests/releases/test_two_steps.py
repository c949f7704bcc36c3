import shutil
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from assembly_service import server
from service_kit.config import load_config
from stillcart.common.v1.errors_pb2 import ERROR_REASON_UNKNOWN_FINGERPRINT
from tests.harness.shop import ANY_PORT, refusal
from workbench.releases.lockfile import read_lock
from workbench.simulator import Reply, text, thinking


async def test_sessions_cross_between_old_and_new_replicas_that_have_the_folder(
    stillcart, shop, simulator
):
    def lock(name):
        path = Path(f"{name}.toml")
        path.write_text(f'[shopping]\nbrand_name = "{name}"\n')
        stillcart("lock", "--config", path, "--bundle-dir", "release")
        return load_config(path), read_lock(Path("release"))["shopping"]

    async def session_on_replica(config, folder):
        assembly = server.running(config, listen=ANY_PORT, bundle_dir=Path(folder))
        address = await replicas.enter_async_context(assembly)
        return await replace(shop, assembly=address, stack=replicas, channels={}).session()

    async def carries_on(session, stub):
        """Returns the turn's fingerprint, once it has read all that the session had cached."""
        turn = (await replace(session, stub=stub).say("And then?")).complete
        assert turn.usage.cache_read_input_tokens == cached.get(session.id, 0)
        assert not turn.moved_from and not turn.thinking_dropped
        cached[session.id] = simulator.calls[-1].cached_prefix_tokens
        return turn.fingerprint

    old_config, old = lock("Old")
    shutil.copytree("release", "before")
    new_config, new = lock("New")
    simulator.script(*[Reply(thinking("Hm."), text("Done."))] * 7)
    async with AsyncExitStack() as replicas:
        left_out = await session_on_replica(old_config, "before")
        on_old = await session_on_replica(old_config, "release")
        on_new = await session_on_replica(new_config, "release")
        cached = {}
        for session, fingerprint in ((on_old, old), (on_new, new)):
            assert (await session.say("Hello")).complete.fingerprint == fingerprint
            cached[session.id] = simulator.calls[-1].cached_prefix_tokens

        assert old != new and all(cached.values())
        assert await carries_on(on_old, on_new.stub) == old
        assert await carries_on(on_new, on_old.stub) == new

        stored = await on_new.stored()
        error = await refusal(replace(on_new, stub=left_out.stub).say("Anyone there?"))
        assert error.reason == ERROR_REASON_UNKNOWN_FINGERPRINT and error.retryable
        assert await on_new.stored() == stored
        assert await carries_on(on_new, on_new.stub) == new
        assert await carries_on(on_old, on_old.stub) == old
