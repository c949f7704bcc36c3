"""A turn's context, rendered so that equal facts give equal bytes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from assembly_service.bundles.format import SECTION_NAME
from assembly_service.bundles.schemas import with_sorted_keys
from service_kit.errors import invalid_request
from service_kit.fence import enclose, fit_json
from service_kit.json_bytes import excerpt, read_value
from stillcart.assembly.v1 import assembly_pb2 as pb

TIME = "time"
EVENTS = "events"
_MAX_WHOLE_CHARS = 400_000

# Not strftime, which follows the machine's locale.
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True)
class Context:
    sections: Mapping[str, str]
    """Each section's JSON, fit for a fence. The time and the events are sections too."""
    truncated: tuple[str, ...]


def read_context(context: pb.TurnContext, max_chars: int) -> Context:
    """Each section, and each event, is cut to `max_chars` on its own, unless it is kept whole."""
    sections: dict[str, str] = {}
    truncated: set[str] = set()

    def render(name: str, data: bytes, field: str, limit: int = max_chars) -> str:
        fitted = fit_json(with_sorted_keys(read_value(data, field)), limit)
        if fitted.truncated:
            truncated.add(name)
        return fitted.text

    for index, section in enumerate(context.sections):
        name, field = section.name, f"context.sections[{index}]"
        if not re.fullmatch(SECTION_NAME, name):
            raise invalid_request(
                f"{field}.name: {excerpt(name)!r} must be 1 to 40 lower-case letters, digits and "
                "underscores."
            )
        if name in sections or name in (TIME, EVENTS):
            raise invalid_request(f"{field}.name: {name!r} is taken. Use another.")
        limit = max(max_chars, _MAX_WHOLE_CHARS) if section.keep_whole else max_chars
        sections[name] = render(name, section.json, f"{field}.json", limit)
    if context.local_time:
        sections[TIME] = f'"{context_clock(context.local_time)}"'
    if context.events:
        events = (
            render(EVENTS, event, f"context.events[{index}]")
            for index, event in enumerate(context.events)
        )
        sections[EVENTS] = f"[{','.join(events)}]"
    return Context(sections, tuple(sorted(truncated)))


def context_clock(local_time: str) -> str:
    """The hour in which a time falls, so that the context moves once an hour at most."""
    try:
        moment = datetime.fromisoformat(local_time.upper())
    except ValueError:
        moment = None
    if moment is None or moment.tzinfo is None:
        raise invalid_request(
            f"context.local_time: {excerpt(local_time)!r} must be an RFC 3339 time with its "
            "offset, such as 2026-03-14T10:58:10+01:00."
        )
    return f"{moment.replace(minute=0).isoformat(timespec='minutes')} ({_DAYS[moment.weekday()]})"


def build_dynamic_context(fence: str, sections: Mapping[str, str]) -> str:
    """The sections in the role's fence, or no text if there are none."""
    fields = ",".join(f'"{name}":{sections[name]}' for name in sorted(sections))
    return enclose(fence, f"{{{fields}}}") if sections else ""
