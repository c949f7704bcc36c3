"""Runs the deployment tools from PATH, with none of the caller's settings or credentials."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"


def find(program):
    found = shutil.which(program)
    if found is None:
        pytest.fail(
            f"{program} was not found. Run scripts/install_deploy_tools.sh DIR, and put DIR/bin "
            "on PATH.",
            pytrace=False,
        )
    return found


def run(program, *arguments, env=None, **options):
    return subprocess.run(
        [find(program), *arguments],
        env={"PATH": os.environ["PATH"], **(env or {})},
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )


def output(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def build(folder):
    return list(yaml.safe_load_all(output(run("kustomize", "build", folder))))


def of_kind(objects, kind):
    return {each["metadata"]["name"]: each for each in objects if each["kind"] == kind}


def container(deployment):
    (only,) = deployment["spec"]["template"]["spec"]["containers"]
    return only


def environment(deployment):
    """A value that comes from a Secret is None."""
    return {each["name"]: each.get("value") for each in container(deployment)["env"]}
