"""The shop's queue of changes, and the only code that writes to the store.

    STAGED ──▶ APPLYING ──▶ APPLIED
       │           └──────▶ REFUSED by the store
       ├──▶ REFUSED by a guardrail
       └──▶ DISCARDED

APPLYING is recorded before the store is called, and the store makes a change once however often it
is sent. So whoever finds a change APPLYING sends it again, and all who do come to the same answer.
"""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date

import msgspec
import sqlalchemy as sa

from role_services import rpc
from role_services.merchant import guardrails, views
from role_services.merchant.back_office import BackOffice
from role_services.merchant.guardrails import Circumstances
from role_services.storage import changes, sessions
from role_services.storage.changes import Draft, Entry, Move, Status
from role_services.storage.database import Database
from role_services.storage.sessions import Session
from service_kit.errors import not_found
from service_kit.settings import MerchantSettings
from stillcart.agent.v1 import changes_pb2 as pb
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError
from stillcart.store.v1 import change_pb2
from stillcart.store.v1.back_office_pb2 import ApplyChangeRequest
from stillcart.store.v1.context_pb2 import CallContext
from stillcart.store.v1.listing_pb2 import Pricing

# These say that the store changed nothing. After any other failure it may have.
_REFUSALS = {
    reasons.ERROR_REASON_STALE,
    reasons.ERROR_REASON_NOT_FOUND,
    reasons.ERROR_REASON_INVALID_REQUEST,
    reasons.ERROR_REASON_NOT_OFFERED,
    reasons.ERROR_REASON_OUT_OF_STOCK,
}
_PARALLEL_READS = 8


@dataclass(frozen=True)
class Decider:
    """Who decides. If it is through a session, that session needs no notice of the result."""

    context: CallContext
    session_id: str = ""


@dataclass(frozen=True)
class Verdict:
    """The change as it now stands, and the guardrails that refused it just now, if any did."""

    staged: pb.StagedChange
    violations: Sequence[str] = ()


@dataclass(frozen=True)
class Queue:
    office: BackOffice
    database: Database
    settings: MerchantSettings
    clock: Callable[[], float]

    async def stage(self, draft: Draft, note: str, session: Session) -> Entry:
        def add(db: sa.Connection) -> Entry:
            # An operator who has been erased meanwhile must not come back as its author.
            sessions.get(db, "merchant", session.principal, session.id)
            return changes.add(db, draft, note, session, self.clock())

        return await self.database.run(add)

    async def find(self, change_id: str) -> Entry | None:
        return await self.database.run(changes.find, change_id)

    async def get(self, change_id: str) -> Entry:
        if entry := await self.find(change_id):
            return entry
        raise not_found("There is no change with this id. List the changes for their ids.")

    async def newest(
        self, statuses: Collection[Status], limit: int, before: int | None = None
    ) -> list[Entry]:
        return await self.database.run(changes.newest, statuses, limit, before)

    async def circumstances(self, draft: Draft, context: CallContext, today: date) -> Circumstances:
        """Reads from the store what the guardrails need for this change."""
        targets = list(dict.fromkeys(line.target_id for line in draft.change.lines))
        match draft.change.kind:
            case change_pb2.CHANGE_KIND_PRICE_UPDATE | change_pb2.CHANGE_KIND_PROMOTION:
                return Circumstances(today, prices=await self._bounds(context, targets))
            case change_pb2.CHANGE_KIND_CAMPAIGN if targets:
                if campaign := await self.office.campaign(context, targets[0]):
                    return Circumstances(today, period=campaign.period)
        return Circumstances(today)

    async def approve(self, change_id: str, who: Decider, today: date) -> Verdict:
        """Takes the change to a final status. One that has one already is returned as it is.

        Raises:
            StillcartError: The store did not answer. The change is STAGED or APPLYING.
        """
        entry = await self.get(change_id)
        if entry.staged.status == pb.CHANGE_STATUS_STAGED:
            now = replace(await self.circumstances(entry.draft, who.context, today), waited=True)
            broken = guardrails.violations(entry.draft, self.settings, now)
            target = pb.CHANGE_STATUS_REFUSED if broken else pb.CHANGE_STATUS_APPLYING
            entry = await self._move(entry, target, who, " ".join(broken))
            if entry.staged.status == pb.CHANGE_STATUS_REFUSED:
                return Verdict(entry.staged, broken)
        if entry.staged.status == pb.CHANGE_STATUS_APPLYING:
            entry = await self._send(entry, who)
        return Verdict(entry.staged)

    async def discard(self, change_id: str, who: Decider) -> pb.StagedChange:
        """Discards the change unless it has been approved, and returns it as it now stands."""
        entry = await self.get(change_id)
        if entry.staged.status == pb.CHANGE_STATUS_STAGED:
            entry = await self._move(entry, pb.CHANGE_STATUS_DISCARDED, who)
        return entry.staged

    async def _send(self, entry: Entry, who: Decider) -> Entry:
        request = ApplyChangeRequest(context=who.context, change=entry.staged.change)
        request.context.principal.id = entry.staged.decided_by
        try:
            await rpc.call(self.office.stub.ApplyChange, request)
        except StillcartError as error:
            if error.reason not in _REFUSALS:
                raise
            return await self._move(entry, pb.CHANGE_STATUS_REFUSED, who, error.message)
        return await self._move(entry, pb.CHANGE_STATUS_APPLIED, who)

    async def _move(self, entry: Entry, target: Status, who: Decider, refusal: str = "") -> Entry:
        """Moves the change on, unless someone else has. Either way, returns where it stands."""
        step = Move(entry.staged.status, target, who.context.principal.id, self.clock(), refusal)
        tell = target != pb.CHANGE_STATUS_APPLYING and who.session_id != entry.session_id

        def record(db: sa.Connection) -> Entry:
            current, moved = changes.move(db, entry.staged.change.id, step)
            if moved and tell:
                notice = msgspec.json.encode({"change_decided": views.change(current.staged)})
                sessions.add_notice(db, entry.session_id, notice)
            return current

        return await self.database.run(record)

    async def _bounds(self, context: CallContext, ids: Sequence[str]) -> dict[str, Pricing]:
        """A store without pricing has no bounds, and refuses a vanished listing when it applies."""
        room = asyncio.Semaphore(_PARALLEL_READS)

        async def read(listing_id: str) -> list[Pricing]:
            try:
                async with room:
                    return await self.office.prices(context, listing_id)
            except StillcartError as error:
                if error.reason in (
                    reasons.ERROR_REASON_NOT_OFFERED,
                    reasons.ERROR_REASON_NOT_FOUND,
                ):
                    return []
                raise

        found = await asyncio.gather(*map(read, ids))
        return {pricing.listing_id: pricing for prices in found for pricing in prices}
