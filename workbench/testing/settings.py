"""Changes each setting that is not prompt bytes, and looks at what follows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Literal, get_args, get_origin

from assembly_service.bundles.format import Bundle
from assembly_service.compiling.compiler import compile_bundle
from assembly_service.compiling.sources import RoleSource
from service_kit.config import ModelDescription
from service_kit.settings import SettingScope, Table, scope_of
from service_kit.settings.variants import Variant


def setting_faults(source: RoleSource, models: Mapping[str, ModelDescription]) -> Iterator[str]:
    """A free setting must leave the whole bundle alone, and a pinned one the tools and text."""
    bundle = compile_bundle(source, models)
    for name, field in type(source.settings).model_fields.items():
        scope = scope_of(field)
        if scope is SettingScope.PROMPT:
            continue
        settings = source.settings.model_copy(update={name: _another(source.settings, name)})
        changed = compile_bundle(replace(source, settings=settings), models)
        if part := _changed_part(bundle, changed, scope):
            yield f"{name} is not a prompt setting, but changing it changes {part}."


def _changed_part(before: Bundle, after: Bundle, scope: SettingScope) -> str | None:
    if before.tools != after.tools:
        return "the tools"
    if before.system_texts != after.system_texts:
        return "the static text"
    return "the fingerprint" if scope is SettingScope.FREE and before != after else None


def _another(table: Table, name: str) -> object:
    """A value of the setting's type, other than the one that it has."""
    value, kind = getattr(table, name), type(table).model_fields[name].annotation
    if get_origin(kind) is Literal:
        return next(choice for choice in get_args(kind) if choice != value)
    match value:
        case bool():
            return not value
        case int() | float() | Decimal():
            return value + 1
        case str():
            return f"{value}-other"
        case None if str in get_args(kind):
            return "other"
        case tuple():
            return (*value, "other")
        case dict() if name == "variants":
            return {**value, "other": Variant(weight=0)}
        case dict() | Path():
            return {"other": True}
        case Table():
            others = {inner: _another(value, inner) for inner in type(value).model_fields}
            return value.model_copy(update=others)
    raise TypeError(f"No other value is known for {name}, which is {value!r}.")
