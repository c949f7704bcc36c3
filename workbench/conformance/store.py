"""The store under test: calls with a deadline, whose failures become verdicts."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias, TypeVar, cast

import grpc
from google.protobuf.message import DecodeError, Message

from stillcart import ErrorReason, Principal, StillcartError, guest, operator
from stillcart.connection import call
from stillcart.store.v1.back_office_pb2_grpc import BackOfficeServiceStub
from stillcart.store.v1.context_pb2 import CallContext
from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceStub
from workbench.conformance.verdicts import Failed, NotOffered, NotRun, Verdict

_Request = TypeVar("_Request", bound=Message)
_Response = TypeVar("_Response")
_Found = TypeVar("_Found")
_Method: TypeAlias = "grpc.UnaryUnaryMultiCallable[_Request, _Response]"


class Refused(Failed):
    """A call ended in an error. That fails a check unless it is the refusal that was due."""

    def __init__(self, rpc: str, error: StillcartError) -> None:
        self.error = error
        got = f"{_spelled(error)}: {error.message!r}"
        super().__init__(f"{rpc} to answer", got)


def fresh_id() -> str:
    """An id that no store has seen, and that its logs can be searched for."""
    return f"conformance-{uuid.uuid4().hex}"


def on_behalf_of(principal: Principal) -> CallContext:
    return CallContext(principal=principal)


def new_guest() -> CallContext:
    return on_behalf_of(guest(fresh_id()))


class Store:
    """One run's view of a store. `visitor` is a guest for whom nothing is ever written."""

    def __init__(
        self, channel: grpc.Channel, *, customers: Sequence[str], staff: str, seconds: float
    ) -> None:
        self.front = StorefrontServiceStub(channel)
        self.office = BackOfficeServiceStub(channel)
        self.customers = tuple(dict.fromkeys(customers))
        self.visitor = new_guest()
        self.staff = on_behalf_of(operator(staff))
        self._seconds = seconds
        self._found: dict[object, object] = {}

    def ask(self, method: "_Method[_Request, _Response]", request: _Request) -> _Response:
        rpc = request.DESCRIPTOR.name.removesuffix("Request")
        try:
            return call(method, request, self._seconds)
        except DecodeError as error:
            raise Failed(f"the error details of {rpc} to be a google.rpc.Status", error) from None
        except StillcartError as error:
            if error.code == grpc.StatusCode.UNIMPLEMENTED:
                raise NotOffered(f"{rpc} is UNIMPLEMENTED") from None
            raise Refused(rpc, error) from None

    def discover(self, look: "Callable[[Store], _Found]") -> _Found:
        """Looks once a run. A fault on the way is left to the check whose rule it breaks."""
        if look not in self._found:
            try:
                self._found[look] = look(self)
            except Failed as failure:
                self._found[look] = NotRun(f"it needs a call that failed: {failure}")
            except Verdict as verdict:
                self._found[look] = verdict
        found = self._found[look]
        if isinstance(found, Verdict):
            raise found
        return cast(_Found, found)


@contextmanager
def refused(reason: ErrorReason.ValueType, what: str) -> Iterator[None]:
    """The call inside must end in the reason, as the role services read it, and in its status."""
    due = StillcartError(reason, "")
    expected = f"{_spelled(due)} for {what}"
    try:
        yield
    except Refused as refusal:
        if (refusal.error.reason, refusal.error.code) != (due.reason, due.code):
            raise Failed(expected, refusal.got) from None
    else:
        raise Failed(expected, "OK")


def _spelled(error: StillcartError) -> str:
    reason = ErrorReason.Name(error.reason).removeprefix("ERROR_REASON_")
    if reason == "UNSPECIFIED":
        return f"{error.code.name} with no known ErrorInfo in the domain 'stillcart'"
    return reason if reason == error.code.name else f"{error.code.name} ({reason})"
