"""AssemblyService: finds the bundle that a call names, and hands both to the pure core."""

from assembly_service.assembling.compaction import compact
from assembly_service.assembling.fencing import fence_content
from assembly_service.assembling.recent import RecentHistories
from assembly_service.assembling.request import assemble
from assembly_service.bundles.served import ServedBundles
from assembly_service.description import in_full, summary
from assembly_service.explain import explain_miss
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1.assembly_pb2_grpc import AssemblyServiceServicer
from stillcart.assembly.v1.explain_pb2 import ExplainMissRequest, ExplainMissResponse


class AssemblyServicer(AssemblyServiceServicer):
    def __init__(self, bundles: ServedBundles) -> None:
        self._bundles = bundles
        self._recent = RecentHistories()

    async def GetDeployment(
        self, request: pb.GetDeploymentRequest, context: object
    ) -> pb.GetDeploymentResponse:
        if request.fingerprint:
            served = self._bundles.find(request.role, request.fingerprint)
        else:
            served = self._bundles.choose(request.role, request.conversation_key)
        describe = summary if request.brief else in_full
        return pb.GetDeploymentResponse(deployment=describe(served))

    async def ListDeployments(
        self, request: pb.ListDeploymentsRequest, context: object
    ) -> pb.ListDeploymentsResponse:
        found = self._bundles.of_role(request.role) if request.role else self._bundles.all()
        return pb.ListDeploymentsResponse(deployments=map(summary, found))

    async def Assemble(self, request: pb.AssembleRequest, context: object) -> pb.AssembleResponse:
        served = self._bundles.find(request.role, request.fingerprint)
        return assemble(served, request, self._recent.read)

    async def Compact(self, request: pb.CompactRequest, context: object) -> pb.CompactResponse:
        return compact(self._bundles.find(request.role, request.fingerprint), request)

    async def Fence(self, request: pb.FenceRequest, context: object) -> pb.FenceResponse:
        return fence_content(self._bundles.find(request.role, request.fingerprint), request)

    async def ExplainMiss(
        self, request: ExplainMissRequest, context: object
    ) -> ExplainMissResponse:
        return explain_miss(request)
