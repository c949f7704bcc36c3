"""The Messages API without HTTP or a clock: a request's bytes in, a refusal or an answer out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from workbench.simulator.blocks import Block
from workbench.simulator.cache import Cache, Lookup, Usage
from workbench.simulator.content import Content, new_id, write_content
from workbench.simulator.diagnostics import Diagnoser
from workbench.simulator.errors import Overflow
from workbench.simulator.prompt import CacheRules, Prompt, build_prompt
from workbench.simulator.request import Json, Request, parse_request
from workbench.simulator.script import Pause, Reply
from workbench.simulator.validation import checked_blocks


@dataclass(frozen=True)
class Accepted:
    """A request that passed every check and has read the cache, but has written nothing yet."""

    request: Request
    blocks: tuple[Block, ...]
    prompt: Prompt
    lookup: Lookup


@dataclass(frozen=True)
class Answer:
    id: str
    model: str
    parts: tuple[Content | Pause, ...]
    stop_reason: str
    opening_usage: Usage
    """As `message_start` gives it: the request's own prompt."""
    usage: Usage
    """The total, with the output and one more pass over the prompt for each server-tool result."""
    diagnostics: Json | None
    stop_details: Json | None = None

    @property
    def content(self) -> list[Json]:
        """The reply's blocks, to be sent back as the next assistant message."""
        return [part.data for part in self.parts if isinstance(part, Content)]


class Engine:
    """One workspace's cache, and the rules by which requests are refused and billed."""

    def __init__(self, rules: CacheRules | None = None) -> None:
        self._rules = rules or CacheRules()
        self._cache = Cache()
        self._diagnoser = Diagnoser(self._rules)
        self._paused: set[bytes] = set()

    def send(
        self,
        body: bytes,
        reply: Reply | None = None,
        *,
        at: float = 0.0,
        headers: Mapping[str, str] | None = None,
    ) -> Answer:
        """Accepts a request at `at` (in seconds) and answers at once, by default with nothing."""
        return self.answer(self.accept(body, at, headers), reply or Reply())

    def accept(self, body: bytes, at: float, headers: Mapping[str, str] | None = None) -> Accepted:
        """Raises `Refusal` as the API would. Changes nothing."""
        request = parse_request(body, headers)
        blocks = checked_blocks(request, self._paused)
        prompt = build_prompt(request, blocks, self._rules)
        if prompt.tokens > request.model.window:
            raise Overflow(prompt.tokens, request.model.window)
        return Accepted(request, tuple(blocks), prompt, self._cache.look_up(prompt, at))

    def answer(self, accepted: Accepted, reply: Reply) -> Answer:
        """Begins the response, which is when the request's entries become visible."""
        request, opening = accepted.request, accepted.lookup.usage
        if request.body.max_tokens == 0:
            reply = Reply(stop_reason="max_tokens")
        parts = write_content(reply, accepted.blocks, request.model)
        contents = [part for part in parts if isinstance(part, Content)]
        written = [content.block for content in contents]
        self._cache.commit(accepted.lookup)
        usage = opening
        for end, content in enumerate(contents, 1):
            if content.block.is_server_result:
                usage += self._server_pass(accepted, written[:end])
            else:
                usage += Usage(output_tokens=content.tokens)
        if reply.stop_reason == "pause_turn" and written:
            self._paused.add(written[-1].digest)
        id = new_id("msg")
        found = self._diagnoser.diagnose(request, accepted.blocks, opening.cache_read_input_tokens)
        self._diagnoser.remember(id, request, accepted.blocks, accepted.prompt.cached_prefix_tokens)
        return Answer(
            id,
            request.body.model,
            parts,
            reply.stop_reason,
            opening,
            usage,
            found,
            reply.stop_details,
        )

    def _server_pass(self, accepted: Accepted, written: list[Block]) -> Usage:
        """The model reads a server tool's result, which is cached if the request has a marker."""
        result = replace(written[-1], marker="5m" if accepted.prompt.cached_prefix_tokens else None)
        blocks = [*accepted.blocks, *written[:-1], result]
        prompt = build_prompt(accepted.request, blocks, self._rules)
        lookup = self._cache.look_up(prompt, accepted.lookup.at)
        self._cache.commit(lookup)
        return lookup.usage


def check_request(body: bytes, headers: Mapping[str, str] | None = None) -> None:
    """Raises `Refusal` if the server would refuse this body."""
    Engine().accept(body, 0.0, headers)
