"""The least that a gRPC server can do with a request: send its bytes back, unparsed."""

import grpc

from service_kit import event_loop
from stillcart.channels import MAX_MESSAGE_BYTES

METHOD = "/bench.Echo/Echo"


async def _echo(request: bytes, context: object) -> bytes:
    return request


async def _serve() -> None:
    echo: grpc.RpcMethodHandler[bytes, bytes] = grpc.unary_unary_rpc_method_handler(_echo)
    server = grpc.aio.server(
        handlers=[grpc.method_handlers_generic_handler("bench.Echo", {"Echo": echo})],
        options=[("grpc.max_receive_message_length", MAX_MESSAGE_BYTES)],
    )
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(f"ready on 127.0.0.1:{port}", flush=True)
    await server.wait_for_termination()


if __name__ == "__main__":
    event_loop.run(_serve())
