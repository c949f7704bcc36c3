"""Variants of a role, between which new conversations are split."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import (
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from service_kit.settings.faults import describe_faults
from service_kit.settings.fields import SettingScope, Table, scope_of

CONTROL = "control"
"""The variant that a lone one is compared with. It overrides nothing."""
WHOLE = 100

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,39}$")]
"""Of a role or a variant."""


class Variant(Table):
    """Its other keys are settings of its role, which checks them."""

    model_config = ConfigDict(extra="allow")

    weight: int = Field(ge=0, le=WHOLE, strict=True)

    @property
    def overrides(self) -> dict[str, object]:
        return dict(self.model_extra or {})


class Varied(Table):
    """A role that may have variants."""

    variants: Annotated[dict[Name, Variant], SettingScope.FREE] = Field(
        default={},
        description="[Variants](releases.md#variants) by name. Each has a `weight`, its percentage "
        "of new conversations, and any prompt or pinned keys, which make its own bundle.",
    )

    def as_variant(self, name: str) -> Self:
        return self.model_copy(update=self._overridden(dict(self), self.variants[name].overrides))

    @field_validator("variants")
    @classmethod
    def _weights_make_a_whole(cls, variants: dict[str, Variant]) -> dict[str, Variant]:
        total = sum(variant.weight for variant in variants.values())
        if list(variants) == [CONTROL]:
            raise ValueError(f"{CONTROL} needs another variant to be compared with")
        if len(variants) == 1:
            return {CONTROL: Variant(weight=WHOLE - total), **variants}
        if variants and total != WHOLE:
            raise ValueError(f"the weights are percentages, and add up to {total}, not {WHOLE}")
        return variants

    @model_validator(mode="wrap")
    @classmethod
    def _each_variant_is_a_valid_role(
        cls, table: object, check: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        role = check(table)
        if not (role.variants and isinstance(table, Mapping)):
            return role
        checked = {}
        for name, variant in role.variants.items():
            merged = cls._overridden(table, variant.overrides)
            try:
                whole = cls.model_validate(merged, context=info.context)
            except ValidationError as error:
                faults = describe_faults(error, cls).removesuffix(".")
                raise ValueError(f"in variants.{name}, {faults}") from None
            for key in variant.overrides:
                if fault := role._override_fault(key, getattr(whole, key)):
                    raise ValueError(f"in variants.{name}, {key} {fault}")
            values = {key: getattr(whole, key) for key in variant.overrides}
            checked[name] = Variant(weight=variant.weight, **values)
        return role.model_copy(update={"variants": checked})

    @staticmethod
    def _overridden(
        settings: Mapping[str, object], overrides: Mapping[str, object]
    ) -> dict[str, object]:
        merged = {**settings, **overrides, "variants": {}}
        # A variant that tries out the fallback model has nothing to fall back on.
        if "model" in overrides and overrides["model"] == settings.get("fallback_model"):
            merged["fallback_model"] = None
        return merged

    def _override_fault(self, key: str, value: object) -> str | None:
        if scope_of(type(self).model_fields[key]) is SettingScope.FREE:
            return "is a free setting, which is in no bundle. Set it for the whole role"
        # The agents run a tool only while the role's own switch for it is on.
        is_ours_to_run = key.startswith("enable_") and key != "enable_web_search"
        if is_ours_to_run and value and not getattr(self, key):
            return "is off for the role. Switch it on there, and off in the other variant"
        return None
