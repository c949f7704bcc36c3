"""Options that go together, declared once as the fields of a dataclass."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Typer sees a dataclass parameter's fields in its place, and the command gets the instance."""

    @wraps(command)
    def flat(**values: object) -> None:
        _call(command, values)

    parameters = list(_flattened(command))
    flat.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    flat.__annotations__ = {each.name: each.annotation for each in parameters}
    return flat


def _flattened(target: Callable[..., object]) -> Iterator[Parameter]:
    for parameter in signature(target).parameters.values():
        if _is_group(parameter):
            yield from _flattened(parameter.annotation)
        else:
            yield parameter.replace(kind=Parameter.KEYWORD_ONLY)


def _call(target: Callable[..., object], values: dict[str, object]) -> object:
    arguments = {
        name: _call(parameter.annotation, values) if _is_group(parameter) else values[name]
        for name, parameter in signature(target).parameters.items()
    }
    return target(**arguments)


def _is_group(parameter: Parameter) -> bool:
    return is_dataclass(parameter.annotation)
