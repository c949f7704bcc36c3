import json

import grpc

from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_DISCARDED, CHANGE_STATUS_STAGED
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_ERROR
from tests.harness.replies import BOTTLE, DONE, calls
from tests.harness.store_proxy import failing
from tests.merchant.desk import Desk, campaign, edit, price, promotion, restock
from workbench.simulator import Reply, tool_use


async def reminders(desk):
    return json.dumps(await desk.session.blocks()).count("<reminder>")


async def test_staging_reports_the_change_and_shows_its_preview(desk, simulator):
    tool, arguments = price(17.6)
    simulator.script(calls(tool, **arguments, note="Costs\nrose"), DONE)
    turn = await desk.session.say("Raise the price of the bottle by 10%")

    (update,), (ui,) = turn.of("change_update"), turn.of("ui")
    (line,) = update.change.change.lines
    assert (line.before.money.minor_units, line.after.money.minor_units) == (1600, 1760)
    assert (ui.change_preview.change, update.change.note) == (update.change, "Costs rose")
    assert await reminders(desk) == 0


async def test_the_preview_can_be_left_to_the_model(open_shop):
    desk = await Desk.open(await open_shop(merchant={"stage_shows_preview": False}), BOTTLE)
    (event,) = (await desk.session.press(*price(17))).events
    asked = {"change_id": event.change_update.change.change.id, "headline": "Up 1.00"}
    (shown,) = (await desk.session.press("present_change_preview", asked)).events

    assert shown.ui.change_preview.change == event.change_update.change
    assert shown.ui.change_preview.headline == "Up 1.00"


async def test_a_call_that_is_made_again_before_its_answer_was_kept_stages_once(desk):
    first = await desk.session.press(*restock(5), request_id="press-1")
    assert desk.shop.sql("DELETE FROM presses") == 1

    assert await desk.session.press(*restock(5), request_id="press-1") == first
    assert await desk.statuses() == [CHANGE_STATUS_STAGED]


async def test_arguments_that_describe_no_change_are_refused_with_the_cause(desk):
    no_quantity = {"items": [{"listing_id": BOTTLE, "action": "restock"}]}
    for call, cause in [
        (price(16), "has these values already"),
        (restock(0), "has these values already"),
        (edit({}), "has these values already"),
        (("stage_inventory_action", no_quantity), "needs the quantity"),
        (promotion(5, ends="2026-02-30"), "ends must be a date"),
        (campaign(name=" "), "needs a name"),
    ]:
        response = await desk.session.press(*call)
        assert response.result.status == TOOL_STATUS_ERROR and cause in response.content
    assert await desk.statuses() == []


async def test_a_store_without_pricing_has_no_floor_but_the_cap_still_holds(desk):
    desk.shop.store.before["GetPricing"] = failing(grpc.StatusCode.UNIMPLEMENTED)
    await desk.stage(price(17))
    assert (await desk.session.press(*price(1))).result.gate == "guardrail"


async def test_another_operator_who_says_apply_it_starts_from_the_shops_queue(desk, simulator):
    change_id = await desk.stage(price(17))
    other = await Desk.open(desk.shop)
    simulator.script(calls("discard_change", change_id=change_id), DONE, DONE, DONE)
    first, second = await other.session.say("Apply it"), await other.session.say("Apply it")

    assert first.of("tool_call")[0].tool == "get_pending_changes"
    assert first.of("change_update")[0].change.status == CHANGE_STATUS_DISCARDED
    assert not second.of("tool_call")
    await desk.session.say("Hello")
    assert (await desk.decisions_told(), await other.decisions_told()) == (1, 0)


async def test_a_request_for_a_change_that_ends_unstaged_earns_one_reminder(desk, simulator):
    simulator.script(DONE, DONE, Reply(tool_use(*price(1))), DONE, DONE)
    for message, rounds in [
        ("Set the price of the bottle to 17", 2),
        ("Set the price of the bottle to 1", 2),
        ("Thanks", 1),
    ]:
        assert (await desk.session.say(message)).complete.rounds == rounds
        assert await reminders(desk) == 1
