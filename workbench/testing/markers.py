"""Where a conversation's markers belong, judged from the bytes that are sent and stored."""

from collections.abc import Iterator

import msgspec

from assembly_service.bundles.served import ServedBundle
from assembly_service.description import bundle_warnings
from stillcart.assembly.v1.deployment_pb2 import WARNING_KIND_BELOW_MINIMUM
from workbench.simulator import Block, Refusal, check_request, prompt_blocks
from workbench.testing.rehearsal import Round, rehearse


class _Block(msgspec.Struct):
    cache_control: dict[str, str] | None = None

    @property
    def lifetime(self) -> str | None:
        return None if self.cache_control is None else self.cache_control.get("ttl", "5m")


class _Message(msgspec.Struct):
    content: list[_Block]


class _Body(msgspec.Struct):
    system: list[_Block]
    messages: list[_Message]
    tools: list[_Block] = []


def marker_faults(served: ServedBundle) -> Iterator[str]:
    """The faults of the first request that has any, since later ones would repeat them."""
    for warning in bundle_warnings(served.bundle):
        if warning.kind == WARNING_KIND_BELOW_MINIMUM:
            yield f"its static markers cache nothing. {warning.message}"
    kept: list[Block] = []
    for number, sent in enumerate(rehearse(served), 1):
        try:
            check_request(sent.body)
        except Refusal as refusal:
            yield f"request {number} would be refused: {refusal.message}"
            return
        blocks = prompt_blocks(sent.body)
        faults = [*_misplaced(served, sent), *_stored(sent), *_moved(kept, blocks)]
        if faults:
            yield from (f"at request {number}, {fault}" for fault in faults)
            return
        static = len(served.bundle.tools) + 1
        kept = blocks if served.bundle.layout == "append_only" else blocks[:static]


def _misplaced(served: ServedBundle, sent: Round) -> Iterator[str]:
    bundle, body = served.bundle, msgspec.json.decode(sent.body, type=_Body)
    rolls = served.settings.rolling_conversation_cache and len(body.messages) > 1
    places = (
        ("the last tool", body.tools[-1:], bundle.static_ttl),
        ("the static text", body.system[:1], bundle.static_ttl),
        ("the context block", body.system[1:], None),
        ("the newest block", body.messages[-1].content[-1:], rolls and bundle.conversation_ttl),
    )
    for place, blocks, wanted in places:
        for block in blocks:
            if block.lifetime != (wanted or None):
                has, needs = (
                    f"a {t} marker" if t else "no marker" for t in (block.lifetime, wanted)
                )
                yield f"{place} has {has}, and should have {needs}."


def _stored(sent: Round) -> Iterator[str]:
    for index, message in enumerate(sent.history):
        if any(block.lifetime for block in msgspec.json.decode(message, type=_Message).content):
            yield f"stored message {index} holds a marker."


def _moved(kept: list[Block], blocks: list[Block]) -> Iterator[str]:
    for index, block in enumerate(kept):
        if blocks[index : index + 1] != [block]:
            yield f"{block.path} differs from the request before, which loses the cache from there."
            return
