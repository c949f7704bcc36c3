"""Rebuilds recorded requests from a declared role and Assemble, and compares the two.

Markers, the order of keys and the context tool are left out of the comparison. Beyond those, only
these spellings, which mean the same to the API, count as equal:

- A string as `system` or as a message's `content`, and a list of that one text block.
- Neighbouring messages of one role, and one message with all their blocks.
- `stream: false`, `tool_choice: {"type": "auto"}` or `tools: []`, and no such field.
"""

import json
from itertools import groupby

import pytest

from assembly_service.assembling.request import assemble
from assembly_service.bundles.served import ServedBundles
from assembly_service.compiling.compiler import compile_bundle
from assembly_service.compiling.source_files import read_roles
from service_kit.config import load_config
from service_kit.errors import StartupError
from service_kit.tool_names import CONTEXT_TOOL
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.errors import StillcartError

RECORDED_VERSION = "2023-06-01"
ASSEMBLED = {"model", "max_tokens", "system", "tools", "messages", "stream", "cache_control"}
PER_ROUND = {"stop_sequences", "container", "metadata"}
DEFAULTS = {"stream": False, "tool_choice": {"type": "auto"}, "tools": []}


@pytest.fixture(scope="module")
def calls(recordings):
    lines = (recordings / "requests.jsonl").read_bytes().splitlines()
    return [
        call | {"source": f"{recording['source']}, call {number}"}
        for recording in map(json.loads, lines)
        for number, call in enumerate(recording["calls"], 1)
    ]


def blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def unmarked(items):
    """Only where a marker can stand. A `cache_control` in a schema or an input is data."""
    items = [{key: item[key] for key in item if key != "cache_control"} for item in items]
    for item in items:
        if item.get("type") == "tool_result" and isinstance(item.get("content"), list):
            item["content"] = unmarked(item["content"])
    return items


def declare(call, folder):
    """The role that the call's author would write, loaded as the service loads it."""
    request = json.loads(json.dumps(call["request"]))
    for server in request.get("mcp_servers") or ():
        server.pop("authorization_token", None)
    pinned = {key: request[key] for key in request.keys() - ASSEMBLED - PER_ROUND - {"tool_choice"}}
    (folder / "request.json").write_text(json.dumps(pinned))
    (folder / "tools.json").write_text(json.dumps(unmarked(request.get("tools") or ())))
    keys = {
        "model": request["model"],
        "thinking_effort": "unset",
        "system_blocks": [block["text"] for block in blocks(request.get("system"))],
        "tools": "tools.json",
        "schema_order": "written",
        "request": "request.json",
        "betas": call["betas"],
        "api_version": RECORDED_VERSION,
    }
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items()]
    (folder / "stillcart.toml").write_text("\n".join(["[roles.it]", *lines]), "utf-8")
    config = load_config(folder / "stillcart.toml")
    (source,) = (each for each in read_roles(config) if each.name == "it")
    bundle = compile_bundle(source, config.models)
    return ServedBundles([bundle], [], config.role_settings()).find("it", "")


def rebuild(call, folder):
    request = call["request"]
    choice = request.get("tool_choice") or DEFAULTS["tool_choice"]
    round = pb.RoundSettings(
        max_tokens=request["max_tokens"],
        stream=request.get("stream"),
        tool_choice=f"TOOL_CHOICE_{choice['type'].upper()}",
        forced_tool=choice.get("name"),
        disable_parallel_tool_use=choice.get("disable_parallel_tool_use"),
        fields_json=json.dumps({key: request[key] for key in PER_ROUND & request.keys()}).encode(),
        mcp_tokens={
            server["name"]: server["authorization_token"]
            for server in request.get("mcp_servers") or ()
            if server.get("authorization_token")
        },
    )
    messages = [json.dumps(message).encode() for message in request["messages"]]
    return assemble(declare(call, folder), pb.AssembleRequest(messages=messages, round=round))


def comparable(request):
    """Each field as text, so that 1, 1.0 and true stay apart."""
    (fields,) = unmarked([request])
    fields["system"] = unmarked(blocks(request.get("system")))
    tools = unmarked(request.get("tools") or ())
    fields["tools"] = [tool for tool in tools if tool.get("name") != CONTEXT_TOOL]
    fields["messages"] = [
        rest | {"content": unmarked(block for each in run for block in blocks(each["content"]))}
        for rest, run in groupby(request["messages"], lambda each: each | {"content": None})
    ]
    return {
        key: json.dumps(value, sort_keys=True)
        for key, value in fields.items()
        if (key, value) not in DEFAULTS.items()
    }


def why_not_rebuilt(call, folder):
    try:
        response = rebuild(call, folder)
    except (StartupError, StillcartError) as error:
        return f"refused: {error}"
    headers = {header.name: header.value for header in response.headers}
    assert headers["anthropic-version"] == RECORDED_VERSION
    assert headers.get("anthropic-beta", "") == ",".join(sorted(set(call["betas"])))
    ours, theirs = comparable(json.loads(response.body)), comparable(call["request"])
    differing = sorted({key for key, _ in ours.items() ^ theirs.items()})
    return f"differs in {', '.join(differing)}" if differing else None


def test_98_percent_of_accepted_requests_are_rebuilt_and_no_role_is_refused(
    calls, tmp_path, capsys
):
    accepted = [call for call in calls if call["status"] == 200]
    reasons = {call["source"]: why_not_rebuilt(call, tmp_path) for call in accepted}
    rest = [f"{source}: {reason}" for source, reason in reasons.items() if reason]
    with capsys.disabled():
        print(f"\nRebuilt {len(accepted) - len(rest)} of {len(accepted)}.", *rest, sep="\n")
    assert accepted and len(rest) <= 0.02 * len(accepted)
    assert not [line for line in rest if str(tmp_path) in line]


def test_tools_that_the_api_refused_by_a_rule_do_not_load(calls, tmp_path):
    refused = [call for call in calls if call["status"] == 400 and call["request"].get("tools")]
    by_rule = [call for call in refused if "too complex" not in call["error"]]
    assert by_rule
    for call in by_rule:
        with pytest.raises(StartupError, match=r"tools\.json"):
            declare(call, tmp_path)
