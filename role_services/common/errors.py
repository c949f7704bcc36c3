"""The errors about sessions and turns that more than one folder gives to callers."""

from datetime import timedelta

from service_kit.errors import not_found
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError


def no_such_session() -> StillcartError:
    return not_found("This principal has no such session. Check both, or start a new session.")


def request_id_reused() -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_REQUEST_ID_REUSED,
        "This request_id was used for a request with other content. Send a new one.",
    )


def session_busy() -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_SESSION_BUSY,
        "Another turn is running in this session. Wait for it to end, or call CancelTurn.",
    )


def interrupted() -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_TURN_INTERRUPTED,
        "The replica that ran this turn stopped. Send the same request again to carry on.",
        retry_after=timedelta(seconds=1),
    )


def cancelled() -> StillcartError:
    return StillcartError(reasons.ERROR_REASON_TURN_CANCELLED, "The turn was cancelled.")
