"""Signatures on thinking blocks.

A signature carries all that is needed to check it, so any simulator can check any other's: the
conversation that the block was written in, the thinking block before it, and a seal over those two
and its text. Leaving thinking out from either end keeps the links between the rest whole; leaving
it out from the middle, or putting it back, breaks one.

A signature that no simulator issued cannot be checked and is accepted, so that recorded traffic
can be replayed.
"""

from collections.abc import Iterator, Sequence

from workbench.simulator.blocks import Block, digest
from workbench.simulator.errors import Refusal
from workbench.simulator.models import Model

_ISSUER = "simulated"


def sign(text: str, before: Sequence[Block]) -> str:
    """The signature of a thinking block that the assistant writes right after `before`."""
    *_, conversation = _conversations(before)
    earlier = [block for block in before if block.is_thinking]
    link = _name(earlier[-1]) if earlier else ""
    return ".".join((_ISSUER, conversation, link, _seal(conversation, link, text)))


def check_signatures(blocks: Sequence[Block], model: Model) -> None:
    previous: Block | None = None
    for block, conversation in zip(blocks, _conversations(blocks), strict=False):
        if not block.is_thinking:
            continue
        issuer, *parts = str(block.data.get("signature")).split(".")
        if issuer == _ISSUER:
            invalid = f"{block.path}: Invalid `signature` in `thinking` block."
            bound = f"{invalid} The block is bound to a different conversation:"
            text = str(block.data.get("thinking"))
            if len(parts) != 3 or parts[2] != _seal(parts[0], parts[1], text):
                raise Refusal(f"{invalid} Send the block back exactly as it came.")
            if model.binds_thinking and parts[0] != conversation:
                raise Refusal(f"{bound} the tools, the system text or an earlier message changed.")
            if model.binds_thinking and previous and parts[1] != _name(previous):
                raise Refusal(f"{bound} earlier thinking was left out of the middle, or put back.")
        previous = block


def _conversations(blocks: Sequence[Block]) -> Iterator[str]:
    """For each block, and one more after the last: what an assistant block there is bound to.

    That is everything before its own message, apart from thinking.
    """
    running = bound = b""
    for block in blocks:
        yield bound[:12].hex()
        if not block.is_thinking:
            running = digest(running, block.digest)
        if block.role != "assistant":
            bound = running
    yield bound[:12].hex()


def _name(block: Block) -> str:
    return block.digest[:8].hex()


def _seal(conversation: str, link: str, text: str) -> str:
    return digest(conversation.encode(), link.encode(), text.encode())[:8].hex()
