"""Settings are checked at start, before anything is sent."""

import os
import re
import sys

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from assembly_service.bundles.models import find_model
from role_services.model.bedrock import check_model_ids, needs_older_dialect
from role_services.model.client import ModelClient
from role_services.model.endpoint import ModelEndpoint, Platform
from service_kit.config import Config
from service_kit.errors import StartupError
from tests.cli.commands import run
from tests.platforms.clouds import BEARER, DOORS, KEYS, PROJECT, SECRET
from workbench.cli.commands import serve

LOOPBACK = {door.url_variable: "http://127.0.0.1:0" for door in DOORS.values()}
FOUNDRY = {"ANTHROPIC_FOUNDRY_API_KEY": SECRET, "ANTHROPIC_FOUNDRY_BASE_URL": ""}
GOOGLE = PROJECT | {"GOOGLE_APPLICATION_CREDENTIALS": "absent.json"}


def read(platform, variables):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in (LOOPBACK | variables).items():
            patch.setenv(name, value)
        return ModelEndpoint.from_environment(platform)


@pytest.mark.parametrize(
    ("platform", "variables", "named"),
    [
        ("azure", {}, "STILLCART_PLATFORM"),
        ("claude", BEARER, "ANTHROPIC_API_KEY"),
        ("bedrock", KEYS | {"AWS_REGION": ""}, "AWS_REGION"),
        ("bedrock", KEYS | {"AWS_REGION": "eu\nwest/1"}, "AWS_REGION"),
        ("bedrock", KEYS | {"AWS_SECRET_ACCESS_KEY": ""}, "AWS_SECRET_ACCESS_KEY"),
        ("bedrock", KEYS | {"AWS_BEARER_TOKEN_BEDROCK": ""}, "AWS_BEARER_TOKEN_BEDROCK"),
        ("bedrock", BEARER | {"ANTHROPIC_BEDROCK_BASE_URL": "127.0.0.1"}, "BEDROCK_BASE_URL"),
        ("bedrock-mantle", KEYS | {"AWS_SESSION_TOKEN": "a\nb"}, "AWS_SESSION_TOKEN"),
        ("vertex", GOOGLE | {"CLOUD_ML_REGION": ""}, "CLOUD_ML_REGION"),
        ("vertex", GOOGLE | {"ANTHROPIC_VERTEX_PROJECT_ID": ""}, "ANTHROPIC_VERTEX_PROJECT_ID"),
        ("foundry", {"ANTHROPIC_API_KEY": SECRET}, "ANTHROPIC_FOUNDRY_API_KEY"),
        ("foundry", FOUNDRY, "ANTHROPIC_FOUNDRY_RESOURCE"),
    ],
)
def test_a_missing_or_malformed_setting_is_one_line_that_names_it(platform, variables, named):
    with pytest.raises(StartupError, match=named) as raised:
        read(platform, variables)
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("content", [None, "not JSON", "[]", '{"type": "service_account"}'])
def test_an_unusable_google_credentials_file_stops_the_start(content, tmp_path):
    file = tmp_path / "account.json"
    if content:
        file.write_text(content)
    endpoint = read("vertex", PROJECT | {"GOOGLE_APPLICATION_CREDENTIALS": str(file)})
    with pytest.raises(StartupError, match="GOOGLE_APPLICATION_CREDENTIALS"):
        ModelClient(endpoint)


@pytest.mark.parametrize(
    ("platform", "module"), [("bedrock", "boto3"), ("vertex", "google.auth.transport.requests")]
)
def test_a_missing_library_names_the_extra(platform, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(StartupError, match=rf"\.\[{platform}\]"):
        read(platform, KEYS | GOOGLE)


@pytest.mark.parametrize("role", ["shopping", "merchant"])
def test_the_flag_outranks_the_variable(role):
    variables = LOOPBACK | {"STILLCART_PLATFORM": "claude"}
    result = CliRunner().invoke(serve.app, [role, "--platform", "foundry"], env=variables)
    assert "ANTHROPIC_FOUNDRY_API_KEY" in str(result.exception)


def test_an_endpoint_prints_no_secret():
    assert "dummy-se" not in f"{read('bedrock', KEYS)} {read('bedrock', BEARER)}"


def test_a_platforms_id_is_the_same_model_under_its_own_name():
    plain = find_model("claude-haiku-4-5", {})
    for name in (
        "anthropic.claude-haiku-4-5",
        "anthropic.claude-haiku-4-5-v1",
        "global.anthropic.claude-haiku-4-5-20251001-v1:0",
        "us-gov.anthropic.claude-haiku-4-5-20251001-v1:0",
        "arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-v1:0",
        "claude-haiku-4-5@20251001",
        "claude-haiku-4-5-v2@20251001",
        "claude-haiku-4-5@default",
    ):
        assert find_model(name, {}) == replace(plain, name=name)
    for name in ("anthropic.claude-haiku-4-55", "my-deployment"):
        assert not find_model(name, {}).known


@pytest.mark.parametrize(
    ("model", "is_older"),
    [
        ("eu.anthropic.claude-haiku-4-5-20251001-v1:0", True),
        ("anthropic.claude-opus-4-6-v1", True),
        ("anthropic.claude-sonnet-4-20250514-v1:0", True),
        ("anthropic.claude-3-7-sonnet-20250219-v1:0", True),
        ("arn:aws:bedrock:eu-west-1:1:application-inference-profile/a1b2", True),
        ("anthropic.claude-opus-4-7", False),
        ("global.anthropic.claude-sonnet-5", False),
        ("arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-5-5", False),
    ],
)
def test_bedrock_speaks_the_current_version_from_claude_4_7(model, is_older):
    assert needs_older_dialect(model) == is_older


@pytest.mark.parametrize("platform", [Platform.BEDROCK, Platform.BEDROCK_MANTLE])
def test_the_start_names_every_model_to_set_for_bedrock_and_takes_its_own_advice(platform):
    endpoint = ModelEndpoint(SECRET, None, platform)
    config = Config.model_validate({"merchant": {"fallback_model": "claude-haiku-4-5"}})
    with pytest.raises(StartupError) as raised:
        check_model_ids(endpoint, {"merchant": config.merchant})

    advice = dict(re.findall(r'merchant\.(\w+) = "(.+?)"', str(raised.value)))
    assert list(advice) == ["model", "memory_model", "fallback_model"]
    assert all(find_model(model, {}).known for model in advice.values())
    check_model_ids(endpoint, {"merchant": Config.model_validate({"merchant": advice}).merchant})


def test_a_gateway_for_bedrock_may_be_sent_any_id_that_was_written_down():
    endpoint = ModelEndpoint(SECRET, "http://127.0.0.1:0", Platform.BEDROCK)
    config = Config.model_validate({"shopping": {"model": "claude-sonnet-5-5"}})
    with pytest.raises(StartupError, match=r"own: shopping.memory_model = [^,]+$"):
        check_model_ids(endpoint, {"shopping": config.shopping})


@pytest.mark.parametrize(
    "command", [["serve", "merchant", "--listen", "127.0.0.1:0"], ["up", "--live", "--port", "0"]]
)
async def test_the_default_models_stop_a_start_on_bedrock(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = LOOPBACK | BEARER | {"STILLCART_PLATFORM": "bedrock"}
    outcome = await run(*command, PYTHONPATH=os.pathsep.join(sys.path), **variables)

    assert 'merchant.model = "global.anthropic.claude-opus-5-5"' in outcome.complaint()
