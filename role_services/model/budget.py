"""The caps on spending. They are checked before every call, against what all replicas spent."""

from datetime import UTC, datetime, time, timedelta

import sqlalchemy as sa

from role_services.storage import allowances
from service_kit.settings import AgentSettings
from stillcart.assembly.v1.deployment_pb2 import Deployment
from stillcart.common.v1.errors_pb2 import ERROR_REASON_SPENDING_CAP
from stillcart.errors import StillcartError


def payer(deployment: Deployment) -> str:
    """A delegate, such as "merchant.analysis", spends its role's money."""
    return deployment.role.partition(".")[0]


def is_capped(settings: AgentSettings) -> bool:
    return bool(settings.daily_cap_usd or settings.monthly_cap_usd)


def check(db: sa.Connection, deployment: Deployment, settings: AgentSettings, now: float) -> None:
    """Raises at a cap, asking for a retry when its day or month is over in UTC."""
    if is_capped(settings) and not deployment.model.HasField("prices"):
        raise StillcartError(
            ERROR_REASON_SPENDING_CAP,
            f"A spending cap is set, and {deployment.model.name} has no known prices to count. "
            "Give them under [models] in the configuration.",
        )
    today = allowances.day_of(now)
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
        if cap and allowances.spent_since(db, payer(deployment), first) >= cap * 1_000_000:
            wait = datetime.combine(following, time(), UTC).timestamp() - now
            raise StillcartError(
                ERROR_REASON_SPENDING_CAP,
                f"Spending has reached {cap} USD ({name}). Raise it, or wait for {following} UTC.",
                retry_after=timedelta(seconds=wait),
            )
