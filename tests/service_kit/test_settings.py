import pytest
from pydantic import ValidationError

from service_kit.settings import (
    DeclaredRole,
    MerchantSettings,
    SettingScope,
    ShoppingSettings,
    scope_of,
)


def test_a_partial_grounding_table_keeps_the_other_defaults():
    defaults = ShoppingSettings().grounding
    given = {"grounding": {"policies": {"terms": ["rückgabe*"]}}}
    grounding = ShoppingSettings.model_validate(given).grounding
    assert grounding.policies.terms == ("rückgabe*",)
    assert (grounding.policies.cues, grounding.orders) == (defaults.policies.cues, defaults.orders)


@pytest.mark.parametrize("table", [ShoppingSettings, MerchantSettings, DeclaredRole])
def test_every_setting_has_a_description_and_a_scope(table):
    for field in table.model_fields.values():
        assert field.description and scope_of(field) in SettingScope


@pytest.mark.parametrize(
    "grounding",
    [
        {"orders": {"cues": ["*"]}},
        {"products": {"id_pattern": "("}},
        {"products": {"id_pattern": "a*"}},
    ],
)
def test_a_rule_that_is_malformed_or_would_match_anything_is_refused(grounding):
    with pytest.raises(ValidationError):
        ShoppingSettings.model_validate({"grounding": grounding})
