"""The checks on protos/, each on a copy of the project that has been changed on purpose."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.contract.drivers import ROOT

RELEASED = "tests/contract/released.binpb"
LAST_FIELD = "  PrincipalKind kind = 2;\n"
NEW_FIELD = "  string nickname = 3;\n"


@pytest.fixture
def project(tmp_path):
    for folder in ("protos", "scripts", "clients/python/stillcart"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("buf.yaml", "docs/reference.md", RELEASED):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / file, tmp_path / file)
    return tmp_path


def run(project, *command):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    # uv needs the user's settings to fetch the generator. git must see none of them.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    variables |= {"PATH": path, "GIT_CONFIG_GLOBAL": os.devnull}
    return subprocess.run(command, cwd=project, env=variables, capture_output=True, text=True)


def edit(project, old, new, file="protos/stillcart/common/v1/common.proto"):
    before, after = (project / file).read_text(encoding="utf-8").split(old)
    (project / file).write_text(before + new + after, encoding="utf-8")


def land_on_main(project):
    for command in (
        "init",
        "add buf.yaml protos",
        "-c user.name=test -c user.email=test@example.invalid commit -m Land",
        "update-ref refs/remotes/origin/main HEAD",
    ):
        run(project, "git", *command.split()).check_returncode()


def test_a_removed_field_fails_even_once_it_is_on_main_and_cannot_be_released(project):
    edit(project, LAST_FIELD, "")
    land_on_main(project)

    for options in ([], ["--release"]):
        done = run(project, "scripts/check_breaking.sh", *options)
        assert done.returncode == 1
        assert 'field "2" with name "kind" on message "Principal" was deleted' in done.stdout
    assert (project / RELEASED).read_bytes() == (ROOT / RELEASED).read_bytes()


def test_a_new_field_may_be_released_and_must_then_stay(project):
    edit(project, LAST_FIELD, LAST_FIELD + NEW_FIELD)
    assert run(project, "scripts/check_breaking.sh", "--release").returncode == 0

    edit(project, NEW_FIELD, "")
    done = run(project, "scripts/check_breaking.sh")

    assert (done.returncode, "nickname" in done.stdout) == (1, True)


def test_a_field_that_is_on_main_but_not_released_must_stay(project):
    edit(project, LAST_FIELD, LAST_FIELD + NEW_FIELD)
    land_on_main(project)
    assert run(project, "scripts/check_breaking.sh").returncode == 0

    edit(project, NEW_FIELD, "")
    done = run(project, "scripts/check_breaking.sh")

    assert (done.returncode, "nickname" in done.stdout) == (1, True)
    assert "origin/main" in done.stderr


def test_a_reference_page_that_has_drifted_fails(project):
    edit(project, "An exact amount of money.", "Roughly some money.", "docs/reference.md")

    done = run(project, "scripts/check_generated.sh")

    assert (done.returncode, "docs/reference.md" in done.stdout) == (1, True)
