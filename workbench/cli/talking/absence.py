"""What a command says when the service that it needs is not there."""

from collections.abc import Iterator
from contextlib import contextmanager

import grpc

from stillcart import StillcartError

_ABSENT = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.UNIMPLEMENTED)


@contextmanager
def explaining_absence(name: str, address: str) -> Iterator[None]:
    """An error that the service itself reported, such as its store's outage, passes unchanged."""
    try:
        yield
    except StillcartError as error:
        cause = error.__cause__
        answered = isinstance(cause, grpc.Call) and cause.trailing_metadata()
        if error.code not in _ABSENT or answered:
            raise
        raise StillcartError(
            error.reason,
            f"No {name} is serving at {address}. Start one with `stillcart up`, or give its "
            f"--address. ({error.message})",
        ) from error
