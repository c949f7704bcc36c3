"""What a newcomer runs against `stillcart up`: a client's example, and the README's grpcurl."""

import re
import shutil
import sys

import pytest
from google.protobuf.json_format import Parse

from stillcart import TurnEvent
from tests.contract.drivers import PACKAGED, ROOT, output_of
from tests.harness.shop import Events
from workbench.cli.options.common import PORT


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
