import json

import pytest

from assembly_service.assembling.compaction import compact
from assembly_service.assembling.request import assemble
from assembly_service.server import running
from service_kit.config import Config
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly_client import AsyncAssemblyClient
from stillcart.errors import StillcartError
from tests.assembly.histories import (
    MARKER,
    assistant,
    call,
    context,
    edited,
    message,
    request,
    result,
    served,
    user,
)
from workbench.simulator import Engine, Reply, check_request, text

TERMS = {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": "1."}}
MARKED, ODD = TERMS | MARKER, {"type": "new_kind"}


def markers(*messages, settings=None, **fields):
    response = assemble(served(**settings or {}), request(*messages, **fields))
    check_request(response.body)
    assert response.body.count(b'"ephemeral"') == len(response.markers)
    return {pb.MarkerKind.Name(each.kind)[12:]: each.path for each in response.markers}


@pytest.mark.parametrize(("mark", "count"), [({}, 1), (MARKER, 0)])
async def test_the_second_and_third_user_read_the_document_that_the_first_cached(mark, count):
    contract = {**TERMS, "source": TERMS["source"] | {"data": "Clause. " * 25_000}, **mark}
    engine, usages = Engine(), []
    async with (
        running(Config(), listen="127.0.0.1:0") as address,
        AsyncAssemblyClient(address) as client,
    ):
        for question in ("Who pays?", "When?", "How much?"):
            asked = [user(contract, question)]
            response = await client.assemble("shopping", asked, shared_blocks=count)
            assert not response.warnings
            usages.append(engine.send(response.body, Reply(text("See clause 1."))).usage)
    written = usages[0].cache_creation_input_tokens
    assert written > 50_000
    assert [each.cache_read_input_tokens for each in usages] == [0, written, written]


@pytest.mark.parametrize(
    ("messages", "count", "expected"),
    [
        ([user(TERMS), user(TERMS, "Who?")], 2, "messages[0].content[1]"),
        ([user(TERMS, ODD, "Who?")], 2, "messages[0].content[0]"),
        ([user("", TERMS, " ", "Who?")], 3, "messages[0].content[0]"),
        ([user(ODD, "Who?")], 1, None),
        ([user("1+1"), assistant("2"), user("2+2")], 2, "messages[1].content[0]"),
        ([user(MARKED, TERMS, "Who?")], 2, "messages[0].content[1]"),
        ([user(MARKED), user("Who?")], 0, "messages[0].content[0]"),
        ([user(TERMS, MARKED), assistant("Read."), user("Who?")], 0, None),
        ([user(MARKED, ODD), assistant("Read."), user("Who?")], 0, None),
    ],
)
def test_the_marker_is_on_the_last_shared_block_that_may_carry_it(messages, count, expected):
    assert markers(*messages, shared_blocks=count).get("SHARED") == expected


def test_a_marker_that_is_dropped_points_to_shared_blocks():
    (warning,) = assemble(served(), request(user(MARKED))).warnings
    assert "shared_blocks" in warning.message


def test_the_tools_marker_gives_way_only_when_all_five_apply():
    def kinds(width):
        history = (user(TERMS, "Who?"), assistant(*["So."] * width), user("And?"))
        return list(markers(*history, shared_blocks=1))

    assert kinds(1) == ["TOOLS", "SYSTEM", "SHARED", "ROLLING"]
    assert kinds(20) == ["SYSTEM", "SHARED", "BRIDGE", "ROLLING"]


@pytest.mark.parametrize(("layout", "hours"), [("append_only", 3), ("context_block", 2)])
@pytest.mark.parametrize("count", [1, 21, 22])
def test_no_short_lived_marker_comes_before_a_long_lived_one(layout, hours, count):
    history = (user("Hi"), assistant(*["So."] * 20), user("And?"))
    asked = request(*history, shared_blocks=count, context=context(cart={}))
    body = assemble(served(layout=layout, static_ttl="1h"), asked).body
    check_request(body)
    assert body.count(b'"ttl":"1h"') == hours


def test_a_request_for_no_tokens_warms_the_shared_blocks():
    assert "SHARED" in markers(user(TERMS, "?"), shared_blocks=1, round={"max_tokens": 0})


@pytest.mark.parametrize(("count", "cause"), [(-1, "0 or more"), (3, "has only 2")])
def test_a_count_outside_the_history_is_refused(count, cause):
    with pytest.raises(StillcartError, match=f"shared_blocks is {count}, .*{cause}"):
        markers(user(TERMS, "Who?"), shared_blocks=count)


def test_a_full_window_costs_no_shared_block_or_system_message_and_leaves_no_stray_result():
    rule, long = message("system", "Be brief."), assistant("So. " * 999)
    history = [
        *(user(TERMS, "Who?"), assistant(call("t1")), user(result("t1"), "When?"), rule),
        *(assistant(call("t2")), user(result("t2") | {"status": "running"}), long),
        *(user("Why?"), assistant("Wait."), user(result("t2"), "Well?")),
    ]
    response = compact(
        served(), pb.CompactRequest(messages=history, window_full=True, shared_blocks=1)
    )
    after = edited(history, response.edit)

    assert (response.turns_dropped, after[0], after[3]) == (1, history[0], rule)
    body = assemble(served(), request(*after, shared_blocks=1)).body
    check_request(body)
    assert len(json.dumps(json.loads(body)["messages"])) < len(long)
