"""A deployment built in a process of its own. Run as a module, this is that process."""

import os
import pickle
import subprocess
import sys

import msgspec

from assembly_service.server import load_served_bundles
from service_kit.config import Config
from service_kit.errors import StartupError
from workbench.testing.rehearsal import rehearse

Build = dict[str, dict[str, str]]
"""For each role, its requests and its bundle, each under a name for people."""

_PATIENCE_S = 120


def build_apart(config: Config, hash_seed: int) -> Build:
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=pickle.dumps(config),
        capture_output=True,
        timeout=_PATIENCE_S,
        env=os.environ
        | {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": os.pathsep.join(sys.path)},
    )
    if done.returncode:
        raise StartupError(f"The build failed: {done.stderr.decode(errors='replace').strip()}")
    return msgspec.json.decode(done.stdout, type=Build)


def _build(config: Config) -> Build:
    return {
        each.bundle.label: {
            **{f"request {n}": sent.body.decode() for n, sent in enumerate(rehearse(each), 1)},
            "the bundle": msgspec.json.encode(each.bundle).decode(),
        }
        for each in load_served_bundles(config).all()
    }


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(msgspec.json.encode(_build(pickle.load(sys.stdin.buffer))))
    except StartupError as error:
        sys.exit(str(error))
