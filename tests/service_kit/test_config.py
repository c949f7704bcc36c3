import runpy
from pathlib import Path

import pytest

from service_kit.config import Config, ModelDescription, load_config
from service_kit.errors import StartupError
from service_kit.settings import DeclaredRole, Extension, MerchantSettings, ShoppingSettings, Table


def test_no_file_gives_the_defaults():
    assert load_config(None) == Config()


def test_a_file_saved_on_windows_loads_with_paths_beside_it(tmp_path):
    path = tmp_path / "stillcart.toml"
    path.write_bytes('\ufeff[shopping]\r\nbrand_name = "Café"\r\nskills = "mine"\r\n'.encode())
    shopping = load_config(path).shopping
    assert (shopping.brand_name, shopping.skills) == ("Café", tmp_path / "mine")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"\xff", "not UTF-8"),
        (b"[shopping", "not valid TOML"),
        (b"[shoping]", "Did you mean shopping?"),
        (b"shopping.grounding.orders.cue = []", "orders.cue: unknown key. Did you mean cues?"),
        (b'roles.desk = {text = "a", fense = "b"}', "Did you mean fence?"),
        (b'roles.shopping.text = "a"', "reserved"),
        (b"shopping.max_search_results = 26", "max_search_results: Input should be less"),
        (b'shopping.conversation_ttl = "1h"', 'conversation_ttl = "1h" needs static_ttl'),
        (b"[Merchant]", "Did you mean merchant?"),
        (b"merchant.Brand_Name = 'a'", "Did you mean brand_name?"),
        (b"merchant.layout = 'Append_Only'", "layout: Input should be 'append_only' or"),
        (b"[[merchant.extensions]]\nSchema = 'a.json'", "Did you mean schema?"),
        (b"shopping.extensions = [{schema = 1}]", "extensions.0.schema: give a table of JSON"),
        (b"merchant.memory_blocked_patterns = ['(']", "not a regular expression"),
        (b"models.next.input_price = 1", "or none of them"),
    ],
)
def test_a_fault_is_named_with_its_file_and_key(tmp_path, content, cause):
    path = tmp_path / "stillcart.toml"
    if content:
        path.write_bytes(content)
    with pytest.raises(StartupError) as caught:
        load_config(path)
    assert str(path) in str(caught.value) and cause in str(caught.value)


def keys(table, prefix=""):
    for name, field in table.model_fields.items():
        if isinstance(field.default, Table):
            yield from keys(type(field.default), f"{prefix}{name}.")
        else:
            yield prefix + (field.alias or name)


def test_the_manual_has_every_key_and_has_not_drifted_from_the_settings():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/settings_reference.py"))
    manual = script["MANUAL"].read_text(encoding="utf-8")
    assert script["refreshed"](manual) == manual, "Run scripts/settings_reference.py."
    assert script["refreshed"](manual.replace("`4096`", "`1`")) == manual
    for table in (ShoppingSettings, MerchantSettings, Extension, DeclaredRole, ModelDescription):
        assert all(f"| `{key}` |" in manual for key in keys(table))
