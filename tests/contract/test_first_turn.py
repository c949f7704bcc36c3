"""What a newcomer runs against `stillcart up`: a client's example, and the README's grpcurl."""

import os
import re
import shutil
import subprocess
import sys
from itertools import takewhile

import pytest
from google.protobuf.json_format import Parse

from stillcart import TurnEvent
from tests.contract.drivers import PACKAGED, ROOT
from tests.harness.shop import Events
from workbench.cli.options.common import PORT


@pytest.fixture(scope="module")
def shopping(tmp_path_factory):
    """The address of the shopping service."""
    state = tmp_path_factory.mktemp("up")
    command = [sys.executable, "-m", "workbench.cli", "up", "--port", "0", "--state", state]
    variables = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as up:
        try:
            printed = "".join(takewhile(lambda line: "ready" not in line, up.stdout))
            [address] = re.findall(r"^shopping +(127\S+)$", printed, re.MULTILINE)
            yield address
        finally:
            up.terminate()


def output_of(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


# With cold caches, packing downloads its tools.
@pytest.mark.timeout(600)
@pytest.mark.parametrize("language", PACKAGED)
def test_a_packed_client_completes_a_turn_outside_the_checkout(shopping, language):
    printed = output_of("make", "-C", f"clients/{language}", "try-packed", f"ADDRESS={shopping}")

    assert "stop_reason: end_turn" in printed.splitlines()


def test_the_python_example_completes_a_turn(shopping):
    printed = output_of(sys.executable, "clients/python/examples/turn.py", shopping)

    assert "jacket" in printed.lower()
    assert printed.endswith("\nstop_reason: end_turn\n")


def test_the_readmes_grpcurl_command_streams_a_turn(shopping):
    assert shutil.which("grpcurl"), "Put grpcurl on PATH: see docs/contract.md."
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    [command] = re.findall(r"^```sh\n(grpcurl .*?)^```", readme, re.DOTALL | re.MULTILINE)
    before, after = command.split(f"127.0.0.1:{PORT + 1}")

    printed = output_of("sh", "-c", before + shopping + after)

    objects = re.findall(r"^\{$.*?^\}$", printed, re.DOTALL | re.MULTILINE)
    events = Events(Parse(each, TurnEvent()) for each in objects)
    assert events.kinds[0] == "turn_started"
    assert any(card.products.picks for card in events.of("ui"))
    assert events.complete.stop_reason == "end_turn"
