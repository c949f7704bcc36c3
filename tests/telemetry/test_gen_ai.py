"""Spans follow OpenTelemetry's conventions for generative AI."""

from contextlib import AsyncExitStack

from tests.harness.replies import DONE, details
from workbench.simulator import HttpError


async def test_turns_model_calls_and_tools_carry_the_gen_ai_attributes(
    shop, simulator, finished_spans
):
    simulator.script(HttpError(529), details(), DONE)
    async with AsyncExitStack() as replica:
        shop.channels["shopping"] = await shop.start_replica(stack=replica)
        await (await shop.session()).say("Hello")

    def named(name):
        return [dict(span.attributes) for span in finished_spans() if span.name == name]

    failed, _, last = named("model_call")
    [turn], [tool], call = named("turn"), named("tool get_product_details"), simulator.calls[-1]
    asked = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "anthropic",
        "gen_ai.request.model": call.request["model"],
    }
    refused = {
        "error.type": "model_unavailable",
        "http.response.status_code": 529,
        "stillcart.error_class": "overloaded",
        "stillcart.api_request_id": simulator.calls[0].request_id,
    }
    answered = {
        "gen_ai.response.id": call.message_id,
        "gen_ai.response.model": call.request["model"],
        "gen_ai.response.finish_reasons": ("end_turn",),
        "gen_ai.usage.input_tokens": call.usage.prompt_tokens,
        "gen_ai.usage.output_tokens": call.usage.output_tokens,
        "gen_ai.usage.cache_read.input_tokens": call.usage.cache_read_input_tokens,
        "gen_ai.usage.cache_write.input_tokens": call.usage.cache_creation_input_tokens,
        "stillcart.tokens.input": call.usage.input_tokens,
        "stillcart.purpose": "turn",
    }
    assert failed.items() >= (asked | refused).items()
    assert last.items() >= (asked | answered).items()
    assert turn["gen_ai.operation.name"] == "invoke_agent"
    assert turn["gen_ai.agent.name"] == "shopping"
    assert tool["gen_ai.operation.name"] == "execute_tool"
    assert tool["gen_ai.tool.name"] == "get_product_details"
