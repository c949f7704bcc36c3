"""Exits with 0 if the service of this container says that it serves. It does not speak TLS."""

import os
import sys

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

port = os.environ["STILLCART_LISTEN"].rpartition(":")[2]
with grpc.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as channel:
    try:
        status = HealthStub(channel).Check(HealthCheckRequest(), timeout=3).status
    except grpc.RpcError as error:
        sys.exit(f"No answer on port {port}: {error.code().name}.")
if status != HealthCheckResponse.SERVING:
    sys.exit(f"The service is {HealthCheckResponse.ServingStatus.Name(status)}.")
