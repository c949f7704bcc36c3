"""Tells which bundle a logged request was assembled from."""

from collections.abc import Iterable

from assembly_service.assembling.request import assemble
from assembly_service.bundles.served import ServedBundle
from assembly_service.explain import read_call
from assembly_service.explain.prompt import SETTING, Prompt
from role_services.rounds.history import user_text
from stillcart.assembly.v1.assembly_pb2 import AssembleRequest

_Traits = set[tuple[str, bytes | int]]


class Recogniser:
    """Goes by the model, the tools and the static text, and then by settings and lifetimes."""

    def __init__(self, bundles: Iterable[ServedBundle]) -> None:
        self._by_prefix: dict[bytes, list[tuple[ServedBundle, _Traits]]] = {}
        for each in bundles:
            opening = assemble(each, AssembleRequest(messages=[user_text("Hello")]))
            prompt = read_call(opening.body, each.bundle.label).prompt
            self._by_prefix.setdefault(prompt.static_key, []).append((each, _traits(prompt)))

    def bundle_of(self, prompt: Prompt) -> ServedBundle | None:
        """None too if two variants send the same requests, so that neither gets the other's."""
        # A context block may follow the static text.
        keys = (part.key for part in reversed(prompt.parts[: prompt.static_end + 1]))
        alike = next(filter(None, map(self._by_prefix.get, keys)), None)
        if alike is None:
            return None
        traits = _traits(prompt)
        # A variant that overrides nothing sends what the role's own bundle does, and outranks it.
        ranks = [
            (len(its & traits), each.current, bool(each.bundle.variant)) for each, its in alike
        ]
        best = [each for (each, _), rank in zip(alike, ranks, strict=True) if rank == max(ranks)]
        return best[0] if len({each.bundle.label for each in best}) == 1 else None


def _traits(prompt: Prompt) -> _Traits:
    traits: _Traits = {(part.path, part.json) for part in prompt.parts if part.kind == SETTING}
    return traits | {(part.span, part.lifetime) for part in prompt.parts if part.lifetime}
