"""The bundles that one replica serves."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from assembly_service.bundles.format import Bundle, Prices, family_of, fingerprint_of
from assembly_service.bundles.models import fallback_model_of, find_model
from service_kit.config import ModelDescription
from service_kit.json_bytes import excerpt
from service_kit.settings import RoleSettings
from service_kit.settings.variants import WHOLE, Varied
from stillcart.common.v1 import errors_pb2
from stillcart.errors import StillcartError


@dataclass(frozen=True)
class ServedBundle:
    bundle: Bundle
    fingerprint: str
    current: bool
    settings: RoleSettings
    """Today's. Read only free settings from it: the others are fixed in the bundle."""
    retired: bool = False
    fallback_fingerprint: str = ""
    """Its sibling on today's `fallback_model`, if one is served and not retired."""
    is_fallback: bool = False
    prices: Prices | None = None
    """The bundle's or, if its model had none when it was compiled, today's."""

    @property
    def weight(self) -> int:
        """The percentage of new conversations that begin on it, of those that have a key."""
        variants = self.settings.variants if isinstance(self.settings, Varied) else {}
        if not self.current:
            return 0
        if variant := variants.get(self.bundle.variant):
            return variant.weight
        return 0 if variants else WHOLE


class ServedBundles:
    def __init__(
        self,
        current: Iterable[Bundle],
        older: Iterable[Bundle],
        settings: Mapping[str, RoleSettings],
        retired: Collection[str] = (),
        fallbacks: Iterable[Bundle] = (),
        models: Mapping[str, ModelDescription] | None = None,
    ) -> None:
        """`fallbacks` are the siblings of the current bundles."""
        found: dict[str, ServedBundle] = {}
        # A rollback makes a retired bundle, and its sibling, current again. That outranks a mark.
        for bundles, is_current, marks in (
            (current, True, ()),
            (fallbacks, False, ()),
            (older, False, retired),
        ):
            for bundle in bundles:
                fingerprint = fingerprint_of(bundle)
                today = settings.get(bundle.role, RoleSettings())
                served = ServedBundle(bundle, fingerprint, is_current, today, fingerprint in marks)
                prices = bundle.model.prices or find_model(bundle.model.name, models or {}).prices
                found.setdefault(fingerprint, replace(served, prices=prices))
        families: dict[str, list[ServedBundle]] = {}
        for each in found.values():
            families.setdefault(family_of(each.bundle), []).append(each)
        linked = (each for family in families.values() for each in _link_siblings(family))
        self._by_role: dict[str, list[ServedBundle]] = {}
        for each in sorted(linked, key=_listing_order):
            self._by_role.setdefault(each.bundle.role, []).append(each)

    def of_role(self, role: str) -> list[ServedBundle]:
        """Its bundles: its own current one, those of its variants by name, and then the rest."""
        if role not in self._by_role:
            raise StillcartError(
                errors_pb2.ERROR_REASON_UNKNOWN_ROLE,
                f"There is no role {excerpt(role)!r}. The roles are: {', '.join(self._by_role)}.",
            )
        return self._by_role[role]

    def all(self) -> list[ServedBundle]:
        return [each for bundles in self._by_role.values() for each in bundles]

    def choose(self, role: str, conversation_key: str) -> ServedBundle:
        """The bundle on which a conversation begins. Without a key, that is the role's own.

        Replicas of different releases must agree, so the hash and the order can never change.
        """
        if conversation_key:
            digest = hashlib.sha256(f"{role}\n{conversation_key}".encode()).digest()
            point = int.from_bytes(digest[:8]) % WHOLE
            for each in self.of_role(role):
                point -= each.weight
                if point < 0:
                    return each
        return self.find(role, "")

    def find(self, role: str, fingerprint: str) -> ServedBundle:
        """An empty fingerprint means the role's own current bundle, and never a variant."""
        for each in self.of_role(role):
            if each.fingerprint == fingerprint or (each.current and not fingerprint):
                return each
        if not fingerprint:
            raise StillcartError(
                errors_pb2.ERROR_REASON_UNKNOWN_ROLE,
                f"The role {role} is no longer configured. Only conversations that have its "
                "fingerprint can go on.",
            )
        raise StillcartError(
            errors_pb2.ERROR_REASON_UNKNOWN_FINGERPRINT,
            f"This replica has no {role} bundle {excerpt(fingerprint)!r}. Try again, and if it "
            "keeps failing, put that bundle's file in the bundle folder.",
        )


def _link_siblings(family: Sequence[ServedBundle]) -> Iterator[ServedBundle]:
    """A change of prices leaves several on one model. The first, today's if any, is moved to."""
    model = fallback_model_of(family[0].settings)
    siblings = [each for each in family if each.bundle.model.name == model]
    others = [each for each in family if each.bundle.model.name != model]
    target = next((each.fingerprint for each in siblings if not each.retired), "")
    yield from (replace(each, fallback_fingerprint=target) for each in others)
    yield from (replace(each, is_fallback=bool(others)) for each in siblings)


def _listing_order(each: ServedBundle) -> tuple[str, bool, str, str]:
    return each.bundle.role, not each.current, each.bundle.variant, each.fingerprint
