"""A request body, parsed and checked for shape. What it means is checked in `validation`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from workbench.simulator.errors import Refusal
from workbench.simulator.models import Model, find_model

Json = dict[str, Any]
"""A JSON object of the API's, which may hold fields that the simulator does not know."""

API_VERSION = "2026-10-21"
MAX_BODY_BYTES = 32_000_000

T = TypeVar("T")


class Marker(Struct, frozen=True, forbid_unknown_fields=True):
    type: Literal["ephemeral"]
    ttl: Literal["5m", "1h"] = "5m"


class Message(Struct, frozen=True):
    role: Literal["user", "assistant", "system"]
    content: str | list[Json] = []
    output_config: Json | None = None

    @property
    def only_configures(self) -> bool:
        """A system message may change the effort and say nothing."""
        return self.role == "system" and bool(self.output_config) and not self.content


class ToolChoice(Struct, frozen=True):
    type: Literal["auto", "any", "tool", "none"]
    name: str | None = None
    disable_parallel_tool_use: bool = False

    @property
    def forces(self) -> bool:
        return self.type in ("any", "tool")


class Diagnostics(Struct, frozen=True):
    previous_message_id: str | None = None


class Body(Struct, frozen=True):
    model: Annotated[str, Meta(min_length=1)]
    max_tokens: Annotated[int, Meta(ge=0)]
    messages: Annotated[list[Message], Meta(min_length=1)]
    tools: list[Json] = []
    system: str | list[Json] = []
    stream: bool = False
    tool_choice: ToolChoice = ToolChoice("auto")
    cache_control: Marker | None = None
    thinking: Json | None = None
    output_config: Json | None = None
    context_management: Json | None = None
    mcp_servers: list[Json] | None = None
    compaction: Json | None = None
    thread: Json | None = None
    speed: Literal["standard", "fast"] | None = None
    diagnostics: Diagnostics | None = None
    temperature: float | None = None
    top_p: float | None = None
    top_k: int | None = None


@dataclass(frozen=True)
class Request:
    body: Body
    model: Model
    version: str
    betas: frozenset[str]


def too_large() -> Refusal:
    return Refusal(f"The request exceeds the maximum size of {MAX_BODY_BYTES} bytes.", 413)


def parse_request(body: bytes, headers: Mapping[str, str] | None = None) -> Request:
    """Raises `Refusal` for a body that is too large, is not JSON or has the wrong shape."""
    if len(body) > MAX_BODY_BYTES:
        raise too_large()
    try:
        parsed = msgspec.json.decode(body, type=Body)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(f"The request body is not valid: {error}") from None
    named = {name.lower(): value for name, value in (headers or {}).items()}
    betas = {beta.strip() for beta in named.get("anthropic-beta", "").split(",")}
    return Request(
        body=parsed,
        model=find_model(parsed.model),
        version=named.get("anthropic-version", API_VERSION),
        betas=frozenset(betas - {""}),
    )


def shaped(value: object, shape: type[T], path: str) -> T:
    """`value` as a `shape`, or a `Refusal` that says where in the request it is."""
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise Refusal(f"{path}: {error}") from None


def as_blocks(content: str | list[Json]) -> list[Json]:
    """A string stands for a list of one text block."""
    return [{"type": "text", "text": content}] if isinstance(content, str) else content
