"""Finds the units of a change that the first release staged in a currency such as HUF.

That release took the store's amounts as they came. Its reference store counted whole forints, and
has since been migrated; a store that kept to the contract counted hundredths all along. The change
does not say which it was staged against, so the store's present amount has to.
"""

from enum import Enum, auto

from role_services.merchant.back_office import BackOffice
from service_kit.old_units import factor
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_STAGED, StagedChange
from stillcart.common.v1.common_pb2 import Money
from stillcart.common.v1.errors_pb2 import ERROR_REASON_NOT_FOUND, ERROR_REASON_NOT_OFFERED
from stillcart.errors import StillcartError
from stillcart.store.v1.change_pb2 import CHANGE_KIND_CAMPAIGN, Change
from stillcart.store.v1.context_pb2 import CallContext


class Units(Enum):
    WHOLE = auto()
    MINOR = auto()
    UNKNOWN = auto()


async def find(office: BackOffice, context: CallContext, staged: StagedChange) -> Units:
    """One line tells for all, since the store compares every line's `before` when it applies."""
    change = staged.change
    line = next(line for line in change.lines if line.after.HasField("money"))
    present = await _present(office, context, change, line.target_id)
    sides = [line.before] if staged.status == CHANGE_STATUS_STAGED else [line.before, line.after]
    amounts = {side.money.minor_units for side in sides if side.money.currency == present.currency}
    whole = present.minor_units in {amount * factor(present.currency) for amount in amounts}
    if whole == (present.minor_units in amounts):
        return Units.UNKNOWN
    if whole:
        return Units.WHOLE
    # A new price is tied to the old one by the guardrails. A budget is not: it may have been meant
    # as it was typed, or in proportion to one that was shown a hundred times too large.
    return Units.UNKNOWN if change.kind == CHANGE_KIND_CAMPAIGN else Units.MINOR


def in_minor_units(whole: Change) -> Change:
    change = Change()
    change.CopyFrom(whole)
    for line in change.lines:
        for side in (line.before, line.after):
            if side.HasField("money"):
                side.money.minor_units *= factor(side.money.currency)
    return change


async def _present(office: BackOffice, context: CallContext, change: Change, target: str) -> Money:
    try:
        if change.kind != CHANGE_KIND_CAMPAIGN:
            return (await office.listing(context, target)).price
        campaign = await office.campaign(context, target)
    except StillcartError as error:
        if error.reason in (ERROR_REASON_NOT_FOUND, ERROR_REASON_NOT_OFFERED):
            return Money()
        raise
    return campaign.budget if campaign else Money()
