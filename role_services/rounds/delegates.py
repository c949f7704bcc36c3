"""A delegate: a short model loop on a bundle of its own, which never sees the conversation.

Its history lives only as long as the run, and what it reads counts for nothing in the session's
provenance. Its rounds are assembled, cached, retried and reported like any other.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from role_services.common.retry import with_retries
from role_services.model.meter import Meter, RoundRequest
from role_services.model.misses import CacheTrace
from role_services.model.stream import Reply
from role_services.peers.assembler import Assembler
from role_services.rounds import history
from role_services.storage.ledger import Purpose
from role_services.tools.calls import Arguments, Call, Emit, Handler, Provenance, ToolEnvironment
from role_services.tools.executor import Executor
from role_services.tools.outcome import Outcome
from service_kit.fence import fence
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.assembly.v1 import assembly_pb2 as assembly

# A brief holds a person's whole message or a store's whole schema, so it gets more than a result.
_MAX_BRIEF_CHARS = 40_000


@dataclass(frozen=True)
class Delegates:
    assembler: Assembler
    meter: Meter

    async def run(
        self,
        role: str,
        brief: object,
        *,
        env: ToolEnvironment,
        handlers: Mapping[str, Handler],
        finish: str,
        max_rounds: int,
        emit: Emit,
        purpose: Purpose = "delegate",
    ) -> Arguments | None:
        """Returns the arguments of the delegate's call to `finish`, or None if it made none.

        Raises:
            StillcartError: The model or the assembly service failed, or an operator stopped it.
        """
        finished: list[Arguments] = []

        async def accept(call: Call) -> Outcome:
            finished.append(call.arguments)
            return Outcome(text="Received.")

        bundle = await self.assembler.current(role)
        handlers = {**handlers, finish: Handler(accept)}
        tools = frozenset(name for name in bundle.schemas if name in handlers)
        own = replace(
            env,
            bundle=bundle,
            tools=tools,
            provenance=Provenance(),
            uses=Counter(),
            origin=replace(env.origin, purpose=purpose),
        )
        executor = Executor(handlers, own, emit)
        messages = [history.user_text(fence(bundle.deployment.fence, brief, _MAX_BRIEF_CHARS).text)]
        trace = CacheTrace()
        for number in range(1, max_rounds + 1):
            if stop := env.stops(bundle.fingerprint):
                raise stop
            force = finish if number == max_rounds else ""
            reply, trace = await self._ask(own, messages, trace, force, emit)
            if reply.stop_reason != "tool_use" or not (message := history.reply_message(reply)):
                break
            results = []
            for use in reply.calls:
                outcome = await executor.execute(use)
                text = executor.content(outcome)
                if number == max_rounds - 1:
                    text += f"\nOne round is left. Call {finish} now, with what you have."
                results.append(history.result_block(use.id, text, outcome.is_error))
            if finished or not results:
                break
            messages += [message, history.results_message(results)]
        return finished[0] if finished else None

    async def _ask(
        self, env: ToolEnvironment, messages: list[bytes], trace: CacheTrace, force: str, emit: Emit
    ) -> tuple[Reply, CacheTrace]:
        deployment = env.bundle.deployment
        request = assembly.AssembleRequest(
            role=deployment.role,
            fingerprint=deployment.fingerprint,
            messages=messages,
            round=assembly.RoundSettings(stream=True),
        )
        if force and deployment.model.accepts_forced_tool:
            request.round.tool_choice = assembly.TOOL_CHOICE_TOOL
            request.round.forced_tool = force
        round_ = RoundRequest(
            deployment,
            await self.assembler.assemble(request),
            env.origin,
            env.settings,
            number=len(messages) // 2 + 1,
            forced=bool(request.round.forced_tool),
            trace=trace,
            has_call=partial(history.has_call, messages),
        )
        return await with_retries(
            partial(self.meter.attempt, round_, lambda call: emit(TurnEvent(model_call=call)))
        )
