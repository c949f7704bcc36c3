"""Runs the real command in a subprocess, with none of this process's environment."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from dataclasses import dataclass

PATIENCE = 120


@dataclass(frozen=True)
class Outcome:
    status: int
    out: str
    err: str

    def complaint(self):
        """The one line of a failure."""
        assert self.status == 1, self
        [line] = self.err.splitlines()
        return line


@asynccontextmanager
async def launched(*arguments, **variables):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "workbench.cli", *map(str, arguments)),
        env={"PATH": os.defpath, "PYTHONUTF8": "1", **variables},
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
    )
    try:
        async with asyncio.timeout(PATIENCE):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def finish(process, typed=b""):
    process.stdin.write(typed)
    process.stdin.close()
    out, err = await process.communicate()
    return Outcome(process.returncode, out.decode(), err.decode())


async def run(*arguments, **variables):
    async with launched(*arguments, **variables) as process:
        return await finish(process)


async def until_ready(process):
    """What a server printed, up to its `ready` line."""
    printed = ""
    while "ready" not in printed:
        line = await process.stdout.readline()
        assert line, await finish(process)
        printed += line.decode()
    return printed


async def stop(process, number=signal.SIGTERM):
    process.send_signal(number)
    return await finish(process)
