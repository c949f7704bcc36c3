"""Every model call passes through here, and is judged, priced, logged and entered in the ledger."""

import asyncio
import logging
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

import sqlalchemy as sa

from role_services import telemetry
from role_services.model import budget, misses
from role_services.model.client import ModelClient, OnPiece
from role_services.model.failures import (
    BrokenReply,
    ModelFailure,
    Overloaded,
    concluded,
    unavailable,
)
from role_services.model.misses import BundleUse, Observed, Trace
from role_services.model.receipt import Receipt
from role_services.model.stream import Reply, StreamReader
from role_services.model.usage import API_COUNTERS, priced
from role_services.storage import allowances, ledger
from role_services.storage.database import Database
from role_services.storage.ledger import Origin
from service_kit.enums import word
from service_kit.settings import AgentSettings
from stillcart.agent.v1.events_pb2 import MissCause, ModelCall, Usage
from stillcart.assembly.v1.assembly_pb2 import AssembleResponse
from stillcart.assembly.v1.deployment_pb2 import Deployment

log = logging.getLogger("stillcart.model_call")
error_log = logging.getLogger("stillcart.model_error")

_OVERLOADS = 3
_OVERLOAD_WINDOW_S = 10


@dataclass(frozen=True)
class Round:
    """A request, and what is needed to account for it. `forced` is any tool_choice but auto."""

    deployment: Deployment
    request: AssembleResponse
    origin: Origin
    settings: AgentSettings
    number: int = 1
    forced: bool = False
    trace: Trace = field(default_factory=Trace)
    has_call: Callable[[str], bool] = lambda _: False
    """Whether the conversation already holds a tool call with this id."""


@dataclass
class Meter:
    client: ModelClient
    database: Database
    clock: Callable[[], float]
    _overloads: defaultdict[str, deque[float]] = field(
        default_factory=lambda: defaultdict(lambda: deque(maxlen=_OVERLOADS))
    )

    def is_overloaded(self, model: str) -> bool:
        """Whether this replica's calls to a model have been turned away several times just now."""
        recent = [at for at in self._overloads[model] if at > self.clock() - _OVERLOAD_WINDOW_S]
        return len(recent) == _OVERLOADS

    @telemetry.model_span
    async def attempt(
        self, round_: Round, on_call: Callable[[ModelCall], None], on_piece: OnPiece | None = None
    ) -> tuple[Reply, Trace]:
        """Makes one attempt, and returns a whole reply with the conversation's new trace.

        However it ends, what the API said it used is accounted for.
        """
        await self._check_budget(round_)
        reader = StreamReader(round_.has_call)
        at, started, stop_reason = self.clock(), time.monotonic(), ""
        with self._watching(round_) as receipt:
            try:
                reply = await self.client.stream(
                    round_.request, reader, round_.settings.request_timeout_s, on_piece, receipt
                )
                stop_reason = reply.stop_reason
            finally:
                if (usage := reader.billed()) is not None:
                    diagnosis = reader.diagnosis if round_.trace.message_id else ""
                    seen = _observed(round_, at, reader.opening_usage, diagnosis, receipt)
                    call = priced(usage, round_.deployment.model)
                    call.stop_reason = stop_reason
                    await asyncio.shield(
                        self._account(round_, seen, call, receipt, started, on_call)
                    )
            if stop_reason == "schema_enforcement_failed":
                what = "could not keep its reply to the tools' schemas"
                raise concluded(unavailable(what, kind=BrokenReply), receipt)
        return reply, misses.after(seen, round_.trace, reply.id)

    @telemetry.model_span
    async def warm(self, round_: Round) -> bool | None:
        """Sends a request for no tokens, and says whether that filled or refreshed the cache.

        None if nothing was read from a server that does not report its writes.
        """
        await self._check_budget(round_)
        at, started, timeout_s = self.clock(), time.monotonic(), round_.settings.request_timeout_s
        with self._watching(round_) as receipt:
            usage = await self.client.fill_cache(round_.request, timeout_s, receipt)
        call = priced(usage, round_.deployment.model)
        call.stop_reason = "max_tokens"
        seen = _observed(round_, at, usage, "", receipt)
        await self._account(round_, seen, call, receipt, started, lambda _: None)
        return None if seen.hides_writes and not seen.reported_tokens else seen.reported_tokens > 0

    @contextmanager
    def _watching(self, round_: Round) -> Iterator[Receipt]:
        """Yields the receipt for a call. If the call fails, that is logged and counted."""
        deployment, receipt = round_.deployment, Receipt()
        telemetry.record_request(deployment, round_.origin.purpose, self.client.platform)
        try:
            yield receipt
        except ModelFailure as failure:
            if isinstance(failure, Overloaded):
                self._overloads[deployment.model.name].append(self.clock())
            _log_failure(round_, failure, receipt)
            telemetry.record_failure(deployment, failure)
            raise
        finally:
            telemetry.record_response(receipt)

    async def _check_budget(self, round_: Round) -> None:
        if budget.is_capped(round_.settings):
            await self.database.run(budget.check, round_.deployment, round_.settings, self.clock())

    async def _account(
        self,
        round_: Round,
        seen: Observed,
        call: ModelCall,
        receipt: Receipt,
        started: float,
        on_call: Callable[[ModelCall], None],
    ) -> None:
        deployment = round_.deployment
        call.role, call.round = deployment.role, round_.number
        call.on_fallback = deployment.is_fallback
        call.api_request_id = receipt.request_id
        call.elapsed_ms = round((time.monotonic() - started) * 1000)

        key = secrets.token_hex(12)

        def enter(db: sa.Connection) -> None:
            opens = not round_.trace.cached_tokens
            use = ledger.bundle_use(db, deployment, seen.at) if opens else BundleUse()
            call.cache.CopyFrom(misses.judge(seen, round_.trace, use))
            if ledger.add_call(db, key, deployment, round_.origin, call, seen.at, self.clock()):
                allowances.add_spend(db, budget.payer(deployment), call.cost_micro_usd, seen.at)

        await self.database.run(enter)
        log_model_call(deployment, round_.origin, call)
        telemetry.record_model_call(deployment, call)
        on_call(call)


def log_model_call(deployment: Deployment, origin: Origin, call: ModelCall) -> None:
    """One line per call. It holds no session id and nothing that a person typed."""
    fields = {
        "role": deployment.role,
        "fingerprint": deployment.fingerprint[:12],
        "purpose": origin.purpose,
        "model": call.model,
        "round": call.round,
        "stop_reason": call.stop_reason or "broken",
        **{name: getattr(call.usage, name) for name in API_COUNTERS},
        "expected_read_tokens": call.cache.expected_read_tokens,
        "miss_cause": word(MissCause, call.cache.miss_cause) or "none",
        "elapsed_ms": call.elapsed_ms,
        "api_request_id": call.api_request_id or "none",
    }
    log.info("model_call %s", _as_text(fields), extra=fields)


def _log_failure(round_: Round, failure: ModelFailure, receipt: Receipt) -> None:
    """The API's message is left out, because it may quote the request."""
    fields = {
        "role": round_.deployment.role,
        "fingerprint": round_.deployment.fingerprint[:12],
        "purpose": round_.origin.purpose,
        "model": round_.deployment.model.name,
        "round": round_.number,
        "error_class": failure.label,
        "status": receipt.status,
        "error_type": receipt.error_type or "none",
        "error_code": receipt.error_code or "none",
        "api_request_id": receipt.request_id or "none",
    }
    error_log.warning("model_error %s", _as_text(fields), extra=fields)


def _as_text(fields: Mapping[str, object]) -> str:
    return " ".join(f"{name}={value}" for name, value in fields.items())


def _observed(round_: Round, at: float, usage: Usage, diagnosis: str, receipt: Receipt) -> Observed:
    deployment, request = round_.deployment, round_.request
    return Observed(deployment, request, round_.forced, at, usage, diagnosis, receipt.counts_writes)
