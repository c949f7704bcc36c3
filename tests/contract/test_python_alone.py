"""The Python client installed alone, as an application with pins of its own would install it."""

import json
import sys
import tomllib
from pathlib import Path

import pytest

from tests.contract.drivers import ROOT, output_of

UV = Path(sys.executable).with_name("uv")
CLIENT = ROOT / "clients/python"
MOST_PACKAGES = 10

# What the application asks of uv, by the protobuf that it should end up with.
APPLICATIONS = {
    "5.26": ["--resolution=lowest-direct", "--requirements", CLIENT / "pyproject.toml"],
    "5.29": ["protobuf==5.29.*", "grpcio==1.71.*"],
    "6.33": ["protobuf==6.33.*", "grpcio==1.81.*"],
    "7": ["--constraints", ROOT / "constraints.txt"],
}

IMPORT_ALL = """
import importlib, pkgutil, stillcart
for module in pkgutil.walk_packages(stillcart.__path__, "stillcart."):
    importlib.import_module(module.name)
"""

READ_AN_ERROR = """
import sys
from stillcart import AgentClient, StillcartError, guest
with AgentClient(sys.argv[1]) as agent:
    try:
        agent.session(guest("visitor-1"), "no-such-session").transcript()
    except StillcartError as error:
        print(error.to_status().code.name)
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    output_of(UV, "build", "--python", sys.executable, "--out-dir", folder, CLIENT)
    [built] = folder.glob("*.whl")
    return built


@pytest.mark.parametrize("protobuf", APPLICATIONS)
def test_the_client_brings_few_packages_and_completes_a_turn(shopping, wheel, tmp_path, protobuf):
    output_of(UV, "venv", "--python", sys.executable, tmp_path)
    output_of(UV, "pip", "install", "--python", tmp_path, wheel, *APPLICATIONS[protobuf])
    listed = json.loads(output_of(UV, "pip", "list", "--python", tmp_path, "--format=json"))
    versions = {package["name"]: package["version"] for package in listed}
    print(versions)
    assert versions["protobuf"].startswith(f"{protobuf}.")
    assert len(versions) <= MOST_PACKAGES

    python = [tmp_path / "bin/python", "-I", "-W", "error"]
    output_of(*python, "-c", IMPORT_ALL)
    printed = output_of(*python, CLIENT / "examples/turn.py", shopping)

    assert "jacket" in printed.lower()
    assert printed.endswith("\nstop_reason: end_turn\n")
    assert output_of(*python, "-c", READ_AN_ERROR, shopping) == "NOT_FOUND\n"


def resolved_for_windows(project, *options):
    target = ["--python-platform=windows", "--python-version=3.11", "--only-binary=:all:"]
    command = [UV, "pip", "compile", "--no-header", "--no-annotate", *target, *options]
    return {pin.split("==")[0] for pin in output_of(*command, project / "pyproject.toml").split()}


def test_the_client_resolves_for_windows():
    needed = resolved_for_windows(CLIENT)

    assert "grpcio" in needed
    assert len(needed | {"stillcart-client"}) <= MOST_PACKAGES


def test_the_whole_project_resolves_for_windows_without_uvloop_or_a_registrys_client():
    needed = resolved_for_windows(ROOT, "--constraints", ROOT / "constraints.txt")

    assert needed >= resolved_for_windows(CLIENT, "--constraints", ROOT / "constraints.txt")
    assert not needed & {"uvloop", "stillcart-client"}


def test_the_client_has_the_version_of_the_whole_project():
    client, whole = (
        tomllib.loads((each / "pyproject.toml").read_text()) for each in (CLIENT, ROOT)
    )

    assert client["project"]["version"] == whole["project"]["version"]
