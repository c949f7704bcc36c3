"""AssemblyService: finds the bundle that a call names, and hands both to the pure core."""

from assembly_service.assembly import assemble
from assembly_service.compaction import compact
from assembly_service.deployments import Deployments
from assembly_service.description import in_full, summary
from assembly_service.explain import explain_miss
from assembly_service.fencing import fence_content
from assembly_service.recent import RecentHistories
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1.assembly_pb2_grpc import AssemblyServiceServicer
from stillcart.assembly.v1.explain_pb2 import ExplainMissRequest, ExplainMissResponse


class AssemblyServicer(AssemblyServiceServicer):
    def __init__(self, deployments: Deployments) -> None:
        self._deployments = deployments
        self._recent = RecentHistories()

    async def GetDeployment(
        self, request: pb.GetDeploymentRequest, context: object
    ) -> pb.GetDeploymentResponse:
        deployment = self._deployments.find(request.role, request.fingerprint)
        describe = summary if request.brief else in_full
        return pb.GetDeploymentResponse(deployment=describe(deployment))

    async def ListDeployments(
        self, request: pb.ListDeploymentsRequest, context: object
    ) -> pb.ListDeploymentsResponse:
        found = self._deployments.of_role(request.role) if request.role else self._deployments.all()
        return pb.ListDeploymentsResponse(deployments=map(summary, found))

    async def Assemble(self, request: pb.AssembleRequest, context: object) -> pb.AssembleResponse:
        deployment = self._deployments.find(request.role, request.fingerprint)
        return assemble(deployment, request, self._recent.read)

    async def Compact(self, request: pb.CompactRequest, context: object) -> pb.CompactResponse:
        return compact(self._deployments.find(request.role, request.fingerprint), request)

    async def Fence(self, request: pb.FenceRequest, context: object) -> pb.FenceResponse:
        return fence_content(self._deployments.find(request.role, request.fingerprint), request)

    async def ExplainMiss(
        self, request: ExplainMissRequest, context: object
    ) -> ExplainMissResponse:
        return explain_miss(request)
