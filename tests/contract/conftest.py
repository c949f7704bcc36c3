import os
import re
import subprocess
import sys
from itertools import takewhile

import pytest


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
