"""What holds for every role, because there is one loop and one executor."""

import json

import pytest

from tests.harness.replies import DONE, LAMP, answer, calls
from tests.harness.shop import unfenced
from workbench.simulator import Reply, thinking, tool_use

ROLES = {
    "shopping": ("storefront_data", "search_products", "product_id", "products"),
    "merchant": ("merchant_data", "search_listings", "listing_id", "listings"),
}
SWITCHES = {
    "shopping": {
        "enable_cart": "get_cart",
        "enable_orders": "get_orders",
        "enable_policies": "search_policies",
        "enable_fulfillment": "get_fulfillment_options",
    },
    "merchant": {
        "enable_listing_edits": "stage_listing_update",
        "enable_inventory": "get_inventory_alerts",
        "enable_pricing": "get_pricing_context",
        "enable_campaigns": "get_campaign_performance",
    },
}

pytestmark = pytest.mark.parametrize("role", ROLES)


def marked(blocks):
    return [index - len(blocks) for index, block in enumerate(blocks) if "cache_control" in block]


@pytest.mark.parametrize("layout", ["append_only", "context_block"])
async def test_the_same_blocks_the_same_markers_and_a_clean_history(
    open_shop, simulator, role, layout
):
    fence, search, *_ = ROLES[role]
    session = await (await open_shop(**{role: {"layout": layout}})).session(role=role)
    simulator.script(
        Reply(thinking("Hm."), tool_use(search, {"query": "headlamp"})),
        Reply(answer("Here.", "More")),
        DONE,
    )
    first, second = await session.say("Headlamps"), await session.say("Thanks")

    assert (first.complete.rounds, second.text) == (2, "Done.")
    opening = ["tool_use", "tool_result"] if layout == "append_only" else []
    assert [block["type"] for block in await session.blocks()] == [
        *["text", *opening, "thinking", "tool_use", "tool_result"],
        *["tool_use", "tool_result", "text", "text"],
    ]
    assert (await session.results(search))[0].startswith(f"<{fence}>")
    assert not any(b"cache_control" in message for message in await session.stored())
    for number, call in enumerate(simulator.calls):
        request = call.request
        blocks = [block for message in request["messages"] for block in message["content"]]
        assert marked(request["tools"]) == [-1]
        assert marked(request["system"]) == ([-1] if opening else [-2])
        assert marked(blocks) == ([-1] if opening or number else [])
        assert request["tools"] == simulator.calls[0].request["tools"]


async def test_a_system_that_is_off_is_not_listed_and_cannot_be_called(open_shop, simulator, role):
    switches = SWITCHES[role]
    session = await (await open_shop(**{role: dict.fromkeys(switches, False)})).session(role=role)
    simulator.script(Reply(*(tool_use(tool, {}) for tool in switches.values())), DONE)
    await session.say("Hello")

    listed = {tool["name"] for tool in simulator.calls[0].request["tools"]}
    assert not listed & {*switches.values(), "apply_change", "checkout"}
    for tool in switches.values():
        assert "not available" in (await session.results(tool))[0]


async def test_an_extension_has_its_ids_checked_and_filled_in(open_shop, simulator, role):
    _, search, id_field, card_field = ROLES[role]
    extension = {
        "name": "present_kit",
        "description": "Show a kit.",
        "component": "kit",
        "schema": {"type": "object", "properties": {"parts": {"type": "array"}}},
    }
    session = await (await open_shop(**{role: {"extensions": [extension]}})).session(role=role)
    parts = [{id_field: LAMP, "why": "Bright\u202e"}, {id_field: "FW-1501"}]
    kit = calls("present_kit", parts=parts, **{f"spare_{id_field}s": ["FW-1502", LAMP]})
    again = calls("present_kit", parts=parts[1:])
    simulator.script(calls(search, query="Beacon headlamp"), kit, again, DONE)
    turn = await session.say("A kit")

    (ui,) = turn.of("ui")
    assert ui.component == "kit"
    assert json.loads(ui.extension.data_json) == {
        "parts": [{id_field: LAMP, "why": "Bright"}],
        f"spare_{id_field}s": [LAMP],
    }
    assert [record.price.minor_units for record in getattr(ui.extension, card_field)] == [4495]
    assert unfenced((await session.results("present_kit"))[0])["left_off"] == ["FW-1501", "FW-1502"]
    assert turn.of("tool_result")[-1].gate == "provenance"


async def test_a_fact_is_told_in_the_persons_next_session(shop, simulator, role):
    simulator.script(calls("save_memory", key="units", value="Prefers metric"), DONE, DONE)
    await (await shop.session(role=role)).say("I think in metric")
    later = await shop.session(role=role)
    await later.say("Hello")

    (told,) = await later.results("get_session_context")
    fact = {"category": "preference", "key": "units", "value": "Prefers metric"}
    assert unfenced(told)["memory"] == {"facts": [fact]}
