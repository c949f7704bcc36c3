"""A caller of a running store, and small shops to run it on."""

import itertools
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import grpc
import pytest

from reference_store import loader
from reference_store.database import opened
from reference_store.model import Product, Shop, Variant
from reference_store.server import running
from stillcart.common.v1.common_pb2 import PRINCIPAL_KIND_CUSTOMER
from stillcart.common.v1.errors_pb2 import ErrorReason
from stillcart.errors import StillcartError
from stillcart.store.v1 import storefront_pb2
from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceStub

_keys = itertools.count()


@dataclass
class Clock:
    now: float = 1_780_315_200  # 2026-06-01 12:00 UTC

    def __call__(self):
        return self.now


@dataclass(frozen=True)
class Caller:
    """A principal on a channel. A subclass names its service's `messages` and `stub_type`."""

    channel: grpc.aio.Channel
    id: str
    kind: int
    currency: str = ""

    def but(self, **changes):
        return replace(self, **changes)

    async def call(self, method, **fields):
        request_type = getattr(self.messages, f"{method}Request")
        if "idempotency_key" in request_type.DESCRIPTOR.fields_by_name:
            fields.setdefault("idempotency_key", f"key-{next(_keys)}")
        context = {"principal": {"id": self.id, "kind": self.kind}, "currency": self.currency}
        request = request_type(context=context, **fields)
        return await getattr(self.stub_type(self.channel), method)(request)

    async def refused(self, reason, method, **fields):
        """Checks that the call fails for the reason, and returns the message."""
        with pytest.raises(grpc.RpcError) as caught:
            await self.call(method, **fields)
        error = StillcartError.from_rpc_error(caught.value)
        assert ErrorReason.Name(error.reason) == f"ERROR_REASON_{reason}", error.message
        return error.message


@dataclass(frozen=True)
class Shopper(Caller):
    id: str = "customer-1"
    kind: int = PRINCIPAL_KIND_CUSTOMER

    messages = storefront_pb2
    stub_type = StorefrontServiceStub

    async def search(self, query="", *, sort=0, limit=25, **filters):
        reply = await self.call(
            "SearchProducts", query=query, filters=filters, sort=sort, limit=limit
        )
        return list(reply.products)

    async def product(self, product_id):
        return (await self.call("GetProduct", product_id=product_id)).product

    async def cart(self):
        return (await self.call("GetCart")).cart

    async def add(self, product_id, quantity=1, **fields):
        reply = await self.call("AddCartLine", product_id=product_id, quantity=quantity, **fields)
        return reply.cart


@asynccontextmanager
async def visiting(database, clock):
    async with (
        running(listen="127.0.0.1:0", database=database, clock=clock) as address,
        grpc.aio.insecure_channel(address) as channel,
    ):
        yield Shopper(channel)


def plain(id_, price=1000, **variant):
    return Product(id=id_, title=id_, variants=[Variant(id=id_, price=price, **variant)])


def load(database, *products, currency="USD", **parts):
    with opened(database) as store, store.transaction(write=True) as connection:
        loader.replace(connection, Shop(name="Test", currency=currency, products=products, **parts))


def usd(minor_units):
    return {"minor_units": minor_units, "currency": "USD"}


def ids(records):
    return [record.id for record in records]
