"""The caps on spending. They are checked before every call, against what all replicas spent."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta

import sqlalchemy as sa

from role_services.storage import allowances, ledger
from service_kit.settings import AgentSettings
from stillcart.assembly.v1.deployment_pb2 import Deployment
from stillcart.common.v1.errors_pb2 import ERROR_REASON_SPENDING_CAP
from stillcart.errors import StillcartError


def is_capped(settings: AgentSettings) -> bool:
    return bool(settings.daily_cap_usd or settings.monthly_cap_usd)


def check(
    db: sa.Connection,
    deployment: Deployment,
    settings: AgentSettings,
    now: float,
    unwritten: Mapping[date, int] | None = None,
) -> None:
    """Raises at a cap, asking for a retry when its day or month is over in UTC.

    `unwritten` is what this replica has spent on each day and the database does not have yet.
    """
    if is_capped(settings) and not deployment.model.HasField("prices"):
        raise StillcartError(
            ERROR_REASON_SPENDING_CAP,
            f"A spending cap is set, and {deployment.model.name} has no known prices to count. "
            "Give them under [models] in the configuration.",
        )
    today, payer = allowances.day_of(now), ledger.payer(deployment)
    month = today.replace(day=1)
    for name, cap, first, following in (
        (
            "monthly_cap_usd",
            settings.monthly_cap_usd,
            month,
            (month + timedelta(31)).replace(day=1),
        ),
        ("daily_cap_usd", settings.daily_cap_usd, today, today + timedelta(1)),
    ):
        here = sum(spent for day, spent in (unwritten or {}).items() if day >= first)
        if cap and here + allowances.spent_since(db, payer, first) >= cap * 1_000_000:
            wait = datetime.combine(following, time(), UTC).timestamp() - now
            raise StillcartError(
                ERROR_REASON_SPENDING_CAP,
                f"Spending has reached {cap} USD ({name}). Raise it, or wait for {following} UTC.",
                retry_after=timedelta(seconds=wait),
            )
