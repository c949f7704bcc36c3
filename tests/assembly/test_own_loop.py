import asyncio
import json
import re
from collections import defaultdict
from pathlib import Path

import grpc

from assembly_service.server import running
from service_kit.config import load_config
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1.assembly_pb2_grpc import AssemblyServiceStub
from tests.assembly.histories import context, user
from workbench.simulator import Engine, Reply, text, tool_use


async def test_the_manuals_loop_runs_a_turn_and_reads_from_the_cache(tmp_path):
    page = (Path(__file__).parents[2] / "docs/own-loop.md").read_text(encoding="utf-8")
    examples = defaultdict(str)
    for language, example in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        examples[language] += example
    (tmp_path / "stillcart.toml").write_text(examples["toml"])
    (tmp_path / "support-tools.yaml").write_text(examples["yaml"])
    (tmp_path / "support.md").write_text("You answer tickets. " * 200)
    names = {**vars(pb), "json": json}
    exec(examples["python"], names)

    engine, usages, messages = Engine(), [], [user("Close it")]
    calls = Reply(tool_use("close_ticket", {}), tool_use("get_session_context", {}))
    replies = iter([calls, Reply(text("Closed."))])

    def post(body, headers):
        answer = engine.send(body, next(replies), headers=headers)
        usages.append(answer.usage)
        counters = {
            name: getattr(answer.usage, name)
            for name in ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
        }
        return {"content": answer.content, "stop_reason": answer.stop_reason, "usage": counters}

    async with running(load_config(tmp_path / "stillcart.toml"), listen="127.0.0.1:0") as address:
        with grpc.insecure_channel(address) as channel:
            arguments = (messages, context(ticket=7), post, lambda name, input: {"closed": True})
            await asyncio.to_thread(names["run_turn"], AssemblyServiceStub(channel), "", *arguments)
    assert usages[1].cache_read_input_tokens == usages[0].cache_creation_input_tokens > 0
    assert b"Closed." in messages[-1]
