import pytest

from tests.simulator.requests import TOOL, body, user
from workbench.simulator import Engine, Refusal, check_request

WORD = {"type": "string"}
NULLABLE = {"type": ["string", "null"]}


def record(required=True, **properties):
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | {"required": list(properties) if required else []}


def with_tools(*schemas, strict=True, **fields):
    tools = [
        {"name": f"tool{number}", "input_schema": schema, "strict": strict}
        for number, schema in enumerate(schemas)
    ]
    return body(user("Hi"), tools=tools, **fields)


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


@pytest.mark.parametrize(
    ("schema", "reason"),
    [(True, "expected shape"), ({}, "type: Field required"), (WORD, "should be 'object'")],
)
def test_every_tool_takes_an_object(schema, reason):
    with pytest.raises(Refusal, match=reason):
        check_request(body(user("Hi"), tools=[TOOL | {"input_schema": schema}]))


@pytest.mark.parametrize(
    ("schema", "reason"),
    [
        (record(a=True), "'properties' is not supported"),
        (record(a={"type": "array", "items": {"type": "integer", "minimum": 1}}), "minimum"),
        (record(a={"type": "array", "minItems": 2}), "minItems"),
        (record(a={"anyOf": [{"type": "object"}]}), "additionalProperties"),
        (record(a={"$ref": "#"}), "Circular"),
        (record(a=ref("A")) | {"$defs": {"A": record(b=ref("B")), "B": ref("A")}}, "Circular"),
        (record(a=ref("A")), "names no definition"),
        (record(a={"$ref": "https://example.com/a"}), "external"),
    ],
)
def test_what_no_grammar_can_hold_is_refused_only_where_it_is_strict(schema, reason):
    check_request(with_tools(schema, strict=False))
    output = {"format": {"type": "json_schema", "schema": schema}}
    for request in (with_tools(schema), with_tools(output_config=output)):
        with pytest.raises(Refusal, match=reason):
            check_request(request)


@pytest.mark.parametrize(
    ("schema", "most", "reason"),
    [
        (record(), 20, r"strict tools \(21\)"),
        (record(required=False, a=WORD, b=WORD), 12, r"optional parameters \(26\)"),
        (record(a=NULLABLE), 16, r"union types \(17"),
    ],
)
def test_strict_tools_share_their_limits(schema, most, reason):
    check_request(with_tools(*[schema] * most))
    with pytest.raises(Refusal, match=reason):
        check_request(with_tools(*[schema] * (most + 1)))


def test_a_property_may_be_named_as_a_keyword_and_a_definition_used_twice():
    schema = record(minimum=ref("a~1b"), maximum=ref("a~1b")) | {"$defs": {"a/b": WORD}}
    assert Engine().send(with_tools(schema)).stop_reason == "end_turn"
