"""What is said of each cause."""

from stillcart.assembly.v1 import explain_pb2 as pb

CHANGES = {
    pb.CAUSE_CLOCK: "A date or time changed",
    pb.CAUSE_ID: "An id changed",
    pb.CAUSE_KEY_ORDER: "The same JSON was written in another order",
    pb.CAUSE_TOOL_ORDER: "The same tools were sent in another order",
    pb.CAUSE_TOOLS_VARY: "A tool was added, removed or redefined",
    pb.CAUSE_PROMPT_VARIANT: "The system text changed",
    pb.CAUSE_MODEL: "The model changed",
    pb.CAUSE_TOOL_CHOICE: "The tool choice changed",
    pb.CAUSE_THINKING: "Thinking settings changed, or a thinking block was dropped or altered",
    pb.CAUSE_SETTING: "A setting that is part of the cache key changed",
    pb.CAUSE_EDITED_HISTORY: "An earlier message was changed or removed",
}

# A cause that has advice is something to mend.
ADVICE = {
    pb.CAUSE_CLOCK: "Append the time after the user's newest message, and leave it there.",
    pb.CAUSE_ID: "Keep request and session ids out of the prompt, and replay stored ids unchanged.",
    pb.CAUSE_KEY_ORDER: (
        "Sort each schema's keys, `required` and `enum` once, at start. Store messages as bytes: "
        "maps, sets and jsonb columns reorder them."
    ),
    pb.CAUSE_TOOL_ORDER: "Build the tool list once, in a fixed order.",
    pb.CAUSE_TOOLS_VARY: (
        "Send every tool on every request, and refuse a call that cannot be served when it arrives."
    ),
    pb.CAUSE_PROMPT_VARIANT: (
        "Keep one system text per deployment, and append what varies to the conversation."
    ),
    pb.CAUSE_MODEL: "Keep a conversation on one model: each has a cache of its own.",
    pb.CAUSE_TOOL_CHOICE: (
        "Stay on `auto`. To force a read, run it yourself and append the call and its result."
    ),
    pb.CAUSE_THINKING: (
        "Hold thinking and effort constant, and send every thinking block back as it came."
    ),
    pb.CAUSE_SETTING: "Hold it constant for the whole conversation.",
    pb.CAUSE_EDITED_HISTORY: "Only append. If the history must shrink, cut much and seldom.",
    pb.CAUSE_LOOKBACK: "Add a marker on the previous request's last block.",
    pb.CAUSE_MISSING_MARKER: (
        "Put a cache_control on the last tool, the static system text and the newest block."
    ),
    pb.CAUSE_STORED_MARKER: "Mark a copy of the outgoing request, and never store a marker.",
    pb.CAUSE_BELOW_MINIMUM: (
        "Mark a longer prefix, such as the conversation, or use a model with a lower minimum."
    ),
    pb.CAUSE_EXPIRED: (
        'If such pauses are common, mark with "ttl": "1h" or keep the prefix warm with '
        "`max_tokens: 0`."
    ),
    pb.CAUSE_CHANGED_ON_THE_WAY: (
        "Leave the prompt alone. Check whether a proxy or gateway removes cache_control, rewrites "
        "the body or headers, or spreads calls over workspaces."
    ),
    pb.CAUSE_CONCURRENT: "Let one response begin before sending the others, or prewarm.",
    pb.CAUSE_UNREAD_WRITE: "Put the marker at the end of what calls share, not after what varies.",
    pb.CAUSE_UNDECIDED: "Record the time at which each call was sent.",
}


def finding(cause: pb.Cause.ValueType, detail: str) -> pb.Finding:
    return pb.Finding(cause=cause, detail=detail, advice=ADVICE.get(cause, ""))
