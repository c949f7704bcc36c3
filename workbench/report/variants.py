"""A role's variants side by side."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from role_services.storage.tables import model_calls
from workbench.report import totals
from workbench.report.totals import Spread, Totals, Turns

_calls = model_calls.c


@dataclass(frozen=True)
class VariantFigures:
    """Of the calls of turns, on every bundle that has had this name. Warming is left out."""

    name: str
    bundles: int
    conversations: int
    turns_begun: int
    total: Totals
    call_ms: Spread
    turns: Turns

    def cost_per(self, count: int) -> int | None:
        return None if self.total.cost is None else round(self.total.cost / count)


def compare_variants(
    db: sa.Connection, since: float, names: Mapping[str, str]
) -> dict[str, list[VariantFigures]]:
    """By role. `names` has the variant's name for each fingerprint that is one."""
    of_turns = (_calls.at >= since) & (_calls.purpose == "turn")
    used = sa.select(_calls.role, _calls.fingerprint).distinct()
    fingerprints: dict[tuple[str, str], list[str]] = {}
    for role, fingerprint in db.execute(used.where(of_turns, _calls.fingerprint.in_(names))):
        fingerprints.setdefault((role, names[fingerprint]), []).append(fingerprint)
    roles: dict[str, list[VariantFigures]] = {}
    for (role, name), its in sorted(fingerprints.items()):
        roles.setdefault(role, []).append(_figures(db, name, its, of_turns, since))
    return roles


def _figures(
    db: sa.Connection, name: str, fingerprints: Collection[str], calls: totals.Where, since: float
) -> VariantFigures:
    ours = calls & _calls.fingerprint.in_(fingerprints)
    counts = sa.func.count(_calls.conversation.distinct()), sa.func.count(_calls.turn.distinct())
    conversations, turns = db.execute(sa.select(*counts).where(ours)).one()
    total = totals.sum_calls(db, ours)
    assert total is not None
    return VariantFigures(
        name,
        len(fingerprints),
        conversations,
        turns,
        total,
        totals.time_calls(db, ours),
        totals.sum_turns(db, fingerprints, since),
    )
