import asyncio

import grpc

from stillcart import ErrorReason, customer, operator
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_APPLIED as APPLIED
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_APPLYING as APPLYING
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_DISCARDED as DISCARDED
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_REFUSED as REFUSED
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_STAGED as STAGED
from stillcart.store.v1.back_office_pb2 import ApplyChangeRequest
from stillcart.store.v1.change_pb2 import CHANGE_KIND_PRICE_UPDATE
from tests.harness.replies import BOTTLE, DONE, JACKET, JACKET_M, LAMP
from tests.harness.shop import refusal, unfenced
from tests.harness.store_proxy import failing, waiting
from tests.merchant.desk import OWNER, Desk, campaign, edit, price, promotion, restock

DAY = 86_400


async def test_an_approved_price_shows_in_the_shoppers_next_search(desk, simulator):
    shopper = await desk.shop.session()

    async def shown_price():
        found = await shopper.press("search_products", {"query": "Spring water bottle"})
        return {p["product_id"]: p["price"] for p in unfenced(found.content)["products"]}[BOTTLE]

    change_id = await desk.stage(price(17.5))
    assert await shown_price() == "16.00 USD"
    simulator.clock.advance(60)
    change = await desk.approve(change_id)

    assert await shown_price() == "17.50 USD"
    assert (change.status, change.staged_by, change.decided_by) == (APPLIED, "op-1", OWNER.id)
    assert change.decided_at.seconds - change.staged_at.seconds == 60


async def test_every_kind_of_change_reaches_the_store(shop):
    desk = await Desk.open(shop, BOTTLE, LAMP, JACKET)
    await desk.read("get_campaign_performance")
    pause = "stage_inventory_action", {"items": [{"listing_id": LAMP, "action": "pause"}]}
    for call in [
        edit({"TITLE": "Spring Bottle", "weight": "", "Lids": 2}),
        restock(20),
        pause,
        promotion(10, JACKET, JACKET_M),
        campaign(name="Fresh", budget=250, starts="2026-04-01"),
        campaign(campaign_id="CMP-102", name="Light the trail", budget=2000),
    ]:
        change = await desk.approve(await desk.stage(call))
        assert change.status == APPLIED, change.refusal

    bottle = await desk.read("get_listing", listing_id=BOTTLE)
    assert (bottle["title"], bottle["stock"]) == ("Spring Bottle", 420)
    assert (bottle["fields"]["Lids"], bottle["fields"].get("Weight")) == ("2", None)
    assert (await desk.read("get_listing", listing_id=LAMP))["status"] == "paused"
    assert {v.promotion_price.minor_units for v in (await desk.listing(JACKET)).variants} == {17010}
    budgets = {
        c["name"]: c["budget"] for c in (await desk.read("get_campaign_performance"))["campaigns"]
    }
    assert (budgets["Fresh"], budgets["Light the trail"]) == ("250.00 USD", "2000.00 USD")


async def test_two_replicas_that_approve_at_once_apply_once_and_tell_once(desk, simulator):
    other, change_id = await desk.on_replica(), await desk.stage(restock(20))
    both_sent = asyncio.Barrier(2)
    desk.shop.store.before["ApplyChange"] = lambda _: both_sent.wait()
    answers = await asyncio.gather(
        desk.approve(change_id), other.approve(change_id, operator("owner-2"))
    )

    assert answers[0] == answers[1] and answers[0].status == APPLIED
    assert (await desk.listing()).stock == 420
    simulator.script(DONE, DONE)
    for _ in range(2):
        await desk.session.say("Hello")
    assert await desk.decisions_told() == 1


async def test_a_lost_answer_is_settled_by_approving_again_whatever_the_limits_are_now(desk):
    change_id = await desk.stage(restock(20))
    desk.shop.store.after["ApplyChange"] = failing(grpc.StatusCode.INTERNAL, times=1)
    await refusal(desk.approve(change_id))

    assert await desk.statuses() == [APPLYING]
    assert (
        await refusal(desk.discard(change_id))
    ).reason == ErrorReason.ERROR_REASON_CHANGE_DECIDED
    stricter = await desk.on_replica(max_restock_quantity=1)
    change = await stricter.approve(change_id, operator("owner-2"))
    assert (change.status, change.decided_by) == (APPLIED, OWNER.id)
    assert (await desk.listing()).stock == 420
    sent = map(ApplyChangeRequest.FromString, desk.shop.store.requests["ApplyChange"])
    assert [request.context.principal.id for request in sent] == [OWNER.id] * 2


async def test_a_discard_that_overtakes_an_approval_keeps_the_change_from_the_store(desk):
    change_id = await desk.stage(price(17))
    checking, release = asyncio.Event(), asyncio.Event()
    desk.shop.store.before["GetPricing"] = waiting(checking, release)
    approving = asyncio.create_task(refusal(desk.approve(change_id)))
    await checking.wait()
    discarded = await desk.discard(change_id)
    release.set()

    assert (await approving).reason == ErrorReason.ERROR_REASON_CHANGE_DECIDED
    assert discarded.status == DISCARDED and await desk.discard(change_id) == discarded
    assert not desk.shop.store.requests["ApplyChange"]


async def test_a_change_whose_value_has_moved_is_refused_and_the_model_hears(desk, simulator):
    change_id = await desk.stage(price(17))
    before, after = ({"money": {"minor_units": n, "currency": "USD"}} for n in (1600, 1500))
    await desk.behind_its_back(
        CHANGE_KIND_PRICE_UPDATE, target_id=BOTTLE, field="price", before=before, after=after
    )
    change = await desk.approve(change_id)

    assert change.status == REFUSED and BOTTLE in change.refusal
    assert (await desk.listing()).price.minor_units == 1500
    simulator.script(DONE)
    await desk.session.say("Hello")
    assert await desk.decisions_told() == 1
    again = await desk.approve(await desk.stage(price(17)))
    assert (again.status, again.change.lines[0].before.money.minor_units) == (APPLIED, 1500)


async def test_todays_switches_limits_and_date_apply_again_at_approval(desk, simulator):
    calls = price(18), restock(5), promotion(5, ends="2026-03-14"), promotion(5)
    moved, restocked, over, begun = [await desk.stage(call) for call in calls]
    today = await desk.on_replica(max_price_delta_pct=5, enable_inventory=False)
    simulator.clock.advance(DAY)

    for change_id, why in [(moved, "limit of 5%"), (restocked, "switched off"), (over, "is past")]:
        change = await today.approve(change_id)
        assert change.status == REFUSED and why in change.refusal
    assert not desk.shop.store.requests["ApplyChange"]
    assert (await today.approve(begun)).status == APPLIED


async def test_changes_are_listed_newest_first_by_page_and_status(desk):
    ids = [await desk.stage(restock(quantity)) for quantity in (1, 2, 3)]
    await desk.discard(ids[1])
    first = await desk.page(page_size=2)
    last = await desk.page(page_size=2, page_token=first.next_page_token)

    assert [c.change.id for c in (*first.changes, *last.changes)] == ids[::-1]
    assert not last.next_page_token
    assert [c.change.id for c in (await desk.page(statuses=[STAGED])).changes] == [ids[2], ids[0]]
    for request, cause in [
        (desk.page(page_size=201), "the limit is 200"),
        (desk.page(page_size=-1), "page_size"),
        (desk.page(page_token="next"), "page_token"),
        (desk.approve("chg_none"), "no change with this id"),
        (desk.approve(ids[0], customer("customer-1")), "PRINCIPAL_KIND_OPERATOR"),
    ]:
        assert cause in (await refusal(request)).message
