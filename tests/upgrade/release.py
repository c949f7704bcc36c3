"""The last release, installed from this repository's history into an environment of its own."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from tests.mesh.processes import STILLCART, clean_environment

COMMIT = "ea07f4e"
REVISION = "0005"  # Of its session database.

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / ".venv" / "releases" / COMMIT
SOURCE = FOLDER / "source"
PROGRAMS = Path(__file__).with_name("programs")

# With -I, the release sees nothing of this checkout.
OLD_PYTHON = [FOLDER / "venv" / "bin" / "python", "-I"]
NEW_PYTHON = [sys.executable]
OLD = [*OLD_PYTHON, "-m", "workbench.cli"]
NEW = STILLCART


def install():
    command = [ROOT / "scripts" / "install_release.sh", COMMIT, FOLDER]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        pytest.exit(done.stderr, returncode=1)


async def run(program, *arguments, folder, status=0, variables=None):
    """Runs a program to its end, checks its status and returns all that it said."""
    done = await asyncio.to_thread(
        subprocess.run,
        [*program, *arguments],
        cwd=folder,
        env=clean_environment(folder) | (variables or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=200,
    )
    assert done.returncode == status, done.stdout
    return done.stdout
