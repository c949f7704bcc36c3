import json
from pathlib import Path

from assembly_service.bundles.folder import retired_fingerprints
from assembly_service.server import load_served_bundles
from service_kit.config import load_config
from workbench.releases.lockfile import load_lock

CONFIG, BUNDLES = Path("stillcart.toml"), Path("bundles")
OPUS = "claude-opus-5-5"


def configure(**settings):
    CONFIG.write_text("[shopping]\n" + "".join(f'{k} = "{v}"\n' for k, v in settings.items()))


def release(stillcart, **settings):
    configure(**settings)
    stillcart("lock")
    lock = load_lock(BUNDLES)
    return lock.current["shopping"], lock.fallback.get("shopping")


def served(fingerprint):
    return load_served_bundles(load_config(CONFIG), BUNDLES).find("shopping", fingerprint)


def test_a_sibling_is_checked_diffed_and_locked_and_outlives_the_setting(stillcart):
    current, _ = release(stillcart)
    assert list(json.loads((BUNDLES / "stillcart.lock").read_text())) == ["current"]

    configure(fallback_model="claude-next")
    assert "fallback of shopping is configured but not locked" in stillcart("check", status=1)
    said = stillcart("diff")
    assert "shopping fallback: none -> " in said and "claude-next is unknown" in said
    said = stillcart("lock")
    sibling = served(current).fallback_fingerprint
    assert f"shopping  {current}  kept" in said and f"shopping fallback  {sibling}  new" in said
    assert "up to date" in stillcart("check") and "as it was locked" in stillcart("diff")

    (BUNDLES / f"shopping-{sibling}.json").unlink()
    assert "locked but missing" in stillcart("check", status=1)
    stillcart("lock")
    configure(fallback_model=OPUS)
    assert "fallback of shopping is out of date" in stillcart("check", status=1)
    configure()
    assert "fallback of shopping is locked but no longer" in stillcart("check", status=1)
    assert f"{sibling[:12]} on claude-next -> none" in stillcart("diff")
    stillcart("lock")
    assert "up to date" in stillcart("check") and not served(sibling).retired
    stillcart("retire", sibling)
    assert retired_fingerprints(BUNDLES) == {sibling}


def test_a_bundle_retires_with_its_siblings_and_a_rollback_brings_the_pair_back(stillcart):
    _, first = release(stillcart, fallback_model="claude-opus-5")
    old, second = release(stillcart, fallback_model=OPUS)
    _, newest = release(stillcart, fallback_model=OPUS, brand_name="New")
    assert served(old).fallback_fingerprint == second
    assert "locked fallback bundle" in stillcart("retire", newest, status=1)
    assert f"Retired its fallback {second}" in stillcart("retire", old)
    assert retired_fingerprints(BUNDLES) == {old, first, second}
    release(stillcart, fallback_model=OPUS)
    assert retired_fingerprints(BUNDLES) == {first}


def test_a_sibling_that_the_current_bundle_shares_is_not_retired(stillcart):
    old, sibling = release(stillcart, fallback_model=OPUS)
    assert release(stillcart, fallback_model=OPUS, model="claude-sonnet-5")[1] == sibling
    stillcart("retire", old)
    assert retired_fingerprints(BUNDLES) == {old}
