"""A prompt as the cache sees it: for the prefix that ends at each block, a key and a size."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from workbench.simulator import tokens
from workbench.simulator.blocks import Block, Ttl, digest
from workbench.simulator.request import Request, ToolChoice


@dataclass(frozen=True)
class CacheRules:
    """The cache's behaviour where platforms differ or the documentation leaves it open."""

    lookback_counts_every_block: bool = False
    """As on Bedrock. On the Claude API a run of tool calls, or of results, is one position."""
    none_shares_with_auto: bool = False
    """Whether `tool_choice: none` reads the conversation that was cached under `auto`."""
    settings_lose_everything: bool = False
    """Whether a change of thinking, effort or betas loses tools and system too, on any model."""


@dataclass(frozen=True, slots=True)
class Prefix:
    key: bytes
    tokens: int
    position: int
    """Its place as the lookback counts."""
    marker: Ttl | None


@dataclass(frozen=True)
class Prompt:
    prefixes: tuple[Prefix, ...]
    minimum: int

    @property
    def tokens(self) -> int:
        return self.prefixes[-1].tokens + tokens.REPLY_FRAME

    @property
    def cached_prefix_tokens(self) -> int:
        """The size up to the last marker, or 0 without one."""
        return next((prefix.tokens for prefix in reversed(self.prefixes) if prefix.marker), 0)


def build_prompt(request: Request, blocks: Sequence[Block], rules: CacheRules) -> Prompt:
    """Settings enter the running hash at the start of the first span that they invalidate."""
    body = request.body
    searches = [block for block in blocks if tokens.is_web_search(block)]
    everything = rules.settings_lose_everything or request.model.settings_lose_everything
    key = digest(request.model.name.encode(), settings_key(request) if everything else b"")
    size = tokens.TOOL_PREAMBLE if body.tools else 0
    position = 0
    span, role, kind = "tools", "", ""
    prefixes = []
    for block in blocks:
        if span == "tools" and block.span != "tools":
            switches = msgspec.json.encode([body.speed or "standard", _cites(blocks)])
            key = digest(key, switches, *(search.digest for search in searches))
            size += sum(tokens.count_tokens(search, request.model) for search in searches)
        if span != "messages" and block.span == "messages":
            key = digest(key, settings_key(request), choice_key(request, rules))
            size += tokens.TOOL_PREAMBLE_AFTER_SYSTEM if body.tools else 0
        if block.role != role:
            size += tokens.MESSAGE_FRAME
        # Web search is declared among the tools but rendered into the system prompt.
        if not tokens.is_web_search(block):
            key = digest(key, block.digest)
            size += tokens.count_tokens(block, request.model)
        in_run = block.type == kind and kind in ("tool_use", "tool_result")
        if rules.lookback_counts_every_block or not in_run:
            position += 1
        prefixes.append(Prefix(key, size, position, block.marker))
        span, role, kind = block.span, block.role, block.type
    return Prompt(tuple(prefixes), request.model.minimum)


def settings_key(request: Request) -> bytes:
    body = request.body
    settings = [body.thinking, body.output_config, body.context_management, sorted(request.betas)]
    return msgspec.json.encode(settings, order="sorted")


def choice_key(request: Request, rules: CacheRules) -> bytes:
    choice = request.body.tool_choice
    if choice.type == "none" and rules.none_shares_with_auto:
        choice = ToolChoice("auto")
    return msgspec.json.encode(choice)


def _cites(blocks: Sequence[Block]) -> bool:
    return any(
        part.get("citations") == {"enabled": True}
        for block in blocks
        for part in (block.data["content"] if block.type == "tool_result" else (block.data,))
    )
