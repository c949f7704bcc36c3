"""The bundles that one replica serves."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from assembly_service.bundle import Bundle, fingerprint_of
from assembly_service.json_bytes import excerpt
from service_kit.settings import RoleSettings
from stillcart.common.v1 import errors_pb2
from stillcart.errors import StillcartError


@dataclass(frozen=True)
class Deployment:
    bundle: Bundle
    fingerprint: str
    current: bool
    settings: RoleSettings
    """Today's. Read only free settings from it: the others are fixed in the bundle."""
    retired: bool = False


class Deployments:
    def __init__(
        self,
        current: Iterable[Bundle],
        older: Iterable[Bundle],
        settings: Mapping[str, RoleSettings],
        retired: Collection[str] = (),
    ) -> None:
        found: dict[str, Deployment] = {}
        for is_current, bundles in ((False, older), (True, current)):
            for bundle in bundles:
                fingerprint = fingerprint_of(bundle)
                today = settings.get(bundle.role, RoleSettings())
                # A rollback makes a retired bundle current again, and that outranks its mark.
                is_retired = fingerprint in retired and not is_current
                found[fingerprint] = Deployment(bundle, fingerprint, is_current, today, is_retired)
        self._by_role: dict[str, list[Deployment]] = {}
        for each in sorted(found.values(), key=_listing_order):
            self._by_role.setdefault(each.bundle.role, []).append(each)

    def of_role(self, role: str) -> list[Deployment]:
        """Its bundles, the current one first."""
        if role not in self._by_role:
            raise StillcartError(
                errors_pb2.ERROR_REASON_UNKNOWN_ROLE,
                f"There is no role {excerpt(role)!r}. The roles are: {', '.join(self._by_role)}.",
            )
        return self._by_role[role]

    def all(self) -> list[Deployment]:
        return [each for deployments in self._by_role.values() for each in deployments]

    def find(self, role: str, fingerprint: str) -> Deployment:
        """An empty fingerprint means the current bundle."""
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


def _listing_order(each: Deployment) -> tuple[str, bool, str]:
    return each.bundle.role, not each.current, each.fingerprint
