import dataclasses
import json

import pytest
from msgspec.structs import replace

from assembly_service.assembling.request import assemble
from assembly_service.bundles.format import Tool
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1 import deployment_pb2
from tests.assembly.histories import (
    FOUND,
    MARKER,
    SEARCH,
    THINKING,
    Conversation,
    assistant,
    call,
    context,
    request,
    result,
    served,
    user,
)
from workbench.simulator import (
    CacheRules,
    Engine,
    Reply,
    check_request,
    prompt_blocks,
    text,
    tool_use,
)

CHAT = (user("Hi"), assistant("Hello"), user("Boots?"))
ROLLING, BRIDGE = pb.MARKER_KIND_ROLLING, pb.MARKER_KIND_BRIDGE


def in_messages(response):
    """The markers after the static two, once the body is seen to have just those listed."""
    check_request(response.body)
    for marker in response.markers:
        block = json.loads(response.body)
        for step in marker.path.replace("]", "").replace("[", ".").split("."):
            block = block[int(step) if step.isdigit() else step]
        assert block["cache_control"]["type"] == "ephemeral"
    assert response.body.count(b'"ephemeral"') == len(response.markers)
    return [(marker.kind, marker.path) for marker in response.markers[2:]]


async def test_the_last_tool_the_static_text_and_the_newest_block_are_marked(serve):
    response = await (await serve()).Assemble(request(*CHAT))
    body = json.loads(response.body)
    assert list(body)[-3:] == ["tools", "system", "messages"]
    static = [marker.path for marker in response.markers[:2]]
    assert static == [f"tools[{len(body['tools']) - 1}]", "system[0]"]
    assert in_messages(response) == [(ROLLING, "messages[2].content[0]")]


async def test_a_bare_first_call_is_counted_after_merging_and_gets_no_rolling_marker(serve):
    stub = await serve()
    assert in_messages(await stub.Assemble(request(user("Hi"), user("Boots?")))) == []
    with_context = await stub.Assemble(request(user("Hi"), context=context(cart={})))
    assert in_messages(with_context) == [(ROLLING, "messages[2].content[0]")]


@pytest.mark.parametrize(
    ("settings", "round", "expected"),
    [
        ({}, {"tool_choice": "TOOL_CHOICE_NONE"}, [(BRIDGE, "messages[0].content[0]")]),
        ({"layout": "context_block"}, {"tool_choice": "TOOL_CHOICE_NONE"}, []),
        ({"rolling_conversation_cache": False}, {"tool_choice": "TOOL_CHOICE_NONE"}, []),
        ({"rolling_conversation_cache": False}, {}, []),
        ({"model": "claude-sonnet-5"}, {"tool_choice": "TOOL_CHOICE_TOOL"}, []),
        ({}, {"max_tokens": 0}, []),
    ],
)
async def test_the_rolling_marker_is_skipped_where_it_would_not_pay(
    serve, settings, round, expected
):
    stub = await serve(**settings)
    response = await stub.Assemble(request(*CHAT, round={"forced_tool": "get_cart", **round}))
    assert in_messages(response) == expected


@pytest.mark.parametrize(("distance", "bridged"), [(19, False), (20, True), (41, True)])
async def test_the_fourth_marker_keeps_the_cache_beyond_the_lookback(serve, distance, bridged):
    chat = Conversation(await serve())
    chat.engine = Engine(CacheRules(lookback_counts_every_block=True))
    calls = [tool_use("get_orders", {})] * 9
    wide = Reply(*[text("Looking.")] * (distance - 18), *calls)
    await chat.turn("Hi", wide, Reply(text("Done")), context=context(cart={}))
    assert ((BRIDGE, "messages[2].content[0]") in in_messages(chat.responses[1])) == bridged
    assert chat.usages[1].cache_read_input_tokens == chat.usages[0].cache_creation_input_tokens


async def test_the_fourth_marker_passes_over_calls_that_the_service_wrote(serve):
    history = (*CHAT, assistant("These."), user("More"))
    response = await (await serve()).Assemble(
        request(*history, context=context(cart={}), round={"tool_choice": "TOOL_CHOICE_NONE"})
    )
    assert in_messages(response) == [(BRIDGE, "messages[2].content[0]")]


async def test_stored_markers_are_dropped_and_an_argument_of_that_name_is_kept(serve):
    marked = {"type": "text", "text": "a", **MARKER}
    response = await (await serve()).Assemble(
        request(
            user(marked),
            assistant({**call("t1", cache_control="mine"), **MARKER}),
            user({**result("t1"), "content": [marked], **MARKER}, marked),
        )
    )
    assert in_messages(response) == [(ROLLING, "messages[2].content[1]")]
    assert b'"input":{"cache_control": "mine"}' in response.body
    assert [each.kind for each in response.warnings] == [deployment_pb2.WARNING_KIND_STORED_MARKER]


@pytest.mark.parametrize("last", ["", " \n", THINKING, {"type": "new_kind", "text": 5}])
async def test_the_marker_moves_back_from_a_block_that_cannot_carry_it(serve, last):
    response = await (await serve()).Assemble(request(user("Hi"), assistant(SEARCH, FOUND, last)))
    assert in_messages(response) == [(ROLLING, "messages[1].content[1]")]
    assert (prompt_blocks(response.body)[-1].data == last) == isinstance(last, dict)


async def test_each_marker_has_the_lifetime_of_its_span(serve):
    response = await (await serve(static_ttl="1h")).Assemble(request(*CHAT))
    body = json.loads(response.body)
    assert body["tools"][-1]["cache_control"] == {"type": "ephemeral", "ttl": "1h"}
    assert body["system"][0]["cache_control"] == {"type": "ephemeral", "ttl": "1h"}
    assert body["messages"][2]["content"][0]["cache_control"] == {"type": "ephemeral"}


async def test_stored_blocks_go_out_byte_for_byte_on_every_replica(serve):
    arguments = b'{"z":1,"a":{"y":2,"b":3},"p":1.10,"n":123456789012345678901234567890}'
    block = b'{"input":%b,"type":"tool_use","name":"get_cart","id":"t1"}' % arguments
    asked = request(user("Hi"), b'{"role":"assistant","content":[%b]}' % block, user(result("t1")))
    one, other = await (await serve()).Assemble(asked), await (await serve()).Assemble(asked)
    assert one == other
    assert block in one.body


@pytest.mark.parametrize(
    ("platform", "previous", "expected"),
    [
        ("PLATFORM_UNSPECIFIED", "", {"previous_message_id": None}),
        ("PLATFORM_CLAUDE_API", "msg_1", {"previous_message_id": "msg_1"}),
        ("PLATFORM_CLAUDE_API", None, None),
        ("PLATFORM_BEDROCK", "msg_1", None),
    ],
)
async def test_diagnostics_are_asked_for_where_they_exist(serve, platform, previous, expected):
    round = {"platform": platform, "previous_message_id": previous}
    response = await (await serve()).Assemble(request(*CHAT, round=round))
    assert json.loads(response.body).get("diagnostics") == expected


@pytest.mark.parametrize(
    ("tools", "expected"),
    [
        ([{"defer_loading": False}, {"defer_loading": True}], ["tools[0]"]),
        ([{"name": "a"}, {"default_config": {"defer_loading": True}}], ["tools[0]"]),
        ([{"name": "a"}, {"configs": {"b": {"defer_loading": True}}}], ["tools[0]"]),
        ([{"defer_loading": True}], []),
        ([], []),
    ],
)
def test_no_deferred_tool_or_absent_system_text_is_marked(tools, expected):
    definitions = tuple(Tool("a", json.dumps(each)) for each in tools)
    bare = replace(served().bundle, tools=definitions, system_text="")
    response = assemble(dataclasses.replace(served(), bundle=bare), request(user("Hi")))
    assert [marker.path for marker in response.markers] == expected
    assert response.body.count(b"cache_control") == len(expected)
    assert json.loads(response.body).keys() & {"tools", "system"} == ({"tools"} if tools else set())
