"""A relay on loopback that resets its connection once, at a chosen place in a stream."""

import asyncio
from contextlib import suppress

from tests.harness.relay import Relay


class Tripwire(Relay):
    """Passes on the server's bytes, but loses the first that hold the text `reset_at`."""

    def __init__(self, address, network):
        super().__init__(int(address.rpartition(":")[2]))
        self.events = {name: asyncio.Event() for name in ("delivered", "reset", "reconnected")}
        self._network = network

    async def connect(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [to_client, to_server]
        if self.events["reset"].is_set():
            self.events["reconnected"].set()
        with suppress(ConnectionError):
            await asyncio.gather(
                self._upstream(from_client, to_server), self._downstream(from_server, to_client)
            )

    async def _upstream(self, reader, writer):
        while data := await reader.read(2**16):
            writer.write(data)

    async def _downstream(self, reader, writer):
        seen = b""
        while data := await reader.read(2**16):
            seen += data
            if self._network.reset_at.encode() in seen and not self.events["reset"].is_set():
                self.events["reset"].set()
                self.reset()
                return
            writer.write(data)
            if self._network.deliver.encode() in seen:
                self.events["delivered"].set()
