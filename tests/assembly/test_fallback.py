import json

import pytest

from assembly_service.bundles.folder import bundle_path, retirement_mark
from service_kit.config import Config, load_config
from service_kit.errors import StartupError
from stillcart.assembly.v1 import assembly_pb2 as pb
from tests.assembly.histories import request, user

HAIKU = "claude-haiku-4-5"  # It has no adaptive thinking, so its bundle's effort differs too.


async def brief(stub, fingerprint="", role="shopping"):
    asked = pb.GetDeploymentRequest(role=role, fingerprint=fingerprint, brief=True)
    return (await stub.GetDeployment(asked)).deployment


@pytest.mark.parametrize("role", ["shopping", "merchant"])
async def test_the_sibling_is_the_bundle_that_the_fallback_would_give_as_the_model(serve, role):
    off, on, swapped = [
        await serve(Config.model_validate({role: settings}))
        for settings in ({}, {"fallback_model": HAIKU}, {"model": HAIKU})
    ]
    before, current = await brief(off, role=role), await brief(on, role=role)
    assert (current.fingerprint, before.fallback_fingerprint) == (before.fingerprint, "")
    assert current.fallback_fingerprint == (await brief(swapped, role=role)).fingerprint
    listed = (await on.ListDeployments(pb.ListDeploymentsRequest())).deployments
    (sibling,) = (each for each in listed if not each.current)
    assert [each for each in listed if each.is_fallback] == [sibling]
    assert [each for each in listed if each.fallback_fingerprint] == [current]
    assembled = await on.Assemble(request(user("Hi"), role=role, fingerprint=sibling.fingerprint))
    assert json.loads(assembled.body)["model"] == HAIKU


async def test_an_older_bundle_falls_back_on_its_own_sibling_if_that_was_kept(serve, tmp_path):
    kept = {"bundle_dir": tmp_path, "keep": True}
    alone = await brief(await serve(**kept, brand_name="Oldest"))
    old = await brief(await serve(**kept, brand_name="Old", fallback_model=HAIKU))
    stub = await serve(**kept, fallback_model=HAIKU)
    assert not (await brief(stub, alone.fingerprint)).fallback_fingerprint
    assert (await brief(stub, old.fingerprint)).fallback_fingerprint == old.fallback_fingerprint
    assert (await brief(stub, old.fallback_fingerprint)).is_fallback

    for settings in ({}, {"fallback_model": "claude-opus-5"}):
        stub = await serve(**kept, **settings)
        assert not (await brief(stub, old.fingerprint)).fallback_fingerprint
        assert not (await brief(stub, old.fallback_fingerprint)).is_fallback


async def test_a_retired_sibling_is_not_offered_unless_it_is_the_current_one(serve, tmp_path):
    settings = {"bundle_dir": tmp_path, "keep": True, "fallback_model": HAIKU}
    old = await brief(await serve(**settings))
    retirement_mark(bundle_path(tmp_path, "shopping", old.fallback_fingerprint)).touch()
    released = await serve(**settings, brand_name="New")
    assert not (await brief(released, old.fingerprint)).fallback_fingerprint
    assert (await brief(released, old.fallback_fingerprint)).retired
    rolled_back = await serve(**settings)
    assert await brief(rolled_back) == old
    assert not (await brief(rolled_back, old.fallback_fingerprint)).retired


async def test_todays_sibling_is_chosen_over_one_with_an_older_description(serve, tmp_path):
    for window in (100_000, 200_000, 100_000):
        models = {"spare": {"context_window_tokens": window}}
        config = Config.model_validate({"shopping": {"fallback_model": "spare"}, "models": models})
        stub = await serve(config, bundle_dir=tmp_path, keep=True)
        sibling = await brief(stub, (await brief(stub)).fallback_fingerprint)
        assert sibling.model.context_window_tokens == window


async def test_the_warnings_of_a_sibling_are_logged(serve, caplog):
    await serve(fallback_model="claude-next")
    assert "shopping: The model claude-next is unknown" in caplog.text


def test_a_model_cannot_be_its_own_fallback(tmp_path):
    path = tmp_path / "stillcart.toml"
    path.write_text(f'[merchant]\nmodel = "{HAIKU}"\nfallback_model = "{HAIKU}"\n')
    with pytest.raises(StartupError, match=f'fallback_model and model are both "{HAIKU}"'):
        load_config(path)
