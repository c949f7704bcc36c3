"""Holds every append-only conversation to reading the whole of its previous request.

A request names the reply before it, which is how calls are put into conversations. Expiry and a
`none` round show in the calls themselves. Any other miss must be declared on the test, as
`@pytest.mark.cache_miss(reason, count)`, and must then really happen that many times.
"""

from itertools import takewhile

from workbench.simulator import prompt_blocks

REASONS = {"compaction", "retired bundle", "planted fault"}
FRAMING = 3  # The tokens after the last block, which open the reply. No marker can cover them.
LIFETIMES = {"5m": 300, "1h": 3600}


def check_conversations(calls, reason=None, count=1):
    assert reason is None or reason in REASONS, f"{reason!r} is no reason to lose the cache"
    refused = [call.error for call in calls if call.status == 400 and not call.faulted]
    assert not refused, f"The API would have refused a request: {refused}"
    misses = list(find_misses(calls))
    assert len(misses) == (count if reason else 0), "\n".join(misses) or "No miss happened"


def find_misses(calls):
    answered = [call for call in calls if call.message_id]
    by_id = {call.message_id: call for call in answered}
    for call in answered:
        previous = by_id.get(call.request.get("diagnostics", {}).get("previous_message_id"))
        if previous is None or not is_append_only(call):
            continue
        before, after = prompt_blocks(previous.body), prompt_blocks(call.body)
        shared = sum(takewhile(bool, (a == b for a, b in zip(before, after, strict=False))))
        read, whole = call.opening_usage.cache_read_input_tokens, previous.opening_usage
        if shared < len(before):
            yield f"A request differs from the one before it at block {shared}: {before[shared]}"
        elif read < whole.prompt_tokens - FRAMING and not is_excused(previous, call):
            yield f"A call read {read} of the previous request's {whole.prompt_tokens} tokens"


def is_append_only(call):
    return any(tool["name"] == "get_session_context" for tool in call.request.get("tools", ()))


def is_excused(previous, call):
    choices = [c.request.get("tool_choice", {}).get("type") for c in (previous, call)]
    blocks = [block for message in previous.request["messages"] for block in message["content"]]
    markers = [block["cache_control"] for block in blocks if "cache_control" in block]
    expired = markers and call.at - previous.at >= LIFETIMES[markers[-1].get("ttl", "5m")]
    return "none" in choices or expired
