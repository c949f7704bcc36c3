"""A serving process on an event loop like that of Windows: no uvloop, and no signal handlers."""

import signal
import subprocess
import sys

import pytest

PROGRAM = """
import asyncio
import sys

sys.modules["uvloop"] = None
asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler

from workbench.cli import main

main()
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_service_starts_and_stops_cleanly_on_plain_asyncio(tmp_path, number):
    command = [sys.executable, "-c", PROGRAM, "serve", "assembly", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env={}, stdout=subprocess.PIPE, text=True
    ) as child:
        try:
            assert any("ready" in line for line in child.stdout)
            child.send_signal(number)
            assert child.wait(60) == 0
        finally:
            child.kill()
