"""What is wrong with where requests put their markers, and with what came of them."""

from assembly_service.assembling.markers import LOOKBACK
from assembly_service.bundles.models import BYTES_PER_TOKEN, find_model
from assembly_service.explain.calls import Call
from assembly_service.explain.findings import finding
from assembly_service.explain.prompt import Prompt
from stillcart.assembly.v1 import explain_pb2 as pb

MAX_MARKERS = 4
_TOOL_PREAMBLE = 400
_LOWEST_MINIMUM, HIGHEST_MINIMUM = 512, 4096
_MARGIN = 1.25  # Four bytes a token can undercount, so a near thing is not called short.


def stored_markers(earlier: Prompt | None, later: Prompt) -> pb.Finding | None:
    """Two markers in the messages are a sound way to beat the lookback, so a pile takes three."""
    count = len(later.markers)
    if count > MAX_MARKERS:
        detail = f"The request has {count} markers, and the API refuses more than {MAX_MARKERS}."
        return finding(pb.CAUSE_STORED_MARKER, detail)
    old, new = _marked_paths(earlier) if earlier else [], _marked_paths(later)
    if len(new) > len(old) > 1 and new[: len(old)] == old:
        detail = (
            f"Markers stay on {', '.join(old)} while new ones are added. The API refuses a request "
            f"with more than {MAX_MARKERS}."
        )
        return finding(pb.CAUSE_STORED_MARKER, detail)
    return None


def nothing_cached(call: Call, which: str, minimum: int) -> pb.Finding | None:
    """Why a call cached nothing: as its usage shows or, without one, as its size suggests."""
    prompt, usage = call.prompt, call.usage
    if usage and usage.cached:
        return None
    if not prompt.markers:
        return finding(pb.CAUSE_MISSING_MARKER, f"{which} has no marker.")
    marked = prefix_tokens(call, prompt.markers[-1])
    known = known_minimum(prompt, minimum)
    least = known or (HIGHEST_MINIMUM if usage else _LOWEST_MINIMUM)
    if marked * (1 if usage else _MARGIN) < least:
        limit = "its model caches" if known else "its model is unknown here, and may cache"
        detail = f"{which} marks about {marked:,} tokens; {limit} nothing under {least:,}."
        return finding(pb.CAUSE_BELOW_MINIMUM, detail)
    if usage:
        detail = (
            f"Markers were sent and nothing was cached. {which} marks about {marked:,} tokens, "
            "which is enough, so the markers did not reach the API."
        )
        return finding(pb.CAUSE_CHANGED_ON_THE_WAY, detail)
    return None


def out_of_reach(later: Prompt, entry: int) -> pb.Finding | None:
    """Why no marker of `later` finds the entry that ends at its part `entry`."""
    cached = later.parts[entry]
    nearest = next((later.parts[index] for index in later.markers if index >= entry), None)
    if nearest is None:
        detail = f"The later request has no marker at or after {cached.path}, which was cached."
        return finding(pb.CAUSE_MISSING_MARKER, detail)
    distance = nearest.position - cached.position
    if distance >= LOOKBACK:
        detail = (
            f"The cached prefix ends at {cached.path}, {distance} positions before the next "
            f"marker. A read searches {LOOKBACK}, the marker's own included."
        )
        return finding(pb.CAUSE_LOOKBACK, detail)
    return None


def unmarked_conversation(earlier: Prompt, later: Prompt) -> pb.Finding | None:
    """A first call may go unmarked, and so may a forced round, but not two calls in a row."""
    grows = len(later.conversation) > len(earlier.conversation)
    if grows and not _marked_paths(earlier) and not _marked_paths(later):
        detail = "No message has a marker, so the conversation is paid for in full on every call."
        return finding(pb.CAUSE_MISSING_MARKER, detail)
    return None


def too_short(call: Call, minimum: int) -> bool:
    """Whether no marker could have cached any of the call."""
    return prefix_tokens(call, len(call.prompt.parts) - 1) < least_cached(call.prompt, minimum)


def least_cached(prompt: Prompt, given: int) -> int:
    """For an unknown model it is the highest minimum, which raises no false alarm."""
    return known_minimum(prompt, given) or HIGHEST_MINIMUM


def known_minimum(prompt: Prompt, given: int) -> int | None:
    return given or find_model(prompt.model, {}).min_cacheable_tokens


def prefix_tokens(call: Call, index: int) -> int:
    """An estimate: the prefix's share of the call's usage or, without one, from its bytes."""
    parts, usage = call.prompt.parts, call.usage
    if usage and not usage.summed:
        return usage.prompt * parts[index].size // max(parts[-1].size, 1)
    return parts[index].size // BYTES_PER_TOKEN + (_TOOL_PREAMBLE if call.prompt.tool_names else 0)


def _marked_paths(prompt: Prompt) -> list[str]:
    return [part.path for part in prompt.conversation if part.lifetime]
