"""Errors that more than one server raises."""

from stillcart.common.v1.errors_pb2 import (
    ERROR_REASON_INVALID_REQUEST,
    ERROR_REASON_LIMIT_EXCEEDED,
    ERROR_REASON_NOT_FOUND,
)
from stillcart.errors import StillcartError


class StartupError(Exception):
    """A setting, file or port is wrong. The message is whole: show it without a traceback."""


def invalid_request(message: str) -> StillcartError:
    return StillcartError(ERROR_REASON_INVALID_REQUEST, message)


def not_found(message: str) -> StillcartError:
    return StillcartError(ERROR_REASON_NOT_FOUND, message)


def check_limit(what: str, size: int, limit: int, unit: str) -> None:
    """Refuses a size over its limit, naming both. Exactly at the limit passes."""
    if size > limit:
        raise StillcartError(
            ERROR_REASON_LIMIT_EXCEEDED, f"{what} has {size:,} {unit}; the limit is {limit:,}."
        )


def cannot_listen(listen: str) -> StartupError:
    return StartupError(
        f"Cannot listen on {listen}: the port is taken, or this is not a host:port of this "
        "machine. Choose another."
    )
