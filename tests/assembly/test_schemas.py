import json

import pytest
from typer.testing import CliRunner

from service_kit.errors import StartupError
from workbench.cli import app

REFUSED = [
    *[
        ({keyword: [{"required": ["a"]}]}, f"has {keyword} at the top", "Move it inside a property")
        for keyword in ("oneOf", "allOf", "anyOf")
    ],
    *[
        ({"properties": {name: {}}}, f"has a property named {name!r}", "Rename it")
        for name in ("shoe size", "größe", "", "a\n", "a" * 65)
    ],
]
EXTENSION = """
[[shopping.extensions]]
name = "present_fit"
description = "Shows the fit."
component = "fit"
schema = "schema.json"
"""
ROLE = '[roles.support]\ntext = "support.md"\ntools = "tools.json"\nfence = "desk"\n'


@pytest.fixture(params=[EXTENSION, ROLE], ids=["extension", "declared role"])
def lock(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(keywords):
        schema = {"type": "object"} | keywords
        tool = {"name": "present_fit", "description": "Shows the fit.", "input_schema": schema}
        (tmp_path / "schema.json").write_text(json.dumps(schema))
        (tmp_path / "tools.json").write_text(json.dumps([tool]))
        (tmp_path / "support.md").write_text("You answer tickets.")
        (tmp_path / "stillcart.toml").write_text(request.param)
        return CliRunner().invoke(app, ["lock"])

    return run


@pytest.mark.parametrize(("schema", "fault", "advice"), REFUSED)
def test_a_schema_that_the_api_refuses_is_refused_at_load(lock, schema, fault, advice):
    error = lock(schema).exception
    assert isinstance(error, StartupError)
    assert f"present_fit {fault}" in str(error)
    assert advice in str(error)


def test_the_same_is_accepted_below_the_top_level(lock):
    nested = {f"Aa_.-{n}".ljust(64, "a"): schema for n, (schema, *_) in enumerate(REFUSED)}
    result = lock({"properties": nested | {"oneOf": {}}})
    assert result.exit_code == 0, result.exception
