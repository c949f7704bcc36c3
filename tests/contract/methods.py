"""The contract's methods, by the names that scenarios and drivers give them."""

from dataclasses import dataclass

from google.protobuf.message_factory import GetMessageClass

from stillcart.agent.v1 import agent_pb2, approval_pb2, control_pb2
from stillcart.assembly.v1 import assembly_pb2

SERVICES = {
    name: service
    for module in (agent_pb2, approval_pb2, control_pb2, assembly_pb2)
    for name, service in module.DESCRIPTOR.services_by_name.items()
}


@dataclass(frozen=True)
class Method:
    path: str
    request: type
    response: type
    streams: bool

    def on(self, channel):
        kind = channel.unary_stream if self.streams else channel.unary_unary
        return kind(f"/{self.path}", self.request.SerializeToString, self.response.FromString)


def method_named(name):
    """Takes "AgentService/RunTurn", with or without its package."""
    service, method = name.rpartition(".")[2].split("/")
    found = SERVICES[service].methods_by_name[method]
    return Method(
        f"{SERVICES[service].full_name}/{method}",
        GetMessageClass(found.input_type),
        GetMessageClass(found.output_type),
        found.server_streaming,
    )
