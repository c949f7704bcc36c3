import asyncio

import pytest

from tests.harness.replies import DONE, LAMP
from tests.harness.shop import read_until, session_that_saw
from workbench.simulator import (
    Pause,
    Reply,
    text,
    thinking,
    tool_use,
    web_search,
    web_search_result,
)

PAGES = [{"url": "https://trails.example/lamps", "title": "Lamps"}]


@pytest.fixture
async def shop(open_shop):
    return await open_shop(shopping={"enable_web_search": True})


def search_and_add():
    return Reply(
        thinking("First."),
        web_search("lamp tests"),
        thinking("Second."),
        tool_use("add_to_cart", {"product_id": LAMP}),
    )


async def test_a_paused_turn_is_sent_back_and_goes_on(shop, simulator):
    simulator.script(
        Reply(text("Searching."), web_search("lamp tests"), stop_reason="pause_turn"),
        Reply(web_search_result(PAGES), text("Found.")),
        DONE,
    )
    session = await shop.session()
    turn = await session.say("What do testers say?")

    assert simulator.calls[1].request["messages"][-1]["role"] == "assistant"
    assert (turn.complete.stop_reason, turn.complete.rounds) == ("end_turn", 2)
    (call,), (result,) = turn.of("tool_call"), turn.of("tool_result")
    assert (
        (call.tool, call.call_id) == (result.tool, result.call_id) == ("web_search", call.call_id)
    )
    assert (await session.say("Thanks")).text == "Done."


async def test_beside_an_unanswered_search_the_cart_result_goes_alone(shop, simulator):
    simulator.script(search_and_add(), Reply(web_search_result(PAGES), text("Added.")), DONE)
    session = await session_that_saw(shop, LAMP)
    await session.say("Check the reviews and add it")
    await session.say("Thanks")

    (block,) = simulator.calls[1].request["messages"][-1]["content"]
    assert block["type"] == "tool_result"
    assert simulator.calls[2].body.count(b'"signature"') == 2


async def test_a_turn_cut_off_before_the_search_is_answered_does_not_block_the_next(
    shop, simulator
):
    stalled = Reply(web_search_result(PAGES), text("Hm."), Pause(asyncio.Event()))
    simulator.script(search_and_add(), stalled, DONE)
    session = await session_that_saw(shop, LAMP)
    await read_until(session.stream("Check the reviews and add it"), "text_delta")
    await session.cancel()

    assert (await session.say("Never mind")).text == "Done."
    blocks = await session.blocks()
    assert "server_tool_use" not in {block["type"] for block in blocks}
    assert [block["thinking"] for block in blocks if "thinking" in block] == ["First."]
    assert await shop.quantities() == {LAMP: 1}


async def test_a_turn_does_not_close_on_cards_while_a_search_is_unanswered(shop, simulator):
    suggest = tool_use("present_suggestions", {"suggestions": ["More"]})
    simulator.script(Reply(web_search("x"), suggest), Reply(web_search_result(PAGES), text("Hi.")))

    assert (await (await shop.session()).say("Go")).complete.rounds == 2
