import sqlite3
from contextlib import closing, suppress

import grpc
import pytest

from reference_store.database import SCHEMA_VERSION, opened
from reference_store.model import Product, Variant
from reference_store.sample.shop import sample_shop
from service_kit.errors import StartupError
from stillcart import ErrorReason, StillcartError
from tests.store.shopper import ids, load, plain, visiting


async def test_a_restart_keeps_carts_keys_and_order_dates(database, clock):
    async with visiting(database, clock) as shopper:
        cart = await shopper.add("FW-1401", idempotency_key="k")
        orders = await shopper.call("ListOrders", limit=5)
    clock.now += 3600
    async with visiting(database, clock) as shopper:
        assert await shopper.add("FW-1401", idempotency_key="k") == cart
        assert await shopper.call("ListOrders", limit=5) == orders


@pytest.mark.parametrize(
    ("pragma", "cause"),
    [
        (f"user_version = {SCHEMA_VERSION + 1}", "Upgrade Stillcart"),
        ("application_id = 0", "not a store's"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_and_left_alone(
    database, clock, pragma, cause
):
    load(database, plain("mug"))
    with closing(sqlite3.connect(database)) as connection:
        connection.execute(f"PRAGMA {pragma}")
    before = database.read_bytes()
    with pytest.raises(StartupError, match=cause):
        async with visiting(database, clock):
            pass
    assert database.read_bytes() == before


async def test_a_path_that_is_no_database_is_refused_by_name(tmp_path, clock):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    for path in [notes, tmp_path, notes / "store.db"]:
        with pytest.raises(StartupError) as caught:
            async with visiting(path, clock):
                pass
        assert str(path) in str(caught.value)


async def test_reads_go_on_while_another_process_writes(shopper, database):
    with opened(database) as store, store.transaction(write=True) as connection:
        connection.execute("UPDATE variants SET price = 1")
        assert (await shopper.product("FW-1401")).price.minor_units == 4495
    assert (await shopper.product("FW-1401")).price.minor_units == 1


async def test_a_loaded_catalogue_offers_only_what_was_supplied(database, clock):
    load(database, plain("mug"), currency="JPY")
    async with visiting(database, clock) as shopper:
        assert ids(await shopper.search()) == ["mug"]
        assert (await shopper.add("mug")).total.currency == "JPY"
        for method, fields in {
            "GetPreferences": {},
            "GetAccountContext": {},
            "ListOrders": {"limit": 5},
            "GetOrder": {"order_id": "1"},
            "SearchPolicies": {"query": "returns"},
            "GetFulfillmentOptions": {"product_ids": ["mug"]},
            "GetDisclosure": {"product_id": "mug"},
            "GetCheckoutHandoff": {},
        }.items():
            await shopper.refused("NOT_OFFERED", method, **fields)


async def test_loading_again_makes_no_duplicates_and_a_new_currency_empties_carts(
    shopper, database
):
    for _ in range(2):
        load(database, plain("mug", sku="same"), plain("pot", sku="same"))
    assert ids(await shopper.search("same")) == ["mug", "pot"]
    await shopper.add("mug")
    load(database, plain("mug"), currency="EUR")
    assert not (await shopper.cart()).lines


@pytest.mark.parametrize(
    ("product", "error"),
    [
        (plain("mug"), ValueError),
        (plain("x" * 201), ValueError),
        (Product(id="hat", title="Hat", variants=[]), ValueError),
        (
            Product(
                id="hat", title="Hat", variants=[Variant(id="mug", price=1, options={"Size": "S"})]
            ),
            ValueError,
        ),
        (plain("pot", -1), sqlite3.IntegrityError),
    ],
)
async def test_a_load_that_fails_leaves_the_shop_as_it_was(shopper, database, product, error):
    before = await shopper.search("tent")
    with pytest.raises(error):
        load(database, plain("mug"), product)
    assert await shopper.search("tent") == before != []


async def test_a_malformed_request_is_told_which_field(shopper):
    addition = {"product_id": "FW-1401", "quantity": 1}
    for caller, method, fields, field in [
        (shopper.but(id=""), "GetCart", {}, "principal.id"),
        (shopper.but(kind=0), "GetCart", {}, "principal.kind"),
        (shopper, "SearchProducts", {"limit": 26}, "limit"),
        (shopper, "SearchProducts", {"limit": 5, "sort": 9}, "sort"),
        (shopper, "SearchProducts", {"limit": 5, "filters": {"min_rating": 6}}, "min_rating"),
        (shopper, "ListOrders", {}, "limit"),
        (shopper, "GetProduct", {}, "product_id"),
        (shopper, "AddCartLine", addition | {"quantity": 0}, "quantity"),
        (shopper, "AddCartLine", addition | {"idempotency_key": ""}, "idempotency_key"),
        (shopper, "GetCheckoutHandoff", {"fulfillment_method": 9}, "fulfillment_method"),
    ]:
        assert field in await caller.refused("INVALID_REQUEST", method, **fields)


def test_the_sample_shops_terms_state_the_fees_that_it_charges():
    shop = sample_shop(0)
    terms = " ".join(policy.text for policy in shop.policies)
    assert all(f"${way.fee / 100:.2f}" in terms for way in shop.fulfillment if way.fee)
    assert all(f"{discount.percent}% off" in terms for discount in shop.discounts)
    assert sum(product.status == "active" for product in shop.products) >= 100


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 999999", "disk is full"),
        ("query_only = ON", "query_only = OFF", "readonly"),
    ],
)
async def test_a_disk_that_takes_no_write_is_an_outage_and_changes_nothing(
    database, clock, monkeypatch, fault, cure, cause
):
    connect, connections = sqlite3.connect, []

    def recording(*arguments, **options):
        connections.append(connect(*arguments, **options))
        return connections[-1]

    def on_the_stores_connections(pragma):
        for connection in connections:
            with suppress(sqlite3.ProgrammingError):  # It is closed.
                connection.execute(f"PRAGMA {pragma}")

    monkeypatch.setattr(sqlite3, "connect", recording)
    async with visiting(database, clock) as shopper:
        on_the_stores_connections(fault)
        with pytest.raises(grpc.RpcError) as raised:
            for number in range(500):
                guest = shopper.but(id=f"{number:0200}")
                await guest.add("FW-1401")
        error = StillcartError.from_rpc_error(raised.value)
        assert error.reason == ErrorReason.ERROR_REASON_DEPENDENCY_UNAVAILABLE
        assert error.retryable and cause in error.message
        assert not (await guest.cart()).lines
        on_the_stores_connections(cure)
        assert [line.quantity for line in (await guest.add("FW-1401")).lines] == [1]
