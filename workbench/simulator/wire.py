"""An answer as the API writes it: one JSON message, or a stream of events."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

import msgspec

from workbench.simulator.cache import Usage
from workbench.simulator.content import Content
from workbench.simulator.engine import Answer
from workbench.simulator.errors import error_body
from workbench.simulator.gateway import Gateway
from workbench.simulator.request import Json
from workbench.simulator.script import CutStream, Mangled, Pause, StreamError

_DELTA_CHARS = 24


def message(answer: Answer, gateway: Gateway) -> Json:
    return {
        "id": answer.id,
        "type": "message",
        "role": "assistant",
        "model": answer.model,
        "content": answer.content,
        "stop_reason": answer.stop_reason,
        "stop_sequence": None,
        "stop_details": answer.stop_details,
        "usage": _counters(answer.usage, gateway)
        | _split(answer.usage, gateway)
        | _searches(answer),
        "diagnostics": answer.diagnostics,
    }


def stream(
    answer: Answer,
    gateway: Gateway,
    fault: StreamError | CutStream | Mangled | None,
    request_id: str,
) -> list[Json | Pause]:
    """The events to send and the pauses between them."""
    items = list(_events(answer, gateway))
    match fault:
        case None:
            return items
        case Mangled():
            return _mangled(items, fault)
        case CutStream():
            return list(_cut(items, fault))
        case StreamError():
            error = error_body(fault.type, fault.message, fault.error_code, request_id)
            return [*_cut(items, fault), error]


def encode_event(event: Json) -> bytes:
    """A mangled event may have no type, and is then sent without a name."""
    name = f"event: {event['type']}\n" if "type" in event else ""
    return b"%bdata: %b\n\n" % (name.encode(), msgspec.json.encode(event))


def _mangled(items: list[Json | Pause], fault: Mangled) -> list[Json | Pause]:
    events = [deepcopy(item) for item in items if not isinstance(item, Pause)]
    changed: list[Json | Pause] = [*fault.change(events)]
    for place, item in enumerate(items):
        if isinstance(item, Pause):
            changed.insert(place, item)
    return changed


def _cut(items: list[Json | Pause], fault: StreamError | CutStream) -> Iterator[Json | Pause]:
    """What is sent ahead of the fault, which never includes `message_stop`."""
    events = [item for item in items if not isinstance(item, Pause)]
    count = fault.after_events
    if count is None:
        count = _through_first_delta(events) if isinstance(fault, StreamError) else len(events)
    left = min(count, len(events) - 1)
    for item in items:
        if not isinstance(item, Pause):
            if left <= 0:
                break
            left -= 1
        yield item


def _through_first_delta(events: list[Json]) -> int:
    deltas = [
        (event["delta"]["type"] != "text_delta", count)
        for count, event in enumerate(events, 1)
        if event["type"] == "content_block_delta"
    ]
    return min(deltas)[1] if deltas else 1


def _events(answer: Answer, gateway: Gateway) -> Iterator[Json | Pause]:
    usage = Usage() if gateway.late_usage else replace(answer.opening_usage, output_tokens=1)
    opening = _counters(usage, gateway) | _split(usage, gateway)
    empty: Json = {"content": [], "stop_reason": None, "stop_details": None, "usage": opening}
    yield {"type": "message_start", "message": message(answer, gateway) | empty}
    index = 0
    for part in answer.parts:
        if isinstance(part, Pause):
            yield part
            continue
        start, deltas = _take_apart(part)
        yield {"type": "content_block_start", "index": index, "content_block": start}
        if index == 0:
            yield {"type": "ping"}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
        index += 1
    yield {
        "type": "message_delta",
        "delta": {
            "stop_reason": answer.stop_reason,
            "stop_sequence": None,
            "stop_details": answer.stop_details,
        },
        "usage": _counters(answer.usage, gateway) | _searches(answer),
    }
    yield {"type": "message_stop"}


def _take_apart(content: Content) -> tuple[Json, list[Json]]:
    """A block as it starts, and the deltas that complete it."""
    data = content.data
    match data["type"]:
        case "text":
            cited = [
                {"type": "citations_delta", "citation": c} for c in data.get("citations") or ()
            ]
            start: Json = data | {"text": ""} | ({"citations": []} if cited else {})
            return start, cited + _deltas("text_delta", "text", data["text"])
        case "thinking":
            thought = _deltas("thinking_delta", "thinking", data["thinking"])
            if "signature" not in data:
                return data | {"thinking": ""}, thought
            signature = {"type": "signature_delta", "signature": data["signature"]}
            return data | {"thinking": "", "signature": ""}, [*thought, signature]
        case "tool_use" | "server_tool_use":
            arguments = content.arguments
            if arguments is None:
                arguments = msgspec.json.encode(data["input"]).decode()
            # The API opens with an empty delta, and sends nothing more for an empty input.
            opening = {"type": "input_json_delta", "partial_json": ""}
            rest = _deltas(
                "input_json_delta", "partial_json", "" if arguments == "{}" else arguments
            )
            return data | {"input": {}}, [opening, *rest]
        case _:
            return data, []


def _deltas(kind: str, field: str, whole: str) -> list[Json]:
    """Anything longer than one character comes in two pieces at least."""
    size = max(1, min(_DELTA_CHARS, len(whole) // 2))
    return [{"type": kind, field: whole[at : at + size]} for at in range(0, len(whole), size)]


def _counters(usage: Usage, gateway: Gateway) -> Json:
    counters = {
        "input_tokens": usage.input_tokens,
        "cache_creation_input_tokens": usage.cache_creation_input_tokens,
        "cache_read_input_tokens": usage.cache_read_input_tokens,
        "output_tokens": usage.output_tokens,
    }
    if gateway.no_cache_writes:
        counters["input_tokens"] += counters.pop("cache_creation_input_tokens")
    return counters


def _split(usage: Usage, gateway: Gateway) -> Json:
    if gateway.no_cache_writes:
        return {}
    return {
        "cache_creation": {
            "ephemeral_5m_input_tokens": usage.ephemeral_5m_input_tokens,
            "ephemeral_1h_input_tokens": usage.ephemeral_1h_input_tokens,
        }
    }


def _searches(answer: Answer) -> Json:
    count = sum(block["type"] == "web_search_tool_result" for block in answer.content)
    requests = {"web_search_requests": count, "web_fetch_requests": 0}
    return {"server_tool_use": requests} if count else {}
