"""What the Messages API refuses in tools with `strict`, whose schemas it compiles to a grammar.

It also refuses some schemas within these limits as "too complex", by no rule that it states.
"""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

MAX_TOOLS = 20
MAX_OPTIONAL_PARAMETERS = 24
MAX_UNION_PARAMETERS = 16

_Schema = Mapping[str, Any]


class _SchemaError(Exception):
    pass


def strict_fault(definitions: Sequence[Mapping[str, Any]]) -> str | None:
    """A sentence on the first fault. Each schema is already known to be valid JSON Schema."""
    tools = [each for each in definitions if each.get("strict") is True and "input_schema" in each]
    optional = unions = loaded = 0
    for tool in tools:
        try:
            parameters = list(_parameters(tool["input_schema"]))
        except _SchemaError as error:
            return f"the strict tool {tool['name']} {error}, which the Messages API refuses"
        if not tool.get("defer_loading"):  # whether these count is not known
            loaded += 1
            optional += sum(not required for _, required in parameters)
            unions += sum(_is_union(schema) for schema, _ in parameters)
    for count, limit, what in (
        (loaded, MAX_TOOLS, "strict tools"),
        (optional, MAX_OPTIONAL_PARAMETERS, "optional parameters in strict tools"),
        (unions, MAX_UNION_PARAMETERS, "parameters with anyOf or several types in strict tools"),
    ):
        if count > limit:
            return f"there are {count} {what}, and the Messages API takes at most {limit}"
    return None


def _is_union(schema: _Schema) -> bool:
    return "anyOf" in schema or isinstance(schema.get("type"), list)


def _parameters(root: _Schema) -> Iterator[tuple[_Schema, bool]]:
    """Each property at any depth, and whether it is required."""
    for definition in _definitions(root):
        for schema in _inline(definition):
            for name, value in schema.get("properties", {}).items():
                if not isinstance(value, dict):
                    raise _SchemaError(f"gives the property {name} no schema but true or false")
                yield value, name in schema.get("required", ())


def _definitions(root: _Schema) -> list[object]:
    """The schema, and once each whatever it refers to."""
    resolver = Registry[Any]().resolver_with_root(DRAFT202012.create_resource(root))
    found: dict[str, object] = {}
    refers_to: dict[str, list[str]] = {}
    waiting = ["#"]
    while waiting:
        if (reference := waiting.pop()) in found:
            continue
        try:
            found[reference] = target = resolver.lookup(reference).contents
        except (Unresolvable, TypeError, ValueError):
            raise _SchemaError(f"refers to {reference!r} outside its schema") from None
        if not Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(target):
            raise _SchemaError(f"refers to {reference!r}, a part that is no schema")
        refers_to[reference] = [each["$ref"] for each in _inline(target) if "$ref" in each]
        waiting += refers_to[reference]
    try:
        TopologicalSorter(refers_to).prepare()
    except CycleError as error:
        raise _SchemaError(f"has a circular reference ({' -> '.join(error.args[1])})") from None
    return list(found.values())


def _inline(schema: object) -> Iterator[_Schema]:
    """A schema and those that are written inside it, but for its definitions."""
    if isinstance(schema, dict):
        yield schema
        branches = (each for key in ("anyOf", "allOf", "oneOf") for each in schema.get(key, ()))
        for inner in (*schema.get("properties", {}).values(), schema.get("items"), *branches):
            yield from _inline(inner)
