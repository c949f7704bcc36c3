from role_services.merchant import views
from stillcart.money import format_money
from stillcart.store.v1.metrics_pb2 import Figure
from tests.harness.replies import BOTTLE, DONE, JACKET, calls
from tests.harness.shop import unfenced
from tests.merchant.desk import price


def picks(*metrics):
    return [{"metric": metric} for metric in metrics]


async def test_a_question_on_sales_starts_from_the_snapshot_and_knows_the_shop(desk, simulator):
    simulator.script(calls("present_metrics", picks=picks("revenue", "happiness")), DONE)
    turn = await desk.session.say("How are sales?")

    (snapshot,) = map(unfenced, await desk.session.results("get_business_snapshot"))
    (pick,) = turn.of("ui")[0].metrics.picks
    assert format_money(pick.figure.value.money) == snapshot["figures"][0]["value"]
    assert "happiness" in (await desk.session.results("present_metrics"))[0]
    (context,) = await desk.session.results("get_session_context")
    assert '"currency":"USD"' in context


async def test_a_metrics_card_covers_the_period_that_was_read_and_names_a_segment(desk, simulator):
    simulator.script(
        calls("query_metrics", metric="units", period="last_30_days", segment=BOTTLE),
        calls("present_metrics", period="The past month", picks=picks(f"units:{BOTTLE}", "units")),
        DONE,
    )
    (ui,) = (await desk.session.say("Go")).of("ui")

    (series,) = map(unfenced, await desk.session.results("query_metrics"))
    (pick,) = ui.metrics.picks
    assert (pick.figure.metric, pick.figure.value.count) == (f"units:{BOTTLE}", series["total"])
    assert f"{ui.metrics.period.starts}/{ui.metrics.period.ends}" == series["period"]


def test_a_figure_that_the_shop_lacks_is_not_available_and_zero_is_zero():
    assert views.figure(Figure(metric="sessions"))["value"] == "not available"
    assert views.figure(Figure(metric="orders", value={"count": 0}))["value"] == 0


async def test_a_digest_carries_the_record_behind_each_entry(desk):
    refs = {
        "low_stock": (await desk.read("get_inventory_alerts"))["alerts"][0]["listing_id"],
        "order_issue": (await desk.read("get_order_issues"))["issues"][0]["order_id"],
        "metric": (await desk.read("get_business_snapshot"))["figures"][0]["metric"],
        "pending_change": await desk.stage(price(17)),
        "slow_mover": "FW-0000",
        "note": "",
    }
    items = [{"kind": kind, "ref_id": ref, "headline": kind} for kind, ref in refs.items()]
    response = await desk.session.press("present_digest", {"items": items})

    subjects = [item.WhichOneof("subject") for item in response.events[0].ui.digest.items]
    assert subjects == ["listing", "order_issue", "figure", "change", None]
    assert unfenced(response.content) == {"left_off": ["FW-0000"]}


async def test_searches_filter_and_sort_and_pricing_covers_a_familys_variants(desk):
    filters = {"category": "headlamps", "sort": "price_desc", "max_stock": 10**30}
    found = (await desk.read("search_listings", query="", filters=filters))["listings"]
    prices = [float(listing["price"].split()[0]) for listing in found]
    assert {listing["category"] for listing in found} == {"Headlamps"}
    assert len(prices) > 1 and prices == sorted(prices, reverse=True)

    pricing = (await desk.read("get_pricing_context", listing_id=JACKET))["prices"]
    assert [p["listing_id"] for p in pricing] == [
        v.id for v in (await desk.listing(JACKET)).variants
    ]
    await desk.stage(price(190, pricing[0]["listing_id"]))
    assert pricing[0]["floor"] == "105.00 USD"
