"""What the cache loses when new sessions begin on another bundle."""

from enum import Enum

from msgspec.structs import replace

from assembly_service.assembling.markers import tool_blocks
from assembly_service.bundles.fields import Span, cache_changes, pinned_fields
from assembly_service.bundles.format import Bundle
from assembly_service.description import prefix_tokens


class Loss(Enum):
    """The first span that is lost, and with it every later one."""

    NONE = "none"
    MESSAGES = "messages, and on some models tools and system too"
    SYSTEM = "system, messages"
    TOOLS = "tools, system, messages"


def loss_between(old: Bundle, new: Bundle) -> Loss:
    if old.model.name != new.model.name or tool_blocks(old) != tool_blocks(new):
        return Loss.TOOLS
    lost = _lost_to_request(old, new)
    if "tools" in lost:
        return Loss.TOOLS
    if old.system_texts != new.system_texts or "system" in lost:
        return Loss.SYSTEM
    return Loss.MESSAGES if lost else Loss.NONE


def _lost_to_request(old: Bundle, new: Bundle) -> set[Span]:
    lost = set(cache_changes(pinned_fields(old), pinned_fields(new)).values())
    return lost | {"messages"} if old.betas != new.betas else lost


def tokens_rewritten(old: Bundle, new: Bundle) -> tuple[int, int]:
    """Estimates of the least and the most of the new prefix that the old one's entries lack."""
    whole = prefix_tokens(new)
    tools = prefix_tokens(replace(new, system_text=""))
    least = 0
    match loss_between(old, new):
        case Loss.TOOLS:
            least = whole
        case Loss.SYSTEM:
            # Tools that are under the model's minimum have no entry of their own to fall back on.
            least = whole - tools if tools >= (new.model.min_cacheable_tokens or 0) else whole
    return least, (whole if _lost_to_request(old, new) else least)
