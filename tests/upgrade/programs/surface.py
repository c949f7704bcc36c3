"""Writes what the installed Stillcart takes, as JSON: surface.py FILE NAME...

That is each command's options, and the parameters of each callable that is named.
"""

import inspect
import json
import pkgutil
import sys
from enum import EnumType
from pathlib import Path
from typing import Literal, get_args, get_origin

from typer.main import get_command

from workbench.cli import app


def choices(annotation):
    if annotation is str:
        return ["any text"]
    if isinstance(annotation, EnumType):
        return [member.value for member in annotation]
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def commands(command, name):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    takes, needs = [f"argument {n}" for n in range(len(arguments))], []
    for each in command.params:
        label = f"argument {arguments.index(each)}" if each in arguments else each.opts[0]
        if each not in arguments:
            takes += [*each.opts, *each.secondary_opts]
        takes += [f"{label}={choice}" for choice in choices(each.type_descriptor.annotation)]
        takes += [f"{label} from {each.envvar}"] if each.envvar else []
        needs += [label] if each.required else []
    yield name, {"takes": takes, "needs": needs}
    for word, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{name} {word}")


def callables(found, name):
    if inspect.isclass(found):
        for attribute, member in inspect.getmembers(found, inspect.isfunction):
            if attribute == "__init__" or not attribute.startswith("_"):
                yield from callables(member, f"{name}.{attribute}")
    elif inspect.isfunction(found):
        takes, needs = [], []
        for place, each in enumerate(inspect.signature(found).parameters.values()):
            if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                takes.append(each.kind.description)
                continue
            takes += (
                [each.name]
                if each.kind is each.KEYWORD_ONLY
                else [each.name, f"{place}: {each.name}"]
            )
            needs += [each.name] if each.default is each.empty else []
        yield name, {"takes": takes, "needs": needs}


file, *names = sys.argv[1:]
surface = dict(commands(get_command(app), "stillcart"))
for name in names:
    surface.update(callables(pkgutil.resolve_name(name), name))
Path(file).write_text(json.dumps(surface))
