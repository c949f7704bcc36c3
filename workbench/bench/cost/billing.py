"""Bills one session's requests on a cache of their own."""

import math
from collections.abc import Iterable, Sequence

import msgspec

from role_services.model.usage import cost_micro_usd
from stillcart.agent.v1 import events_pb2
from stillcart.assembly.v1.deployment_pb2 import Model
from workbench.bench.cost.policies import Request
from workbench.simulator import Engine, Usage
from workbench.simulator.request import Json

_SHORTEST_LIFETIME_S = 300


def replay(requests: Sequence[Request], *, warm: bool = True) -> list[Usage]:
    """With `warm`, other shoppers keep the static prefix cached, as far as the policy marks it."""
    engine, warm_until, usages = Engine(), -math.inf, []
    for request in requests:
        if warm and request.at >= warm_until:
            engine.send(_warming(request.body), at=request.at)
            warm_until = request.at + _SHORTEST_LIFETIME_S
        usages.append(engine.send(msgspec.json.encode(request.body), at=request.at).usage)
    return usages


def static_prefix_tokens(request: Request) -> int:
    """The size of the tools and the static text."""
    return Engine().accept(_warming(request.body), 0).prompt.cached_prefix_tokens


def uncached(usages: Iterable[Usage]) -> list[Usage]:
    return [Usage(input_tokens=usage.prompt_tokens) for usage in usages]


def input_micro_usd(usages: Iterable[Usage], model: Model) -> int:
    """At the list prices of a model that has them."""
    return sum(cost_micro_usd(_input(usage), model) or 0 for usage in usages)


def _input(usage: Usage) -> events_pb2.Usage:
    return events_pb2.Usage(
        input_tokens=usage.input_tokens,
        cache_read_input_tokens=usage.cache_read_input_tokens,
        cache_creation_input_tokens=usage.cache_creation_input_tokens,
        cache_creation_one_hour_input_tokens=usage.ephemeral_1h_input_tokens,
    )


def _warming(body: Json) -> bytes:
    """Another shopper's request, which shares the static prefix and nothing else."""
    return msgspec.json.encode(
        {key: body[key] for key in body.keys() - {"tool_choice", "diagnostics"}}
        | {"system": body["system"][:1], "messages": [{"role": "user", "content": "Hello"}]}
    )
