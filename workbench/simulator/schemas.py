"""What the API refuses in a tool's schema, and in the schemas that it compiles to a grammar."""

import re
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from urllib.parse import unquote

from workbench.simulator.errors import Refusal
from workbench.simulator.request import Json, shaped

MAX_STRICT_TOOLS = 20
MAX_OPTIONAL = 24
MAX_UNIONS = 16

_PROPERTY_KEY = "^[a-zA-Z0-9_.-]{1,64}$"
_NOT_STRICT = {
    *("oneOf", "not"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength"),
    *("maxItems", "uniqueItems", "contains"),
}


def check_input_schema(schema: object, path: str) -> None:
    """For any custom tool. Only the top level is known to be checked."""
    if not isinstance(schema, dict):
        raise Refusal(f"{path}: Input does not match the expected shape.")
    if "type" not in schema:
        raise Refusal(f"{path}.type: Field required")
    if schema["type"] != "object":
        raise Refusal(f"{path}.type: Input should be 'object'")
    if schema.keys() & {"oneOf", "allOf", "anyOf"}:
        raise Refusal(
            f"{path}: input_schema does not support oneOf, allOf, or anyOf at the top level"
        )
    properties = shaped(schema.get("properties") or {}, Json, f"{path}.properties")
    if not all(re.fullmatch(_PROPERTY_KEY, key) for key in properties):
        raise Refusal(f"{path}.properties: Property keys should match pattern '{_PROPERTY_KEY}'")


def check_strict(tools: Mapping[str, Json], output: object) -> None:
    """Takes the strict tools' schemas by path, and the output's schema. They share the limits."""
    if len(tools) > MAX_STRICT_TOOLS:
        raise Refusal(
            f"Too many strict tools ({len(tools)}). "
            f"The maximum number of strict tools supported is {MAX_STRICT_TOOLS}."
        )
    roots = dict(tools)
    if isinstance(output, dict):
        roots["output_config.format.schema"] = output
    optional = unions = 0
    for path, root in roots.items():
        for node in _reachable(root, path):
            _check_keywords(node, path)
            required = shaped(node.get("required") or [], set[str], f"{path}: required")
            for name, parameter in _properties(node, path).items():
                optional += name not in required
                unions += "anyOf" in parameter or isinstance(parameter.get("type"), list)
    if optional > MAX_OPTIONAL:
        raise Refusal(
            f"Schemas contain too many optional parameters ({optional}). "
            f"The limit is {MAX_OPTIONAL}."
        )
    if unions > MAX_UNIONS:
        raise Refusal(
            f"Schemas contain too many parameters with union types ({unions} parameters with "
            f"type arrays or anyOf). The limit is {MAX_UNIONS}."
        )


def _check_keywords(node: Json, path: str) -> None:
    if found := sorted(node.keys() & _NOT_STRICT):
        raise Refusal(f"{path}: a strict schema does not support {', '.join(found)}.")
    if node.get("minItems", 0) not in (0, 1):
        raise Refusal(f"{path}: 'minItems' values other than 0 or 1 are not supported.")
    if node.get("type") == "object" and node.get("additionalProperties") is not False:
        raise Refusal(f"{path}: For 'object' type, 'additionalProperties' must be set to false.")


def _properties(node: Json, path: str) -> dict[str, Json]:
    properties = node.get("properties") or {}
    if isinstance(properties, dict) and all(isinstance(p, dict) for p in properties.values()):
        return properties
    raise Refusal(
        f"{path}: For 'object' type, property 'properties' is not supported "
        "unless each of its schemas is an object."
    )


def _reachable(root: Json, path: str) -> list[Json]:
    """Every subschema that is in use. A definition counts once, however often it is named."""
    nodes: list[Json] = []
    uses: dict[str, list[str]] = {}
    waiting = ["#"]
    while waiting:
        reference = waiting.pop()
        if reference not in uses:
            inside = list(_subschemas(_resolve(reference, root, path), path))
            uses[reference] = [str(node["$ref"]) for node in inside if "$ref" in node]
            waiting += uses[reference]
            nodes += inside
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        cycle = " -> ".join(reference.rpartition("/")[2] for reference in error.args[1])
        raise Refusal(
            f"{path}: Invalid schema: Circular reference detected in schema definitions: {cycle}."
        ) from None
    return nodes


def _subschemas(schema: object, path: str) -> Iterator[Json]:
    waiting = [schema]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list):
            waiting += node
        elif isinstance(node, dict):
            yield node
            waiting += _properties(node, path).values()
            waiting += map(node.get, ("items", "anyOf", "allOf"))


def _resolve(reference: str, root: Json, path: str) -> object:
    if not reference.startswith("#"):
        raise Refusal(f"{path}: Invalid schema: external $ref is not supported: {reference}")
    target: object = root
    for step in unquote(reference).split("/")[1:]:
        if isinstance(target, list):
            target = {str(index): item for index, item in enumerate(target)}
        key = step.replace("~1", "/").replace("~0", "~")
        if not isinstance(target, dict) or key not in target:
            raise Refusal(f"{path}: Invalid schema: $ref names no definition: {reference}")
        target = target[key]
    return target
