"""A TCP relay on loopback that can lose what the server sends, and reset its connections."""

import asyncio
import socket
import struct
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, port):
        self.address = ""
        self.connections = 0
        self.lost = None
        self._port = port
        self._writers = []

    @asynccontextmanager
    async def listening(self):
        async with await asyncio.start_server(self.connect, "127.0.0.1", 0) as server:
            self.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
            try:
                yield self
            finally:
                self.reset()

    def lose_replies(self):
        """From now until the reset, the server's bytes go to `lost` instead of to the client."""
        self.lost = bytearray()

    def reset(self):
        while self._writers:
            writer = self._writers.pop()
            if not writer.is_closing():
                no_linger = socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
                writer.get_extra_info("socket").setsockopt(*no_linger)
                writer.transport.abort()
        self.lost = None

    async def connect(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self.connections += 1
        self._writers += [to_client, to_server]

        async def copy(reader, writer):
            with suppress(ConnectionError):
                while data := await reader.read(2**16):
                    if writer is to_client and self.lost is not None:
                        self.lost += data
                    else:
                        writer.write(data)

        await asyncio.gather(copy(from_client, to_server), copy(from_server, to_client))
