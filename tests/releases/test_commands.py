import re
from pathlib import Path

from assembly_service.bundles.folder import retired_fingerprints
from service_kit.config import load_config
from workbench.releases.lockfile import read_lock

CONFIG, BUNDLES = Path("stillcart.toml"), Path("bundles")
DESK = '[roles.desk]\ntext = "desk.md"\nmodel = "claude-haiku-4-5"\n'


def release(stillcart, brand):
    CONFIG.write_text(f'[shopping]\nbrand_name = "{brand}"\n')
    said = stillcart("lock")
    return read_lock(BUNDLES)["shopping"], said


def test_init_writes_a_config_whose_comments_are_the_defaults_and_never_overwrites(stillcart):
    stillcart("init", "new/shop")
    path = Path("new/shop") / CONFIG
    starter = load_config(path)
    edited, count = re.subn(r"(?m)^# (\w+ = )", r"\1", path.read_text())
    path.write_text(edited)
    assert count > 5 and load_config(path) == starter
    assert "already exists" in stillcart("init", "new/shop", status=1)
    assert path.read_text() == edited
    assert "Cannot make the folder" in stillcart("init", path, status=1)


def test_lock_warns_of_a_short_prefix_and_check_names_each_stale_role(stillcart):
    assert "Cannot read stillcart.toml" in stillcart("lock", status=1)
    Path("desk.md").write_text("Be brief. " * 560)
    CONFIG.write_text(DESK)
    assert "stillcart.lock is missing" in stillcart("check", status=1)
    said = stillcart("lock")
    assert re.search(r"Warning: .* about 1,[45]\d\d tokens.* under 4,096", said)
    assert all(f"{role}  {each}  new" in said for role, each in read_lock(BUNDLES).items())
    CONFIG.write_text(DESK + "max_tokens = 99\n")
    assert "up to date" in stillcart("check")
    assert "as it was locked" in stillcart("diff")

    CONFIG.write_text("[merchant]\nenable_analysis = true\n")
    desk, merchant, analysis = stillcart("check", status=1).splitlines()
    assert "desk is locked but no longer configured" in desk
    assert "merchant is out of date" in merchant
    assert "merchant.analysis is configured but not locked" in analysis
    said = stillcart("diff")
    assert "desk: removed" in said and "merchant.analysis: added" in said


def test_check_names_damaged_files_and_lock_mends_the_current_ones(stillcart):
    old, _ = release(stillcart, "Old")
    new, _ = release(stillcart, "New")
    older, current = (BUNDLES / f"shopping-{each}.json" for each in (old, new))
    for content, cause in [
        (current.read_text().replace("New", "Now"), "does not match its fingerprint"),
        (older.read_text(), "holds another bundle"),
    ]:
        current.write_text(content)
        assert f"{current} {cause}" in stillcart("check", status=1)
    assert f"{new}  repaired" in stillcart("lock")
    assert "up to date" in stillcart("check")
    older.write_text("{")
    current.unlink()
    said = stillcart("check", status=1)
    assert f"{older} is not a bundle" in said and f"{current} is locked but missing" in said
    (BUNDLES / "stillcart.lock").write_text("<<<<<<< ours")
    assert "stillcart.lock is damaged" in stillcart("check", status=1)


def test_only_an_older_bundle_can_be_retired_and_a_rollback_brings_it_back(stillcart):
    old, _ = release(stillcart, "Old")
    new, _ = release(stillcart, "New")
    for prefix, cause in [(new, "locked current"), ("*", "No bundle"), ("", "empty")]:
        assert cause in stillcart("retire", prefix, status=1)
    assert not retired_fingerprints(BUNDLES)
    assert old in stillcart("retire", old[:8].upper())
    assert retired_fingerprints(BUNDLES) == {old}
    assert f"{old}  no longer retired" in release(stillcart, "Old")[1]
    assert not retired_fingerprints(BUNDLES)
    (BUNDLES / f"shopping-{old}.retired").touch()
    assert "marked as retired" in stillcart("check", status=1)


def test_a_prefix_that_fits_two_bundles_retires_neither(stillcart):
    Path("desk.md").write_text("Be brief.")
    CONFIG.write_text("".join(f'[roles.desk{n}]\ntext = "desk.md"\n' for n in range(17)))
    stillcart("lock")
    digits = [each[0] for each in read_lock(BUNDLES).values()]
    assert "several bundles" in stillcart("retire", max(digits, key=digits.count), status=1)
    assert not retired_fingerprints(BUNDLES)
