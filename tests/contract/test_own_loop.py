"""The Go example that runs its own loop, against the real assembly service and the simulator."""

import asyncio
import re
import subprocess
from pathlib import Path

import pytest

from assembly_service.server import running
from service_kit.config import load_config
from tests.harness.cache_guard import FRAMING
from workbench.simulator import Reply, text, thinking, tool_use

EXAMPLE = Path(__file__).parents[2] / "clients/go/examples/ownloop"

# Decoding and encoding these in Go would sort the keys, round the number and escape the "<".
ARGUMENTS = '{"order_id":"A-1001","note":"<für mich>","attempt":9007199254740993}'


@pytest.fixture(scope="module")
def ownloop(tmp_path_factory):
    program = tmp_path_factory.mktemp("go") / "ownloop"
    subprocess.run(["go", "build", "-o", program, "."], cwd=EXAMPLE, check=True)
    return program


@pytest.mark.timeout(600)  # Compiling gRPC into an empty build cache takes minutes.
async def test_the_go_loop_returns_signed_thinking_and_reads_the_first_turn_from_the_cache(
    ownloop, simulator
):
    simulator.script(
        Reply(
            thinking("I should look the parcel up."),
            tool_use("track_parcel", ARGUMENTS),
            tool_use("get_session_context", {}),
        ),
        Reply(thinking("It is on time."), text("It should come tomorrow.")),
        Reply(text("The carrier tries again.")),
    )
    async with running(load_config(EXAMPLE / "stillcart.toml"), listen="127.0.0.1:0") as address:
        flags = ["-assembly", address, "-base-url", simulator.url, "-api-key", simulator.api_key]
        ran = await asyncio.to_thread(
            subprocess.run, [ownloop, *flags], capture_output=True, encoding="utf-8", timeout=60
        )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert [(call.status, call.request["model"]) for call in simulator.calls] == [
        (200, "claude-sonnet-5-5")
    ] * 3

    lookup, answer, second_turn = simulator.calls
    signed = [lookup.content[0], answer.content[0]]
    assert all(block["signature"] for block in signed)
    assert blocks(answer, "thinking") == signed[:1]
    assert blocks(second_turn, "thinking") == signed
    assert ARGUMENTS.encode() in second_turn.body

    parcel, context = (str(result["content"]) for result in blocks(answer, "tool_result")[-2:])
    assert "<desk_data>" in parcel
    assert "Sorted in Zürich" in parcel
    assert "time" in context

    assert second_turn.usage.cache_read_input_tokens == answer.usage.prompt_tokens - FRAMING
    assert re.findall(r"cache_read=(\d+)", ran.stdout) == [
        str(call.usage.cache_read_input_tokens) for call in simulator.calls
    ]
    assert ran.stdout.endswith("The carrier tries again.\n")


def blocks(call, kind):
    sent = [block for message in call.request["messages"] for block in message["content"]]
    return [block for block in sent if block["type"] == kind]
