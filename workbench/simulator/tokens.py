"""Token counts. They are estimates: the API's tokenizer is not public."""

from workbench.simulator.blocks import Block
from workbench.simulator.media import find_media, inline_data, media_tokens
from workbench.simulator.models import Model

BYTES_PER_TOKEN = 4

# The API wraps tools in instructions of its own, and bills part of them after the system marker.
TOOL_PREAMBLE = 180
TOOL_PREAMBLE_AFTER_SYSTEM = 320

# A tool that the API defines is a few bytes in the request and a whole description in the prompt.
WEB_SEARCH_DESCRIPTION = 1700
BUILT_IN_DESCRIPTION = 250

MESSAGE_FRAME = 5
REPLY_FRAME = 3
"""What opens the reply. It follows the last block, so `input_tokens` is never zero."""


def is_web_search(block: Block) -> bool:
    return block.span == "tools" and block.type.startswith("web_search_")


def count_tokens(block: Block, model: Model) -> int:
    size, tokens = len(block.json), 0
    for media in find_media(block.data):
        size -= len(inline_data(media))
        tokens += media_tokens(media, model)
    tokens += -(-size // BYTES_PER_TOKEN)
    if block.span == "tools" and block.type != "custom":
        tokens += WEB_SEARCH_DESCRIPTION if is_web_search(block) else BUILT_IN_DESCRIPTION
    return tokens
