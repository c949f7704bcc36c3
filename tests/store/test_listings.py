from dataclasses import replace

from reference_store.model import Product, Sale, Variant
from stillcart.store.v1 import listing_pb2 as pb
from tests.store.shopper import ids, load, plain


async def test_every_filter_and_sort_holds(operator, database):
    hat = Product(
        id="hat",
        title="Hat",
        category="Hats",
        description="A warm hat. " * 6,
        attributes={"Material": "Wool"},
        image_url="https://shop.example/hat.jpg",
        variants=[
            Variant(id="hat-s", price=3000, stock=1, options={"Size": "S"}, sale=Sale(100)),
            Variant(id="hat-l", price=3500, stock=20, options={"Size": "L"}),
        ],
    )
    cap = replace(hat, id="cap", title="Cap", image_url="", variants=[Variant(id="cap", price=500)])
    load(
        database,
        hat,
        cap,
        plain("gone", 1000, stock=0),
        plain("soon", 2000, stock=-1, backorder=True),
        plain("paused", 4000, stock=0, status="paused"),
        replace(plain("draft", 5000, stock=9), status="draft"),
    )
    for request, expected in [
        ({"status": pb.LISTING_STATUS_ACTIVE}, "hat cap gone soon"),
        ({"status": pb.LISTING_STATUS_PAUSED}, "paused"),
        ({"status": pb.LISTING_STATUS_DRAFT}, "draft"),
        ({"status": pb.LISTING_STATUS_OUT_OF_STOCK}, "gone"),
        ({"category": "HATS"}, "hat cap"),
        ({"max_stock": 0}, "gone soon paused"),
        ({"category": "hats", "max_stock": 1}, "hat"),
        ({"content_quality": pb.CONTENT_QUALITY_GOOD}, "hat"),
        ({"content_quality": pb.CONTENT_QUALITY_NEEDS_WORK}, "cap"),
        ({"content_quality": pb.CONTENT_QUALITY_POOR}, "gone soon paused draft"),
        ({"sort": pb.LISTING_SORT_STOCK_ASC}, "soon gone paused draft hat cap"),
        ({"sort": pb.LISTING_SORT_PRICE_ASC}, "cap gone soon hat paused draft"),
        ({"sort": pb.LISTING_SORT_PRICE_DESC, "limit": 2}, "draft paused"),
        ({"query": "drafts"}, "draft"),
        ({"query": "?"}, ""),
    ]:
        assert ids(await operator.search(**request)) == expected.split(), request
    reply = await operator.call("SearchListings", limit=2)
    family, short = reply.listings
    assert (reply.total, family.stock, family.options[0].values) == (6, 21, ["S", "L"])
    assert (family.price.minor_units, family.promotion_price.minor_units) == (3000, 100)
    assert not family.variants and not family.fields
    assert short.content_issues == ["no image"] and not short.HasField("stock")
    assert [f.name for f in (await operator.listing("gone")).fields] == ["title", "description"]
    for fields in [{"limit": 0}, {"limit": 1, "sort": 9}, {"limit": 1, "filters": {"status": 9}}]:
        await operator.refused("INVALID_REQUEST", "SearchListings", **fields)


async def test_a_family_has_the_content_and_its_variants_the_prices(operator):
    family, variant = await operator.listing("FW-1042"), await operator.listing("FW-1042-S-MOSS")
    assert {f.name: f.value for f in family.fields}["Material"] == "Recycled nylon"
    assert family.variants[0] == variant and not variant.fields
    assert (variant.family_id, variant.title) == ("FW-1042", "Ridge Shell, S, Moss")
    assert family.units_sold == sum(each.units_sold for each in family.variants) > 0
    units = await operator.series("units", period="last_30_days", segment="FW-1042")
    assert units.total.count == family.units_sold
    prices = (await operator.call("GetPricing", listing_id="FW-1042")).prices
    assert [price.listing_id for price in prices] == ids(family.variants)
    (tent,) = (await operator.call("GetPricing", listing_id="FW-1106")).prices
    amounts = [tent.price, tent.promotion_price, tent.cost, tent.floor, tent.ceiling]
    assert [amount.minor_units for amount in amounts] == [13900, 11900, 6100, 7625, 20850]
    assert tent.margin_percent == 56.1
    for method in ["GetListing", "GetPricing"]:
        await operator.refused("NOT_FOUND", method, listing_id="FW-0")


async def test_alerts_of_each_kind_come_with_the_most_at_stake_first(operator):
    alerts = (await operator.call("ListInventoryAlerts")).alerts
    stakes = [alert.at_stake.minor_units for alert in alerts]
    assert stakes == sorted(stakes, reverse=True) and len(alerts) <= 30
    by_id = {alert.listing_id: alert for alert in alerts}
    stove = by_id["FW-1603"]
    assert stove.kind == pb.INVENTORY_ALERT_KIND_LOW_STOCK
    assert stove.at_stake.minor_units == (stove.units_sold - 3) * 14900
    assert stove.days_of_cover == round(3 * 30 / stove.units_sold, 1)
    assert by_id["FW-1143"].kind == pb.INVENTORY_ALERT_KIND_OUT_OF_STOCK
    assert by_id["FW-1403"].kind == pb.INVENTORY_ALERT_KIND_SLOW_MOVER
    assert by_id["FW-1403"].at_stake.minor_units == 150 * 3900
    assert "FW-1904" not in by_id
