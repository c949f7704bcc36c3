"""Which scope opens which method. A method that is not found here is open to no token."""

from enum import StrEnum


class Scope(StrEnum):
    SHOPPING = "shopping"
    MERCHANT = "merchant"
    APPROVE = "approve"
    CONTROL = "control"
    ASSEMBLY = "assembly"
    STOREFRONT = "storefront"
    BACK_OFFICE = "back_office"


_AGENT_SERVICE = "stillcart.agent.v1.AgentService"
_BY_ROLE = {"shopping": (Scope.SHOPPING,), "merchant": (Scope.MERCHANT,)}
_BY_SERVICE_OR_METHOD = {
    "grpc.reflection.v1alpha.ServerReflection": tuple(Scope),
    "stillcart.agent.v1.ApprovalService/ListChanges": (Scope.MERCHANT, Scope.APPROVE),
    "stillcart.agent.v1.ApprovalService/ApproveChange": (Scope.APPROVE,),
    "stillcart.agent.v1.ApprovalService/DiscardChange": (Scope.APPROVE,),
    "stillcart.agent.v1.ApprovalService/ResolveChange": (Scope.APPROVE,),
    "stillcart.agent.v1.ControlService": (Scope.CONTROL,),
    "stillcart.assembly.v1.AssemblyService": (Scope.ASSEMBLY,),
    "stillcart.store.v1.StorefrontService": (Scope.STOREFRONT,),
    "stillcart.store.v1.BackOfficeService": (Scope.BACK_OFFICE,),
}


def scopes_for(method: str, role: str) -> tuple[Scope, ...]:
    """The scopes of which any one opens "/package.Service/Method" on a server of `role`."""
    name = method.removeprefix("/")
    service = name.partition("/")[0]
    if service == _AGENT_SERVICE:
        return _BY_ROLE.get(role, ())
    return _BY_SERVICE_OR_METHOD.get(name) or _BY_SERVICE_OR_METHOD.get(service, ())
