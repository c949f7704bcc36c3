"""An operator who calls a running store's back office, and the changes that they make."""

import itertools
from dataclasses import dataclass

from stillcart.common.v1.common_pb2 import PRINCIPAL_KIND_OPERATOR
from stillcart.store.v1 import back_office_pb2
from stillcart.store.v1.back_office_pb2_grpc import BackOfficeServiceStub
from tests.store.shopper import Caller

_ids = itertools.count()


@dataclass(frozen=True)
class Operator(Caller):
    id: str = "operator-1"
    kind: int = PRINCIPAL_KIND_OPERATOR

    messages = back_office_pb2
    stub_type = BackOfficeServiceStub

    async def apply(self, kind, *lines, **fields):
        await self.call("ApplyChange", change=change(kind, *lines, **fields))

    async def listing(self, listing_id):
        return (await self.call("GetListing", listing_id=listing_id)).listing

    async def search(self, query="", *, sort=0, limit=25, **filters):
        reply = await self.call(
            "SearchListings", query=query, filters=filters, sort=sort, limit=limit
        )
        return list(reply.listings)

    async def snapshot(self, period=""):
        return (await self.call("GetSnapshot", period=period)).snapshot

    async def series(self, metric, **fields):
        return (await self.call("QueryMetrics", metric=metric, **fields)).series

    async def sql(self, sql, **fields):
        reply = await self.call("RunAnalysisQuery", sql=sql, **fields)
        return [[content(value) for value in row.values] for row in reply.rows]


def change(kind, *lines, **fields):
    """Each line is a target, a field, and its values before and after."""
    names = ("target_id", "field", "before", "after")
    return {
        "id": f"change-{next(_ids)}",
        "kind": f"CHANGE_KIND_{kind}",
        "lines": [
            dict(zip(names, (target, field, _value(before), _value(after)), strict=True))
            for target, field, before, after in lines
        ],
        **fields,
    }


def content(value):
    """What a Value holds, with money in minor units, or None if it is empty."""
    kind = value.WhichOneof("kind")
    return value.money.minor_units if kind == "money" else kind and getattr(value, kind)


def _value(given):
    return {} if given is None else {{str: "text", int: "count", dict: "money"}[type(given)]: given}
