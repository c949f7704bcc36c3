"""Prints docs/reference.md, given on stdin a FileDescriptorSet of protos/ with its comments."""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import dedent

from google.protobuf import descriptor_pb2 as pb

Field = pb.FieldDescriptorProto
File = pb.FileDescriptorProto

_OPENING = """\
# Reference

Every service, message and enum of [`protos/`](../protos). `make generate` writes this page from
their comments.
"""
_IDEMPOTENCY = {
    pb.MethodOptions.NO_SIDE_EFFECTS: " Has no side effects.",
    pb.MethodOptions.IDEMPOTENT: " Idempotent.",
}


def page(files: Iterable[File]) -> Iterator[str]:
    yield _OPENING
    ours = sorted((file for file in files if _is_ours(file.package)), key=lambda file: file.name)
    packages = {name: list(group) for name, group in groupby(ours, lambda file: file.package)}
    yield _table(["Package", "Services"], [_contents(*package) for package in packages.items()])
    for name, package in packages.items():
        yield f"## {name}\n"
        for sections in (_services, _messages, _enums):
            for file in package:
                yield from sections(file, _Comments(file))


class _Comments:
    """A file's comments, by the field numbers and indexes that lead to a declaration."""

    def __init__(self, file: File) -> None:
        self._by_path = {
            tuple(place.path): dedent(place.leading_comments).strip()
            for place in file.source_code_info.location
        }

    def at(self, *path: int) -> str:
        return re.sub(r"([<|])", r"\\\1", self._by_path[path])

    def of_member(self, kind: int, index: int, member: int) -> str:
        """Methods, fields and values are all field 2 of what holds them."""
        return " ".join(self.at(kind, index, 2, member).split())


def _services(file: File, comments: _Comments) -> Iterator[str]:
    kind = File.SERVICE_FIELD_NUMBER
    for index, service in enumerate(file.service):
        yield _heading(file, service.name, comments.at(kind, index))
        rows = [
            [
                f"`{method.name}`",
                _link(method.input_type),
                "stream of " * method.server_streaming + _link(method.output_type),
                comments.of_member(kind, index, member)
                + _IDEMPOTENCY.get(method.options.idempotency_level, ""),
            ]
            for member, method in enumerate(service.method)
        ]
        yield _table(["Method", "Request", "Response", "Does"], rows)


def _messages(file: File, comments: _Comments) -> Iterator[str]:
    kind = File.MESSAGE_TYPE_FIELD_NUMBER
    for index, message in enumerate(file.message_type):
        if message.enum_type or not all(each.options.map_entry for each in message.nested_type):
            sys.exit(f"{message.name} has a nested type, which this page cannot show. Move it out.")
        yield _heading(file, message.name, comments.at(kind, index))
        rows = [
            [
                f"`{field.name}`",
                str(field.number),
                _field_type(field, message),
                comments.of_member(kind, index, member),
            ]
            for member, field in enumerate(message.field)
        ]
        if rows:
            yield _table(["Field", "Number", "Type", "Meaning"], rows)


def _enums(file: File, comments: _Comments) -> Iterator[str]:
    kind = File.ENUM_TYPE_FIELD_NUMBER
    for index, enum in enumerate(file.enum_type):
        yield _heading(file, enum.name, comments.at(kind, index))
        rows = [
            [f"`{value.name}`", str(value.number), comments.of_member(kind, index, member)]
            for member, value in enumerate(enum.value)
        ]
        yield _table(["Value", "Number", "Meaning"], rows)


def _field_type(field: Field, message: pb.DescriptorProto) -> str:
    for entry in message.nested_type:
        if field.type_name.endswith(f".{message.name}.{entry.name}"):
            return "map of " + " to ".join(_field_type(part, entry) for part in entry.field)
    name = _link(field.type_name) if field.type_name else Field.Type.Name(field.type)[5:].lower()
    if field.label == Field.LABEL_REPEATED:
        return f"repeated {name}"
    if field.proto3_optional:
        return f"optional {name}"
    if field.HasField("oneof_index"):
        return f"{name}, in oneof `{message.oneof_decl[field.oneof_index].name}`"
    return name


def _contents(name: str, files: list[File]) -> list[str]:
    services = [_link(f"{name}.{service.name}") for file in files for service in file.service]
    return [f"[{name}](#{name.replace('.', '')})", ", ".join(services)]


def _heading(file: File, name: str, comment: str) -> str:
    return f'<a id="{file.package}.{name}"></a>\n\n### {name}\n\n{comment}\n'


def _link(type_name: str) -> str:
    name = type_name.removeprefix(".")
    return f"[{name.rpartition('.')[2]}](#{name})" if _is_ours(name) else name


def _is_ours(name: str) -> bool:
    return name.startswith("stillcart.")


def _table(header: list[str], rows: list[list[str]]) -> str:
    first, *rest = (f"| {' | '.join(cells)} |\n" for cells in (header, *rows))
    return "".join([first, "|---" * len(header) + "|\n", *rest])


if __name__ == "__main__":
    descriptors = pb.FileDescriptorSet.FromString(sys.stdin.buffer.read())
    sys.stdout.buffer.write("\n".join(page(descriptors.file)).encode())
