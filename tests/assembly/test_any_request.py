import json

import pytest

from assembly_service.assembling.request import assemble
from assembly_service.bundles.models import find_model, takes_prefill, takes_system_messages
from assembly_service.bundles.served import ServedBundles
from assembly_service.compiling.compiler import compile_bundle
from assembly_service.compiling.source_files import read_roles
from assembly_service.description import in_full
from service_kit.config import load_config
from service_kit.errors import StartupError
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1.deployment_pb2 import WARNING_KIND_ROUND_COSTS_CACHE
from stillcart.errors import StillcartError
from tests.assembly.histories import context, user

WIKI = 'request.mcp_servers = [{type = "url", name = "wiki", url = "https://wiki.example"}]'
TEXT = {"type": "string"}


@pytest.fixture
def role(tmp_path):
    def declare(keys="", tools=(), model="claude-sonnet-4-6"):
        (tmp_path / "tools.json").write_text(json.dumps(tools))
        (tmp_path / "it.toml").write_text(
            f'[roles.it]\nmodel = "{model}"\ntools = "tools.json"\n{keys}'
        )
        config = load_config(tmp_path / "it.toml")
        (source,) = (each for each in read_roles(config) if each.name == "it")
        bundle = compile_bundle(source, config.models)
        return ServedBundles([bundle], [], config.role_settings()).find("it", "")

    return declare


def send(served, fields=None, context=None, **round):
    if fields is not None:
        round["fields_json"] = json.dumps(fields).encode()
    request = pb.AssembleRequest(messages=[user("Hi")], round=round, context=context)
    response = assemble(served, request)
    return json.loads(response.body), response


def tool(name="answer", strict=True, **schema):
    return {"name": name, "strict": strict, "input_schema": {"type": "object", **schema}}


def test_what_a_role_pins_is_sent_and_wins_over_its_effort(role):
    served = role(
        'betas = ["b-2", "a-1", "b-2"]\napi_version = "2023-06-01"\n[roles.it.request]\n'
        'thinking = {type = "disabled"}\noutput_config.format = {z = 1, a = 2}\n'
        "temperature = 0.5\nunheard_of = [true]"
    )
    body, response = send(served)
    assert body["thinking"] == {"type": "disabled"}
    assert json.dumps(body["output_config"]) == '{"effort": "low", "format": {"z": 1, "a": 2}}'
    assert (body["temperature"], body["unheard_of"]) == (0.5, [True])
    assert [(each.name, each.value) for each in response.headers] == [
        ("anthropic-version", "2023-06-01"),
        ("anthropic-beta", "a-1,b-2"),
    ]
    assert "system" not in body and not response.warnings
    assert json.loads(in_full(served).request_json)["unheard_of"] == [True]
    assert in_full(role('request.output_config.effort = "max"')).effort == "max"


def test_a_request_file_gives_the_same_bundle_as_a_table_and_can_hold_null(role, tmp_path):
    (tmp_path / "request.json").write_text('{"b": 1, "a": 2}')
    assert role('request = "request.json"').bundle == role("request = {a = 2, b = 1}").bundle
    (tmp_path / "request.json").write_text('{"a": null}')
    assert send(role('request = "request.json"'))[0]["a"] is None


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('request.system = "Hi"', "role's `text`"),
        ("request.stream = true", "RoundSettings.stream"),
        ("request.cache_control = {}", "static_ttl"),
        ("request.top_k = 3", 'api_version = "2023-06-01"'),
        ("request.when = 2026-01-01", "a table of JSON values"),
        ('request = "tools.json"', "must hold a JSON object"),
        ('request.tool_choice = "any"', "a table with a type"),
        ('request.tool_choice.type = "any"', "forces a tool"),
        ('request.mcp_servers = [{authorization_token = "hunter2"}]', "mcp_tokens"),
        ('betas = ["a\\r\\nx-api-key: b"]', "betas"),
        ('system_blocks = [" "]', "system_blocks"),
    ],
)
def test_a_role_that_pins_what_cannot_be_sent_does_not_load(role, keys, cause):
    with pytest.raises(StartupError, match=cause) as caught:
        role(keys, model="claude-sonnet-5-5")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("texts", [[], [" One\n", "Two"]])
def test_only_the_last_static_system_block_is_marked(role, texts):
    served = role(f'layout = "context_block"\nsystem_blocks = {json.dumps(texts)}')
    *static, dynamic = send(served, context=context(ticket=7))[0]["system"]
    assert [block["text"] for block in static] == texts
    assert ["cache_control" in block for block in static] == [text == "Two" for text in texts]
    assert "cache_control" not in dynamic


def test_a_rounds_own_fields_are_sent_without_a_warning(role):
    fields = {"stop_sequences": ["é"], "container": "c_1", "metadata": {"user_id": None}, "new": 1}
    body, response = send(role(), fields)
    assert fields.items() <= body.items() and not response.warnings


@pytest.mark.parametrize(
    ("round", "name", "sent"),
    [
        ({"tool_choice": pb.TOOL_CHOICE_ANY}, "tool_choice", {"type": "any"}),
        (
            {"disable_parallel_tool_use": True},
            "tool_choice",
            {"type": "auto", "disable_parallel_tool_use": True},
        ),
        ({"fields": {"speed": "fast"}}, "speed", "fast"),
        ({"fields": {"output_config": {"effort": "max"}}}, "output_config", {"effort": "max"}),
    ],
)
def test_a_round_that_costs_cache_is_warned_unless_the_role_pins_the_same(
    role, tmp_path, round, name, sent
):
    body, response = send(role(), **round)
    (warning,) = response.warnings
    assert body[name] == sent
    assert warning.kind == WARNING_KIND_ROUND_COSTS_CACHE and name in warning.message
    (tmp_path / "request.json").write_text(json.dumps({name: sent}))
    pinning = role('request = "request.json"')
    assert send(pinning)[0] == body and not send(pinning, **round)[1].warnings


@pytest.mark.parametrize(
    ("round", "cause"),
    [
        ({"fields": []}, "must be a JSON object"),
        ({"fields": {"tools": []}}, "`tools` file"),
        ({"fields": {"tool_choice": {}}}, "round.tool_choice"),
        ({"fields": {"temperature": 0}}, "api_version"),
        ({"mcp_tokens": {"wiki": "hunter2"}}, "no MCP server named 'wiki'"),
        ({"tool_choice": pb.TOOL_CHOICE_ANY, "max_tokens": 0}, "force a tool"),
        ({"fields": {"output_config": {"format": {}}}, "max_tokens": 0}, "structured output"),
    ],
)
def test_a_round_that_cannot_be_sent_is_refused(role, round, cause):
    with pytest.raises(StillcartError, match=cause):
        send(role(), **round)


def test_a_round_passes_an_mcp_token_that_no_bundle_or_later_round_holds(role):
    toolset = {"type": "mcp_toolset", "mcp_server_name": "wiki"}
    served = role(WIKI, [toolset, toolset | {"mcp_server_name": "other"}])
    body, response = send(served, mcp_tokens={"wiki": "hunter2"})
    assert body["mcp_servers"][0]["authorization_token"] == "hunter2" and not response.warnings
    assert body["tools"][1] == toolset
    later, response = send(served, tool_choice=pb.TOOL_CHOICE_TOOL, forced_tool="ask_wiki")
    assert later["tool_choice"]["name"] == "ask_wiki" and b"hunter2" not in response.body


@pytest.mark.parametrize(
    ("keys", "order"),
    [("", ["answer", "reasoning"]), ('schema_order = "written"', ["reasoning", "answer"])],
)
def test_a_role_can_keep_the_order_in_which_properties_are_written(role, keys, order):
    written = tool(properties={"reasoning": TEXT, "answer": TEXT}, required=["reasoning", "answer"])
    schema = send(role(keys, [written]))[0]["tools"][-1]["input_schema"]
    assert list(schema["properties"]) == schema["required"] == order


def strict_tools(count):
    return [tool(f"t{n}") for n in range(count)]


def optional_parameters(count):
    nested = {"type": "object", "properties": {f"p{n}": TEXT for n in range(count - 1)}}
    first = tool(
        properties={"a": {"$ref": "#/$defs/A"}}, required=["a"], **{"$defs": {"A": nested}}
    )
    return [first, tool("second", properties={"b": TEXT})]


def union_parameters(count):
    forms = ({"type": ["string", "null"]}, {"anyOf": [TEXT, {"type": "null"}]})
    properties = {f"p{n}": forms[n % 2] for n in range(count)}
    return [tool(properties=properties, required=list(properties))]


@pytest.mark.parametrize(
    ("tools", "limit"), [(strict_tools, 20), (optional_parameters, 24), (union_parameters, 16)]
)
def test_strict_tools_load_up_to_the_apis_limits(role, tools, limit):
    role(tools=tools(limit))
    with pytest.raises(StartupError, match=f"there are {limit + 1} .* at most {limit}"):
        role(tools=tools(limit + 1))


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (True, "no schema but true or false"),
        ({"items": {"$ref": "#"}}, "circular"),
        ({"$ref": "#/$defs/Missing"}, "outside its schema"),
        ({"$ref": "#/type"}, "no schema"),
    ],
)
def test_a_schema_that_only_strict_tools_cannot_have_loads_without_strict(role, value, cause):
    role(tools=[tool(strict=False, properties={"value": value})])
    with pytest.raises(StartupError, match=cause):
        role(tools=[tool(properties={"value": value})])


def test_a_tools_name_may_be_as_long_as_the_api_allows(role):
    assert role(tools=[tool("t" * 128)]).bundle.tool("t" * 128)
    with pytest.raises(StartupError, match="1,128"):
        role(tools=[tool("t" * 129)])


def test_a_pattern_need_not_be_one_that_python_reads(role):
    letters = tool(strict=False, properties={"name": {"pattern": r"^\p{L}+$"}})
    assert send(role(tools=[letters]))[0]["tools"][-1]["input_schema"] == letters["input_schema"]


@pytest.mark.parametrize(
    ("name", "minimum"),
    [
        ("claude-sonnet-4-5", 1024),
        ("claude-sonnet-4-5-20250929", 1024),
        ("claude-sonnet-4-0", 1024),
        ("us.anthropic.claude-opus-4-20250514-v1:0", 1024),
        ("claude-3-5-haiku-latest", 2048),
        ("anthropic/claude-haiku-4.5", 4096),
        ("claude-2.1", None),
    ],
)
def test_an_older_model_is_known_and_is_sent_no_adaptive_thinking(role, name, minimum):
    model = find_model(name, {})
    assert model.known and model.prices and model.min_cacheable_tokens == minimum
    assert takes_prefill(name) and not takes_system_messages(name)
    assert not {"thinking", "output_config"} & send(role(model=name))[0].keys()
