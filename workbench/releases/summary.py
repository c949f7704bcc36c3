"""What `lock` and `diff` print."""

from collections.abc import Iterator, Sequence

from assembly_service.bundles.format import Bundle, fingerprint_of
from assembly_service.description import bundle_warnings, prefix_tokens
from workbench.releases.differences import RoleDifference
from workbench.releases.folder import Locked
from workbench.releases.loss import loss_between, tokens_rewritten

_MOST_LINES = 6


def lock_lines(locked: Sequence[Locked]) -> Iterator[str]:
    for each in locked:
        bundle = each.bundle
        name = f"{bundle.label} fallback" if each.is_fallback else bundle.label
        yield f"{name}  {each.fingerprint}  {each.state}"
        yield (
            f"  {bundle.model.name}, tools: {len(bundle.tools)}, skills: {len(bundle.skills)}, "
            f"prefix: about {prefix_tokens(bundle):,} tokens"
        )
        yield from _warnings(bundle)


def diff_lines(differences: Sequence[RoleDifference]) -> Iterator[str]:
    changed = [each for each in differences if each.is_changed]
    for each in changed:
        if each.old != each.new:
            yield from _role(each)
        if each.old_fallback != each.new_fallback:
            yield from _fallback(each)
    if not changed:
        yield "Every bundle is as it was locked. Free settings are in none, and are not compared."
        return
    if same := [each.role for each in differences if not each.is_changed]:
        yield f"Unchanged: {', '.join(same)}."
    yield "Running sessions lose nothing: they stay on the bundle that they began on."


def _role(difference: RoleDifference) -> Iterator[str]:
    role, old, new = difference.role, difference.old, difference.new
    if new is None:
        yield f"{role}: removed"
        return
    if old is None:
        yield f"{role}: added, with a prefix of about {prefix_tokens(new):,} tokens to write"
    else:
        yield f"{role}: {fingerprint_of(old)[:12]} -> {fingerprint_of(new)[:12]}"
        for change in difference.changes:
            yield f"  {change.what} (loses {change.loss.value})"
            yield from (f"      {line}" for line in change.lines[:_MOST_LINES])
            if len(change.lines) > _MOST_LINES:
                yield f"      and {len(change.lines) - _MOST_LINES:,} more"
        least, most = tokens_rewritten(old, new)
        tokens = f"{least:,}" if least == most else f"{least:,} to {most:,}"
        cost = f"About {tokens} tokens are rewritten, once." if most else "Nothing is rewritten."
        yield f"  Spans lost to new sessions: {loss_between(old, new).value}. {cost}"
    yield from _warnings(new)


def _fallback(difference: RoleDifference) -> Iterator[str]:
    """Its text and tools are the role's, whose changes are listed already."""
    old, new = (
        f"{fingerprint_of(each)[:12]} on {each.model.name}" if each else "none"
        for each in (difference.old_fallback, difference.new_fallback)
    )
    yield f"{difference.role} fallback: {old} -> {new}"
    if difference.new_fallback:
        yield from _warnings(difference.new_fallback)


def _warnings(bundle: Bundle) -> Iterator[str]:
    return (f"  Warning: {warning.message}" for warning in bundle_warnings(bundle))
