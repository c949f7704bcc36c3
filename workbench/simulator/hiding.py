"""Which of a reply's text the API keeps from the caller, because a tool call follows it."""

import re
from collections.abc import Sequence

from workbench.simulator.models import Model
from workbench.simulator.script import Part, is_tool_call

_SENTENCE_END = re.compile(r"""[.!?]["'\u201d\u2019)*]*\s|[\n\u3002\uff01\uff1f]""")


def hidden_places(parts: Sequence[Part], model: Model) -> set[int]:
    """The places of the hidden text blocks. All text since the previous call counts as one."""
    hidden: set[int] = set()
    if model.sentences_before_call is None:
        return hidden
    remark: dict[int, str] = {}
    for place, part in enumerate(parts):
        if is_tool_call(part):
            if _count_sentences("".join(remark.values())) > model.sentences_before_call:
                hidden.update(remark)
            remark = {}
        elif isinstance(part, dict) and part.get("type") == "text":
            remark[place] = part["text"]
    return hidden


def _count_sentences(text: str) -> int:
    return sum(bool(piece.strip()) for piece in _SENTENCE_END.split(text))
