"""A signal ends a process, whatever it is waiting for."""

import signal
import subprocess
import sys

import pytest

from tests.mesh.processes import clean_environment

PROGRAM = """
import asyncio, contextlib, sys, threading
from workbench.cli import process

@contextlib.asynccontextmanager
async def services():
    if sys.argv[1] == "its start":
        print("waiting", flush=True)
        await asyncio.Event().wait()
    process.STOP_S = 0.1
    threading.Thread(target=threading.Event().wait).start()
    yield "waiting"

process.serve_until_stopped(services(), drain_s=0)
"""


@pytest.mark.parametrize(("stuck_in", "status"), [("its start", 0), ("a thread", 1)])
def test_sigterm_ends_a_process_that_is_stuck(tmp_path, stuck_in, status):
    command, pipe = [sys.executable, "-c", PROGRAM, stuck_in], subprocess.PIPE
    environment = clean_environment(tmp_path)
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=environment, text=True) as child:
        try:
            assert child.stdout.readline() == "waiting\n"
            child.send_signal(signal.SIGTERM)
            log = child.stderr.read()
            assert (child.wait(), "had not stopped" in log) == (status, bool(status)), log
        finally:
            child.kill()
