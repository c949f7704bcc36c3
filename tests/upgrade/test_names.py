"""The names that the release's manual and examples use: imports, flags and configuration keys."""

import ast
import json
import pkgutil
import re

import pytest
from markdown_it import MarkdownIt

from service_kit.config import load_config
from tests.upgrade.release import NEW_PYTHON, OLD_PYTHON, PROGRAMS, SOURCE, run

PACKAGES = (
    "stillcart",
    "assembly_service",
    "reference_store",
    "role_services",
    "runtimes",
    "service_kit",
    "workbench",
)
DOTTED = re.compile(rf"`((?:{'|'.join(PACKAGES)})(?:\.\w+)+)[`(]")
NOT_PYTHON = re.compile(r"stillcart\.(toml|lock|model_call|\w+\.v1\b.*)")


def pages():
    return [page.read_text() for page in (SOURCE / "README.md", *SOURCE.glob("docs/*.md"))]


def programs():
    for page in pages():
        yield from (token.content for token in MarkdownIt().parse(page) if token.info == "python")
    yield from (path.read_text() for path in SOURCE.glob("clients/python/examples/*.py"))


def names_used_by(program):
    """What it imports, and the attributes that it reads of those."""
    nodes, imported = list(ast.walk(ast.parse(program))), {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            imported |= {it.asname or it.name: f"{node.module}.{it.name}" for it in node.names}
        elif isinstance(node, ast.Import):
            imported |= {it.asname or it.name: it.name for it in node.names}
    yield from imported.values()
    for node in nodes:
        if isinstance(node, ast.Attribute) and (owner := imported.get(ast.unparse(node.value))):
            yield f"{owner}.{node.attr}"


def exported_names():
    for package in ("clients/python/stillcart", "workbench/simulator", "workbench/testing"):
        module = package.removeprefix("clients/python/").replace("/", ".")
        for node in ast.parse((SOURCE / package / "__init__.py").read_text()).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets) == "__all__":
                yield from (f"{module}.{name}" for name in ast.literal_eval(node.value))


def resolves(name):
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def documented_names():
    used = {name for program in programs() for name in names_used_by(program)}
    mentioned = {name for page in pages() for name in DOTTED.findall(page)}
    names = {name for name in used if name.split(".")[0] in PACKAGES}
    names |= {name for name in mentioned if not NOT_PYTHON.fullmatch(name)} | {*exported_names()}
    return names


def test_every_name_that_the_release_documented_can_still_be_imported():
    names = documented_names()
    assert {"reference_store.loader.replace", "workbench.simulator.Reply", "stillcart.Tls"} <= names
    assert sorted(name for name in names if not resolves(name)) == []


@pytest.mark.timeout(600)
async def test_commands_and_functions_take_all_that_they_took_and_need_nothing_more(tmp_path):
    async def surface(python):
        await run(python, PROGRAMS / "surface.py", "it.json", *documented_names(), folder=tmp_path)
        return json.loads((tmp_path / "it.json").read_text())

    old, new = await surface(OLD_PYTHON), await surface(NEW_PYTHON)

    assert "--store from STILLCART_STORE" in old["stillcart serve shopping"]["takes"]
    assert "argument 0=merchant" in old["stillcart chat"]["takes"]
    assert "change_id" in old["stillcart.ApprovalClient.approve"]["needs"]
    assert sorted(old.keys() - new.keys()) == []
    for name, was in old.items():
        takes = set(new[name]["takes"])
        lost = set(was["takes"]) - takes
        assert not [it for it in lost if it.partition("=")[0] + "=any text" not in takes], name
        assert set(new[name]["needs"]) <= set(was["needs"]), name


TABLES = {
    "RoleSettings": ["shopping", "merchant", "roles.helper"],
    "AgentSettings": ["shopping", "merchant"],
    "ShoppingSettings": ["shopping"],
    "MerchantSettings": ["merchant"],
    "Extension": ["[shopping.extensions]", "[merchant.extensions]"],
    "DeclaredRole": ["roles.helper"],
    "ModelDescription": ['models."house-model"'],
}
# For the keys whose default is not written as a value.
VALUES = {
    "skills": '"skills"',
    "terms": '["return*"]',
    "cues": '["how"]',
    "name": '"present_size_chart"',
    "description": '"Shows a size chart."',
    "component": '"size_chart"',
    "schema": '{type = "object", properties = {size = {type = "string"}}}',
    "text": '"helper.md"',
    "tools": '"tools.json"',
    "min_cacheable_tokens": "1024",
    "context_window_tokens": "200000",
    "input_price": "3",
    "output_price": "15",
    "cache_read_price": "0.3",
}


def documented_keys():
    """Yields the table, name, a value and the choices of each key on the released page."""
    page = (SOURCE / "docs" / "configuration.md").read_text()
    for kind, rows in re.findall(r"<!-- generated: (\w+) -->(.*?)<!-- end -->", page, re.DOTALL):
        for key, default, meaning in re.findall(r"^\| `(.+?)` .*?([^|]+)\|([^|]+)\|$", rows, re.M):
            default, choices = default.strip(), meaning.partition("One of")[2]
            if default != "a table":
                value = default.strip("`") if "`" in default else VALUES[key.split(".")[-1]]
                for table in TABLES[kind]:
                    yield table, key, value, re.findall(r"`(.+?)`", choices)


@pytest.fixture
def load(tmp_path):
    (tmp_path / "skills").mkdir()
    (tmp_path / "helper.md").write_text("You help.")
    (tmp_path / "tools.json").write_text("[]")

    def load(tables):
        lines = []
        for table, keys in tables.items():
            lines += [f"[{table}]", *(f"{key} = {value}" for key, value in keys.items())]
        (tmp_path / "stillcart.toml").write_text("\n".join(lines))
        return load_config(tmp_path / "stillcart.toml")

    return load


def test_every_released_configuration_key_loads_with_each_of_its_choices(load):
    tables, keys = {}, list(documented_keys())
    for table, key, value, _ in keys:
        tables.setdefault(table, {})[key] = value
    for role in ("shopping", "merchant"):
        del tables[role]["extensions"]  # It has a table of its own.
    assert len(keys) > 150

    config = load(tables)
    assert config.merchant.max_price_delta_pct == 20
    assert config.shopping.extensions[0].component == "size_chart"
    for table, key, _, choices in keys:
        for choice in choices:
            load(tables | {table: tables[table] | {"static_ttl": '"1h"', key: f'"{choice}"'}})
