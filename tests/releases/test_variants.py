"""Deployments with only their own roles, and roles that split conversations between variants."""

from collections import Counter
from pathlib import Path

import pytest

from assembly_service.server import load_served_bundles, running
from assembly_service.servicer import AssemblyServicer
from role_services.model.endpoint import ModelEndpoint
from service_kit.config import Config, load_config
from stillcart import AsyncAssemblyClient
from stillcart.assembly.v1 import assembly_pb2 as pb
from tests.assembly.histories import request, user
from workbench.releases.lockfile import load_lock, read_lock
from workbench.stack import running_stack

CONFIG, BUNDLES = Path("stillcart.toml"), Path("bundles")
OWN = 'agents = []\n[roles.support]\ntext = "long.md"\n'
KEYS = [f"conversation-{n}" for n in range(1000)]


def split(weight=20, more=""):
    return f'{OWN}[roles.support.variants.short]\nweight = {weight}\ntext = "short.md"\n{more}'


def configure(text, folder=Path()):
    (folder / "long.md").write_text("Answer at length.")
    (folder / "short.md").write_text("Be brief.")
    (folder / CONFIG).write_text(text)
    return folder / CONFIG


def served(text, folder):
    return load_served_bundles(load_config(configure(text, folder)))


def test_a_deployment_of_its_own_roles_locks_no_agent_and_says_why_none_starts(stillcart):
    configure(OWN)
    stillcart("lock")
    assert list(read_lock(BUNDLES)) == ["support"] and "up to date" in stillcart("check")
    assert len(list(BUNDLES.glob("*.json"))) == 1
    for command in (("serve", "shopping"), ("demo",), ("export", "agent-sdk")):
        said = stillcart(*command, "--config", CONFIG, status=1)
        assert "no shopping agent, because `agents`" in said


@pytest.mark.parametrize(
    ("agents", "started"), [([], ["assembly"]), (["merchant"], ["assembly", "merchant", "store"])]
)
async def test_a_stack_runs_only_what_the_deployment_has(tmp_path, simulator, agents, started):
    config = load_config(configure(OWN.replace("[]", str(agents)), tmp_path))
    endpoint = ModelEndpoint(simulator.api_key, simulator.url)
    async with running_stack(config, state=tmp_path, endpoint=endpoint) as stack:
        assert [name for name, address in vars(stack).items() if address] == started
    assert not list(tmp_path.glob("bundles/shopping*"))


def test_keys_are_split_by_weight_and_a_new_weight_moves_only_its_share(tmp_path):
    chosen = {}
    for weight in (0, 20, 50, 100):
        bundles = served(split(weight), tmp_path)
        chosen[weight] = [bundles.choose("support", key) for key in KEYS]
    counts = [Counter(each.bundle.variant for each in found) for found in chosen.values()]
    # Exact, since a replica of any later release must give each key the same variant.
    assert [count["short"] for count in counts] == [0, 222, 500, 1000]
    assert len({each.fingerprint for found in chosen.values() for each in found}) == 2
    moves = {
        (a.bundle.variant, b.bundle.variant) for a, b in zip(chosen[20], chosen[50], strict=True)
    }
    assert ("short", "control") not in moves


async def test_a_caller_without_a_key_gets_the_same_bytes_as_before_the_split(tmp_path):
    before, after = (AssemblyServicer(served(text, tmp_path)) for text in (OWN, split(100)))
    asked = request(user("Hi"), role="support")
    assert await before.Assemble(asked, None) == await after.Assemble(asked, None)

    async def get(servicer, **fields):
        asked = pb.GetDeploymentRequest(role="support", **fields)
        return (await servicer.GetDeployment(asked, None)).deployment

    own, short = await get(before, conversation_key="a"), await get(after, conversation_key="a")
    assert (short.variant, short.weight, short.system_text) == ("short", 100, "Be brief.")
    for fields in ({}, {"fingerprint": own.fingerprint, "conversation_key": "a"}):
        found = await get(after, **fields)
        assert (found.fingerprint, found.variant) == (own.fingerprint, "")


def test_a_variant_is_checked_diffed_locked_and_retired_like_any_bundle(stillcart):
    configure(OWN)
    stillcart("lock")
    configure(split())
    assert "support/short is configured but not locked" in stillcart("check", status=1)
    assert "support/short: added" in stillcart("diff")
    assert "support/control  " in stillcart("lock")
    short = read_lock(BUNDLES)["support/short"]
    assert "current bundle of support/short" in stillcart("retire", short, status=1)

    configure(split(70))
    assert "up to date" in stillcart("check")
    configure(split(more='static_ttl = "1h"'))
    said = stillcart("diff")
    assert "setting static_ttl" in said and "Unchanged: support, support/control." in said
    stillcart("lock")
    assert "Retired support/short" in stillcart("retire", short)
    old = load_served_bundles(load_config(CONFIG), BUNDLES).find("support", short)
    assert (old.retired, old.weight) == (True, 0)


def test_each_variant_has_its_own_sibling_unless_it_is_on_the_fallback_model(stillcart):
    configure(
        'agents = ["shopping"]\n[shopping]\nfallback_model = "claude-opus-5-5"\n'
        '[shopping.variants.opus]\nweight = 10\nmodel = "claude-opus-5-5"'
    )
    stillcart("lock")
    lock, bundles = load_lock(BUNDLES), load_served_bundles(load_config(CONFIG))
    assert list(lock.fallback) == ["shopping", "shopping/control"]
    for label in ("shopping", "shopping/control", "shopping/opus"):
        found = bundles.find("shopping", lock.current[label])
        assert (found.fallback_fingerprint, found.is_fallback) == (
            lock.fallback.get(label, ""),
            False,
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("agents = []", "Give at least one role"),
        ('agents = ["support"]', "'shopping' or 'merchant'"),
        (split(101), "short.weight: Input should be less than or equal to 100"),
        (split(more="[roles.support.variants.long]\nweight = 70"), "add up to 90, not 100"),
        (split().replace("variants.short", "variants.control"), "control needs another variant"),
        (split().replace("variants.short", 'variants."a/b"'), "should match pattern"),
        (split(more="max_tokens = 5"), "variants.short, max_tokens is a free setting"),
        (split(more='modle = "x"'), "variants.short, modle: unknown key. Did you mean model?"),
        (split(more='conversation_ttl = "1h"'), 'needs static_ttl = "1h"'),
        (split(more="variants = {}"), "variants is a free setting"),
        ("[merchant.variants.a]\nweight = 1\nenable_analysis = true", "is off for the role"),
    ],
)
def test_a_faulty_split_is_refused_with_its_cause(stillcart, text, cause):
    configure(text)
    assert cause in stillcart("lock", status=1)


async def test_a_session_is_pinned_by_its_id_and_its_calls_name_the_variant(open_shop):
    tables = {"variants": {"terse": {"weight": 50, "brand_voice": "terse"}}}
    shop = await open_shop(shopping=tables)
    bundles = load_served_bundles(Config.model_validate({"shopping": tables}))
    for _ in range(3):
        session = await shop.session()
        wanted = bundles.choose("shopping", session.id)
        (started,) = (await session.say("Hello")).of("turn_started")
        assert started.fingerprint == wanted.fingerprint
        rows = shop.sql("SELECT variant FROM model_calls ORDER BY id")
        assert rows[-1] == (wanted.bundle.variant,)


async def test_prewarming_covers_each_variant_that_gets_sessions(open_shop):
    variants = {name: {"weight": 50, "brand_voice": name} for name in ("plain", "terse")}
    variants["off"] = {"weight": 0}
    shop = await open_shop(shopping={"prewarm": "at_start", "variants": variants})
    session = await shop.session()
    while len(warmed := shop.sql("SELECT variant FROM model_calls ORDER BY id")) < 2:
        await session.stored()
    assert warmed == [("plain",), ("terse",)]


async def test_the_python_client_gets_a_conversations_variant(tmp_path):
    config = load_config(configure(split(100), tmp_path))
    async with (
        running(config, listen="127.0.0.1:0") as address,
        AsyncAssemblyClient(address) as client,
    ):
        assert (await client.get_deployment("support", conversation_key="a")).variant == "short"
