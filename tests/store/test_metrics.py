from datetime import date

from reference_store.model import Order, OrderLine, Product, Variant
from stillcart.common.v1.common_pb2 import PRINCIPAL_KIND_CUSTOMER, PRINCIPAL_KIND_GUEST
from stillcart.store.v1 import back_office_pb2
from tests.store.shopper import ids, load, plain
from tests.store.staff import content

DAY = 24 * 3600


def order(clock, days_ago, *lines, status="delivered"):
    return Order(
        id=f"{days_ago}-{status}",
        customer_id="someone",
        placed_at=clock.now - days_ago * DAY,
        status=status,
        lines=[OrderLine(id_, id_, *numbers) for id_, *numbers in lines],
        total=1,
    )


def figures(snapshot):
    return {f.metric: (content(f.value), content(f.previous)) for f in snapshot.figures}


def dates(period):
    return f"{period.starts}/{period.ends}"


async def test_figures_are_computed_from_orders_and_traffic(operator, database, clock):
    sizes = [Variant(id=f"hat-{size}", price=2000, options={"Size": size}) for size in "SL"]
    load(
        database,
        plain("mug"),
        Product(id="hat", title="Hat", category="Hats", variants=sizes),
        orders=[
            order(clock, 4, ("mug", 4, 1000, None)),
            order(clock, 2, ("mug", 1, 1000, 400), ("hat-S", 2, 2000, 500)),
            order(clock, 1, ("hat-L", 1, 2000, 700), status="returned"),
            order(clock, 1, ("mug", 9, 1000, 400), status="cancelled"),
        ],
        traffic={date(2026, 5, 29): 7, date(2026, 5, 30): 30, date(2026, 5, 31): 50},
    )
    snapshot = await operator.snapshot("last_2_days")
    assert figures(snapshot) == {
        "revenue": (7000, 4000),
        "orders": (2, 1),
        "units": (4, 4),
        "average_order_value": (3500, 4000),
        "gross_margin": (70, None),
        "sessions": (80, None),
        "conversion_rate": (2.5, None),
        "return_rate": (50, 0),
    }
    changes = {f.metric: f.change_percent for f in snapshot.figures if f.HasField("change_percent")}
    assert changes == {"revenue": 75, "orders": 100, "units": 0, "average_order_value": -12.5}
    for segment, points in {
        "": [4000, 0, 5000, 2000],
        "HATS": [0, 0, 4000, 2000],
        "hat": [0, 0, 4000, 2000],
        "hat-L": [0, 0, 0, 2000],
    }.items():
        series = await operator.series("Revenue", period="last_30_days", segment=segment)
        assert dates(series.period) == "2026-05-28/2026-05-31"
        assert [content(point.value) for point in series.points] == points
        assert content(series.total) == sum(points)
    assert set(figures(await operator.snapshot("2026-04")).values()) == {(None, None)}


async def test_a_period_is_read_from_free_text_and_given_a_like_baseline(operator, clock):
    clock.now += 2 * DAY  # Wednesday, 3 June.
    for text, days, baseline in [
        ("", "05-27/06-02", "05-20/05-26"),
        (" Last 30_days", "05-04/06-02", "04-04/05-03"),
        ("today", "06-03/06-03", "06-02/06-02"),
        ("yesterday", "06-02/06-02", "06-01/06-01"),
        ("this week", "06-01/06-03", "05-25/05-27"),
        ("last_week", "05-25/05-31", "05-18/05-24"),
        ("this_month", "06-01/06-03", "05-01/05-03"),
        ("last month", "05-01/05-31", "04-01/04-30"),
        ("2026-03", "03-01/03-31", "02-01/02-28"),
        ("2026-03-09", "03-09/03-09", "03-08/03-08"),
        ("2026-03-01/2026-03-14", "03-01/03-14", "02-15/02-28"),
        ("2026-06-02 to 2026-12-31", "06-02/06-03", "05-31/06-01"),
    ]:
        snapshot = await operator.snapshot(text)
        found = [dates(p).replace("2026-", "") for p in (snapshot.period, snapshot.baseline)]
        assert found == [days, baseline], text


async def test_steps_are_calendar_weeks_and_months_that_add_up(operator):
    for granularity, steps in {
        "GRANULARITY_WEEK": ["04-24/04-26", "04-27/05-03", "05-04/05-05"],
        "GRANULARITY_MONTH": ["04-24/04-30", "05-01/05-05"],
    }.items():
        series = await operator.series(
            "orders", period="2026-04-24/2026-05-05", granularity=granularity
        )
        assert [dates(point.period).replace("2026-", "") for point in series.points] == steps
        assert sum(point.value.count for point in series.points) == series.total.count > 0


async def test_a_request_that_cannot_be_read_is_told_what_can(operator):
    for fields, advice in [
        ({"period": "lately"}, "last_7_days"),
        ({"period": "2026-02-30"}, "last_7_days"),
        ({"period": "last_0_days"}, "last_7_days"),
        ({"period": "last_99999_weeks"}, "731"),
        ({"period": "2026-03-02/2026-03-01"}, "Swap"),
        ({"period": "2027-01"}, "today is 2026-06-01"),
        ({"metric": "joy"}, "conversion_rate"),
        ({"segment": "Kayaks"}, "Tents"),
        ({"granularity": 9}, "granularity"),
    ]:
        request = {"metric": "revenue"} | fields
        assert advice in await operator.refused("INVALID_REQUEST", "QueryMetrics", **request)
    await operator.refused("LIMIT_EXCEEDED", "GetSnapshot", period="x" * 61)
    await operator.refused("NOT_OFFERED", "QueryMetrics", metric="sessions", segment="Tents")


async def test_the_sample_shop_has_stories_to_find(operator):
    tents = await operator.series("revenue", period="last 2 weeks", granularity=2, segment="tents")
    before, after = (content(point.value) for point in tents.points)
    assert after < before / 2
    (best,) = await operator.search(sort="LISTING_SORT_SALES_DESC", limit=1)
    assert (best.id, best.stock) == ("FW-1603", 3)
    campaigns = (await operator.call("ListCampaigns")).campaigns
    assert ids(campaigns) == ["CMP-103", "CMP-102", "CMP-101"]
    assert not campaigns[0].results
    assert {f.metric: content(f.value) for f in campaigns[1].results}["return_on_spend"] == 0.67
    await operator.refused("NOT_FOUND", "ListCampaigns", campaign_id="CMP-1")
    issues = (await operator.call("ListOrderIssues")).issues
    assert sorted(issue.kind for issue in issues) == ["delayed", "delayed", "overdue", "unshipped"]
    assert "customer-1" not in str(issues)


async def test_what_a_loaded_catalogue_lacks_is_never_zero(operator, database):
    load(database, plain("mug", stock=2), plain("pot", stock=50), currency="EUR")
    assert set(figures(await operator.snapshot()).values()) == {(None, None)}
    await operator.refused("NOT_OFFERED", "QueryMetrics", metric="revenue")
    for method in ["ListCampaigns", "ListOrderIssues"]:
        await operator.refused("NOT_OFFERED", method)
    (pricing,) = (await operator.call("GetPricing", listing_id="mug")).prices
    assert [field.name for field, _ in pricing.ListFields()] == ["listing_id", "title", "price"]
    (alert,) = (await operator.call("ListInventoryAlerts")).alerts
    assert [field.name for field, _ in alert.ListFields()] == [
        "kind",
        "listing_id",
        "title",
        "stock",
    ]
    assert not (await operator.listing("mug")).HasField("units_sold")
    assert [t.name for t in (await operator.call("GetAnalysisSchema")).tables] == ["listings"]
    shop = await operator.call("GetStoreContext")
    assert (shop.name, shop.currency) == ("Test", "EUR")
    assert {f.name: f.value for f in shop.facts}["Not supplied"].startswith("orders")
    load(database, plain("mug"))
    await operator.refused("NOT_OFFERED", "ListInventoryAlerts")


async def test_every_call_is_for_operators_only(operator):
    needed = {"limit": 5, "listing_id": "FW-1401"}
    for method in back_office_pb2.DESCRIPTOR.services_by_name["BackOfficeService"].methods:
        fields = {n: v for n, v in needed.items() if n in method.input_type.fields_by_name}
        for kind in (PRINCIPAL_KIND_CUSTOMER, PRINCIPAL_KIND_GUEST):
            caller = operator.but(kind=kind)
            assert "operator" in await caller.refused("INVALID_REQUEST", method.name, **fields)
