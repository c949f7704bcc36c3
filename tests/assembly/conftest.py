from contextlib import AsyncExitStack

import grpc
import pytest

from assembly_service.server import running
from service_kit.config import Config
from stillcart.assembly.v1.assembly_pb2_grpc import AssemblyServiceStub
from stillcart.channels import CHANNEL_OPTIONS


@pytest.fixture
async def serve():
    """Starts a server on loopback, from a whole config or from shopping settings."""
    async with AsyncExitStack() as stack:

        async def start(config=None, *, bundle_dir=None, keep=False, **shopping):
            config = config or Config.model_validate({"shopping": shopping})
            server = running(config, listen="127.0.0.1:0", bundle_dir=bundle_dir, keep=keep)
            address = await stack.enter_async_context(server)
            channel = grpc.aio.insecure_channel(address, options=CHANNEL_OPTIONS)
            return AssemblyServiceStub(await stack.enter_async_context(channel))

        yield start
