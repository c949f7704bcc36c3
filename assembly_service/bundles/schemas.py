"""One spelling for a JSON Schema, however its author or their language ordered it."""

import re
from decimal import Decimal

import jsonschema
import msgspec

_DATA = ("default", "const", "examples")
# The keys under these are names that an author chose, and may look like keywords.
_BY_NAME = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_NO_FORMATS = jsonschema.FormatChecker(formats=())
_PROPERTY_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")


def schema_fault(schema: object, *, checked_here: bool = True) -> str | None:
    """What keeps this from being a tool's input schema, as the end of a sentence on the tool.

    If calls are `checked_here` against it, its patterns must also be ones that Python can read.
    """
    if not isinstance(schema, dict) or schema.get("type") != "object":
        return 'needs an input schema whose type is "object"'
    formats = jsonschema.Draft202012Validator.FORMAT_CHECKER if checked_here else _NO_FORMATS
    try:
        jsonschema.Draft202012Validator.check_schema(schema, format_checker=formats)
    except jsonschema.SchemaError as error:
        return f"has an invalid input schema at {error.json_path}: {error.message}"
    # The Messages API holds only a schema's top level to these two rules.
    for keyword in ("oneOf", "allOf", "anyOf"):
        if keyword in schema:
            return (
                f"has {keyword} at the top of its input schema, which the Messages API refuses. "
                "Move it inside a property, or list all the properties and put the rule in the "
                "description"
            )
    for name in schema.get("properties", ()):
        if not _PROPERTY_NAME.fullmatch(name):
            return (
                f"has a property named {name!r}, which the Messages API refuses. "
                "Rename it with 1 to 64 ASCII letters, digits, underscores, dots or hyphens"
            )
    return None


def sorted_schema(schema: object) -> object:
    """Sorts keys at every depth, `required` and `enum`. Data keeps its order."""
    if isinstance(schema, list):
        return [sorted_schema(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {keyword: _sorted_value(keyword, schema[keyword]) for keyword in sorted(schema)}


def _sorted_value(keyword: str, value: object) -> object:
    if keyword in _DATA:
        return value
    if keyword in _BY_NAME and isinstance(value, dict):
        return {name: sorted_schema(value[name]) for name in sorted(value)}
    if keyword in ("required", "enum") and isinstance(value, list):
        return sorted(map(with_sorted_keys, value), key=_rank)
    return sorted_schema(value)


def _rank(value: object) -> tuple[Decimal, str, bytes]:
    """Orders numbers by size and strings by code point, and any mixture in one fixed way."""
    number = Decimal(value) if isinstance(value, int | float) else Decimal(0)
    return number, value if isinstance(value, str) else "", msgspec.json.encode(value)


def with_sorted_keys(value: object) -> object:
    if isinstance(value, dict):
        return {key: with_sorted_keys(value[key]) for key in sorted(value)}
    if isinstance(value, list):
        return [with_sorted_keys(item) for item in value]
    return value
