"""ControlService."""

import logging
import re
from collections.abc import Callable

from role_services.agent.controls import ActiveControls
from role_services.agent.toolbox import Toolbox
from role_services.api import requests
from role_services.peers.database import Database
from role_services.storage import controls
from service_kit.enums import word
from service_kit.errors import check_limit, invalid_request, not_found
from service_kit.fence import clean_text
from service_kit.settings import TOOL_NAME
from stillcart.agent.v1 import control_pb2 as pb
from stillcart.agent.v1.control_pb2_grpc import ControlServiceServicer

log = logging.getLogger(__name__)

_MAX_REASON = 500
_TARGETS = {
    pb.CONTROL_KIND_DISABLE_TOOL: (TOOL_NAME, "a tool's name"),
    pb.CONTROL_KIND_REVOKE_BUNDLE: ("[0-9a-f]{64}", "a whole fingerprint, 64 hex digits"),
    pb.CONTROL_KIND_PAUSE_SESSIONS: ("", "empty"),
    pb.CONTROL_KIND_PAUSE_TURNS: ("", "empty"),
}


class ControlServicer(ControlServiceServicer):
    def __init__(
        self,
        role: str,
        database: Database,
        active: ActiveControls,
        toolbox: Toolbox,
        clock: Callable[[], float],
    ) -> None:
        self._role = role
        self._database = database
        self._active = active
        self._toolbox = toolbox
        self._clock = clock

    async def SetControl(
        self, request: pb.SetControlRequest, context: object
    ) -> pb.SetControlResponse:
        key, act = self._checked(request)
        if key.kind == pb.CONTROL_KIND_DISABLE_TOOL and not await self._toolbox.has(key.target):
            raise invalid_request(
                f"The {key.role} service runs no tool {key.target}. One that the API runs, such as "
                "web_search, can only be stopped by revoking the bundle that has it."
            )
        control = await self._database.run(controls.put, key, act)
        await self._announce("set", key)
        return pb.SetControlResponse(control=control)

    async def LiftControl(
        self, request: pb.LiftControlRequest, context: object
    ) -> pb.LiftControlResponse:
        key, act = self._checked(request)
        control = await self._database.run_removal(controls.lift, key, act)
        if control is None:
            raise not_found("That control is not in force. ListControls has those that are.")
        await self._announce("lifted", key)
        return pb.LiftControlResponse(control=control)

    async def ListControls(
        self, request: pb.ListControlsRequest, context: object
    ) -> pb.ListControlsResponse:
        requests.check_operator(request.principal)
        found = await self._database.run(controls.listing, self._role)
        return pb.ListControlsResponse(controls=found)

    def _checked(
        self, request: pb.SetControlRequest | pb.LiftControlRequest
    ) -> tuple[controls.Key, controls.Act]:
        requests.check_operator(request.principal)
        check_limit("reason", len(request.reason), _MAX_REASON, "characters")
        if not (reason := clean_text(request.reason).strip()):
            raise invalid_request("reason is required. Say why, for whoever comes after you.")
        if request.kind not in _TARGETS:
            raise invalid_request("kind is required, and must be one that this release knows.")
        pattern, described = _TARGETS[request.kind]
        if not re.fullmatch(pattern, request.target):
            raise invalid_request(f"For this kind of control, target must be {described}.")
        key = controls.Key(self._role, request.kind, request.target)
        return key, controls.Act(request.principal.id, reason, self._clock())

    async def _announce(self, verb: str, key: controls.Key) -> None:
        log.warning("A control was %s: %s %s", verb, word(pb.ControlKind, key.kind), key.target)
        await self._active.refresh()
