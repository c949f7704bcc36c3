"""A server that does as a scenario says, for what the real ones cannot be brought to do."""

from collections import deque
from contextlib import asynccontextmanager

import grpc
from google.protobuf.json_format import ParseDict
from google.rpc import error_details_pb2, status_pb2
from grpc_status import rpc_status

from tests.contract.methods import method_named


class ScriptedServer(grpc.GenericRpcHandler):
    """Each call takes one of `plays`, and is added to `received`."""

    def __init__(self):
        self.address = ""
        self.plays = deque()
        self.received = []

    def service(self, details):
        method = method_named(details.method)

        # On the wire, a unary response is a stream of one message.
        async def respond(request, context):
            token = dict(context.invocation_metadata()).get("authorization")
            self.received.append((method, request, token))
            if not self.plays:
                await context.abort(grpc.StatusCode.DATA_LOSS, "The script has no more calls.")
            play = self.plays.popleft()
            for message in play.send:
                yield serialized(message, method.response)
            if play.fail:
                await fail(context, play.fail)

        return grpc.unary_stream_rpc_method_handler(respond, method.request.FromString)


def serialized(message, kind):
    if "$hex" in message:
        return bytes.fromhex(message["$hex"])
    return ParseDict(message, kind()).SerializeToString()


async def fail(context, wanted):
    code = grpc.StatusCode[wanted.code]
    status = status_pb2.Status(code=code.value[0], message=wanted.message)
    if wanted.reason:
        info = error_details_pb2.ErrorInfo(reason=wanted.reason, domain=wanted.domain)
        status.details.add().Pack(info)
    if wanted.retry_after_s is not None:
        retry = error_details_pb2.RetryInfo(retry_delay={"seconds": wanted.retry_after_s})
        status.details.add().Pack(retry)
    trailers = rpc_status.to_status(status).trailing_metadata if status.details else ()
    await context.abort(code, status.message, trailers)


@asynccontextmanager
async def scripted_server():
    scripted = ScriptedServer()
    server = grpc.aio.server(handlers=[scripted])
    scripted.address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    try:
        yield scripted
    finally:
        await server.stop(None)
