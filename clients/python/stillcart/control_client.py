"""The client of a role's ControlService."""

import grpc

from stillcart.agent.v1 import control_pb2 as pb
from stillcart.agent.v1.control_pb2_grpc import ControlServiceStub
from stillcart.common.v1.common_pb2 import Principal
from stillcart.connection import DEFAULT_TIMEOUT, Connection, call
from stillcart.tls import Tls


class ControlClient(Connection):
    """Sets and lifts one role's emergency controls. Its arguments are those of ApprovalClient."""

    def __init__(
        self,
        target: str | grpc.Channel,
        *,
        token: str | None = None,
        tls: Tls | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        super().__init__(target, token, tls)
        self._timeout = timeout
        self._stub = ControlServiceStub(self._channel)

    def set_control(
        self, principal: Principal, kind: pb.ControlKind.ValueType, target: str = "", *, reason: str
    ) -> pb.Control:
        """Puts a control in force, on every replica within 5 seconds."""
        request = pb.SetControlRequest(principal=principal, kind=kind, target=target, reason=reason)
        return call(self._stub.SetControl, request, self._timeout).control

    def lift_control(
        self, principal: Principal, kind: pb.ControlKind.ValueType, target: str = "", *, reason: str
    ) -> pb.Control:
        request = pb.LiftControlRequest(
            principal=principal, kind=kind, target=target, reason=reason
        )
        return call(self._stub.LiftControl, request, self._timeout).control

    def list_controls(self, principal: Principal) -> list[pb.Control]:
        """Those in force, then the last ones that were lifted."""
        request = pb.ListControlsRequest(principal=principal)
        return list(call(self._stub.ListControls, request, self._timeout).controls)
