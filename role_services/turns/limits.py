"""The reasons to refuse a turn before it starts. A refusal stores nothing."""

from collections.abc import Sequence
from datetime import timedelta

from role_services.turns import history
from service_kit.settings import AgentSettings
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError


def admit(settings: AgentSettings, on_this_replica: int, of_this_principal: int) -> None:
    for whose, running, name, limit in (
        ("replica", on_this_replica, "max_concurrent_turns", settings.max_concurrent_turns),
        ("person", of_this_principal, "max_turns_per_principal", settings.max_turns_per_principal),
    ):
        if running >= limit:
            raise StillcartError(
                reasons.ERROR_REASON_TOO_MANY_TURNS,
                f"This {whose} has {running:,} turns running; the limit is {limit:,} ({name}).",
                retry_after=timedelta(seconds=2),
            )


def opening(settings: AgentSettings, message: str, stored: Sequence[bytes]) -> dict[int, bytes]:
    """The writes that open a turn, if the history has room for its message."""
    size, limit = (
        sum(map(len, stored)) + len(history.user_text(message)),
        settings.max_history_bytes,
    )
    if size > limit:
        raise StillcartError(
            reasons.ERROR_REASON_LIMIT_EXCEEDED,
            f"With this message the history has {size:,} bytes; the limit is {limit:,} "
            "(max_history_bytes). Send a shorter message, or start a new session.",
        )
    return history.opening(message, stored)


def draining() -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_DRAINING, "This replica is shutting down. Send the request again."
    )
