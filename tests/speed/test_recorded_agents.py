"""Real frameworks with a clock in their system prompt, through `stillcart record` as a process."""

import json
import os
import signal
from datetime import UTC, datetime, timedelta
from itertools import count
from unittest import mock

import pytest

from tests.cli.commands import launched, run, stop, until_ready
from workbench.simulator import Reply, Simulator, text, tool_use

MODEL = "claude-sonnet-5"
QUESTIONS = ["Where is order 7?", "And when will it come?"]


def clocked_prompts():
    for minute in count():
        now = datetime(2026, 3, 14, 10, 58, 10, tzinfo=UTC) + timedelta(minutes=minute)
        yield f"It is {now.isoformat()}. " + "You answer questions about orders. " * 400


def find_order(number: int) -> str:
    """Says where an order is."""
    return "Shipped."


async def pydantic_ai_agent():
    from pydantic_ai import Agent
    from pydantic_ai.models.anthropic import AnthropicModelSettings

    prompts, history = clocked_prompts(), []
    agent = Agent(
        f"anthropic:{MODEL}",
        instructions=lambda: next(prompts),
        tools=[find_order],
        model_settings=AnthropicModelSettings(anthropic_cache=True, max_tokens=1000),
    )
    for question in QUESTIONS:
        result = await agent.run(question, message_history=history)
        history = result.all_messages()
    return result.output


async def langchain_agent():
    from langchain_anthropic import ChatAnthropic
    from langchain_core.messages import HumanMessage, SystemMessage
    from langchain_core.tools import tool

    prompts, history, finder = clocked_prompts(), [], tool(find_order)
    model = ChatAnthropic(model=MODEL, max_tokens=1000, streaming=True).bind_tools([finder])
    for question in QUESTIONS:
        more = [HumanMessage(question)]
        while more:
            history += more
            messages = [SystemMessage(next(prompts)), *history]
            reply = await model.ainvoke(messages, cache_control={"type": "ephemeral"})
            history.append(reply)
            more = [finder.invoke(call) for call in reply.tool_calls]
    return reply.text


@pytest.mark.parametrize("agent", [pydantic_ai_agent, langchain_agent])
async def test_a_planted_clock_is_named_and_priced(agent, tmp_path):
    log = tmp_path / "calls.jsonl"
    async with (
        Simulator() as api,
        launched("record", "--upstream", api.url, "--to", log, "--port", 0) as recorder,
    ):
        api.script(
            Reply(tool_use("find_order", {"number": 7})), Reply(text("Sent.")), Reply(text("Soon."))
        )
        url = (await until_ready(recorder)).split("ANTHROPIC_BASE_URL=")[1].strip()
        variables = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": api.api_key}
        with mock.patch.dict(os.environ, variables, clear=True):
            assert await agent() == "Soon."
        live = (await recorder.stdout.readuntil(b"Line 3")).decode()
        ended = await stop(recorder, signal.SIGINT)

    assert (ended.status, ended.err) == (0, "")
    assert "Line 2 against line 1: Clock." in live
    lines = [json.loads(line) for line in log.read_bytes().splitlines()]
    assert [line["request"] for line in lines] == [call.request for call in api.calls]
    assert api.api_key not in log.read_text()

    # The first two calls' prompts were written again at $2.50 a million, and not read at $0.20.
    lost = sum(call.usage.cache_creation_input_tokens for call in api.calls[:2])
    priced = f"2  clock ({lost:,} tokens, ${lost * 2.30 / 1_000_000:.4f})"
    assert priced in ended.out
    assert priced in (await run("explain", log)).out
