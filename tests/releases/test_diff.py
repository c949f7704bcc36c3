import json
import re
from pathlib import Path

import pytest

from assembly_service.server import load_served_bundles
from service_kit.config import load_config
from tests.assembly.sources import write_skill
from workbench.simulator import Engine
from workbench.testing.rehearsal import rehearse

CONFIG = Path("stillcart.toml")
EVERYTHING = "(loses tools, system, messages)"


def tokens_read(engine):
    first = next(rehearse(load_served_bundles(load_config(CONFIG)).find("shopping", "")))
    return engine.send(first.body).usage.cache_read_input_tokens


@pytest.mark.parametrize(
    ("setting", "named", "spans"),
    [
        ('brand_name = "Öko"', 'brand_name: "this shop" -> "Öko"', "system, messages"),
        ("max_search_results = 5", "tool search_products: changed", "tools, system, messages"),
        ('model = "claude-opus-5-5"', '"claude-sonnet-5-5" -> ', "tools, system, messages"),
        ('static_ttl = "1h"', 'setting static_ttl: "5m" -> "1h"', "none"),
    ],
)
def test_the_loss_that_diff_foretells_is_the_one_that_the_simulator_bills(
    stillcart, setting, named, spans
):
    CONFIG.write_text("")
    stillcart("lock")
    engine = Engine()
    tokens_read(engine)
    CONFIG.write_text(f"[shopping]\n{setting}\n", "utf-8")
    said = stillcart("diff")
    assert named in said and f"(loses {spans})" in said
    assert f"Spans lost to new sessions: {spans}." in said
    assert "Running sessions lose nothing" in said
    figure = re.search(r"About ([\d,]+) tokens are rewritten", said)
    foretold = int(figure[1].replace(",", "")) if figure else 0
    read, prefix = tokens_read(engine), 5_000
    assert (read == 0) == spans.startswith("tools")
    assert max(1 - read / prefix, 0) == pytest.approx(foretold / prefix, abs=0.2)


def test_each_change_of_a_skill_tool_or_text_has_its_own_cost(stillcart):
    def describe(tools, text, more=""):
        schema = {"input_schema": {"type": "object"}}
        Path("tools.json").write_text(json.dumps([schema | tool for tool in tools]))
        Path("desk.md").write_text(text)
        CONFIG.write_text(
            '[shopping]\nskills = "ours"\n[merchant]\nskills = "theirs"\n'
            f'[roles.desk]\ntext = "desk.md"\ntools = "tools.json"\n{more}'
        )

    def edit(path, old, new):
        Path(path).write_text(Path(path).read_text("utf-8").replace(old, new), "utf-8")

    write_skill(Path("ours"), "gifts")
    write_skill(Path("theirs"), "audits")
    describe([{"name": "a"}, {"name": "b"}, {"name": "c"}], "Be brief.")
    stillcart("lock")

    edit("ours/gifts/SKILL.md", "Do it well.", "Wrap it.")
    said = stillcart("diff")
    assert "skill gifts: body changed (loses none)" in said and "+ Wrap it." in said
    assert "Spans lost to new sessions: none. Nothing is rewritten." in said

    edit("ours/gifts/SKILL.md", "About", "All about")
    write_skill(Path("theirs"), "taxes")
    tools = [{"name": "b"}, {"name": "a", "context_sections": ["ticket"]}]
    describe(tools, "Be [bold]kind.", 'thinking_effort = "high"')
    said = stillcart("diff")
    for line in [
        "skill gifts: description changed (loses system, messages)",
        f"skill taxes: added {EVERYTHING}",
        f"tool c: removed {EVERYTHING}",
        f"tools: order changed {EVERYTHING}",
        "tool a: its card or context sections changed (loses none)",
        'thinking_effort: "low" -> "high" (loses messages, and on some models tools and system',
        "- Be brief.\n      + Be [bold]kind.",
    ]:
        assert line in said


def test_effort_may_cost_the_whole_prefix_and_a_price_costs_nothing(stillcart):
    tables = '[shopping]\nmodel = "next"\n[models.next]\n'
    CONFIG.write_text(tables)
    stillcart("lock")
    prices = "input_price = 1\noutput_price = 2\ncache_read_price = 0.1\n"
    CONFIG.write_text(f'{tables}{prices}[merchant]\nthinking_effort = "high"\n')
    said = stillcart("diff")
    assert "model next: its prices, limits or traits changed (loses none)" in said
    assert re.search(r"About 0 to \d,\d{3} tokens", said)


def test_each_change_of_what_a_role_pins_has_its_own_cost(stillcart):
    CONFIG.write_text('[roles.desk]\nsystem_blocks = ["A"]\nrequest = {speed = "fast", tier = 1}\n')
    stillcart("lock")
    CONFIG.write_text(
        '[roles.desk]\nsystem_blocks = ["A", "B"]\nbetas = ["new-1"]\napi_version = "2023-06-01"\n'
        '[roles.desk.request]\ntier = 2\nthinking.type = "disabled"\nmcp_servers = [{name = "w"}]\n'
    )
    said = stillcart("diff")
    for line in (
        f"request mcp_servers: added {EVERYTHING}",
        "request speed: removed (loses system, messages)",
        "request thinking: added (loses messages",
        "request tier: changed (loses none)",
        "betas: none -> new-1 (loses messages",
        "API version: 2026-10-21 -> 2023-06-01",
        "static text: changed (loses system, messages)",
        "+ B",
    ):
        assert line in said
