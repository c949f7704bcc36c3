import asyncio

import grpc

from stillcart.agent.v1.events_pb2 import TOOL_STATUS_ERROR, TOOL_STATUS_OK
from tests.harness.replies import DONE, LAMP, calls
from tests.harness.shop import unfenced
from tests.harness.store_proxy import failing, waiting
from tests.merchant.desk import Desk, price
from workbench.simulator import HttpError, Reply, thinking, tool_use

ASK = calls("run_analysis", question="What sells best?", period="last_30_days")
SUBMIT = calls(
    "submit_analysis",
    headline="Lamps\nlead",
    findings=["They sell most."],
    figures=[
        {"label": "Revenue", "value": 1234.5, "unit": "money"},
        {"label": "Units", "value": 17, "unit": "count"},
    ],
)


async def analyst(open_shop, **settings):
    return await Desk.open(await open_shop(merchant={"enable_analysis": True, **settings}))


def last_text(call):
    block = call.request["messages"][-1]["content"][0]
    return block.get("text") or block["content"][0]["text"]


async def test_an_analysis_queries_the_store_and_comes_back_as_a_card(open_shop, simulator):
    desk = await analyst(open_shop, analysis_max_rows=2)
    lamps = f"SELECT '{LAMP}' AS id FROM listings"
    simulator.script(
        ASK,
        calls("run_sql", sql=lamps, purpose="Ranking listings"),
        calls("run_sql", sql="DELETE FROM listings"),
        SUBMIT,
        DONE,
    )
    turn = await desk.session.say("A private remark")

    brief, rows, refused = map(last_text, simulator.calls[1:4])
    assert list(unfenced(brief)) == ["question", "period", "today", "currency", "schema"]
    assert b"private remark" not in simulator.calls[1].body
    assert unfenced(rows)["rows"] == [[LAMP]] * 2 and "Only the first 2 rows" in rows
    assert "refused" in refused
    (ui,), (asked,) = turn.of("ui"), turn.of("tool_call")
    assert (asked.call_id, "Ranking listings") in [(p.call_id, p.text) for p in turn.of("progress")]
    revenue, units = (pick.figure.value for pick in ui.metrics.picks)
    assert (ui.metrics.title, revenue.money.minor_units, units.count) == ("Lamps lead", 123450, 17)
    assert ui.metrics.analysis.findings == ["They sell most."]
    assert (await desk.session.press(*price(45, LAMP))).result.gate == "provenance"


async def test_without_sql_it_reads_metrics_which_add_nothing_to_provenance(open_shop, simulator):
    desk = await analyst(open_shop)
    desk.shop.store.before["GetAnalysisSchema"] = failing(grpc.StatusCode.UNIMPLEMENTED)
    simulator.script(ASK, calls("get_business_snapshot"), SUBMIT, DONE)
    await desk.session.say("Go")

    brief, snapshot = (unfenced(last_text(call)) for call in simulator.calls[1:3])
    assert "schema" not in brief and snapshot["figures"]
    card = await desk.session.press("present_metrics", {"picks": [{"metric": "revenue"}]})
    assert card.result.gate == "provenance"


async def test_a_history_that_the_api_refuses_is_repaired_as_a_turns_is(open_shop, simulator):
    desk = await analyst(open_shop)
    read = Reply(thinking("Figures first."), tool_use("get_business_snapshot", {}))
    refused = HttpError(400, "messages.1.content.0: Invalid `signature` in `thinking` block")
    simulator.script(ASK, read, refused, SUBMIT, DONE)
    turn = await desk.session.say("Go")

    assert [b"Figures first." in call.body for call in simulator.calls[2:4]] == [True, False]
    assert [ui.metrics.title for ui in turn.of("ui")] == ["Lamps lead"]


async def test_rounds_and_runs_are_limited_and_the_turn_carries_on(open_shop, simulator):
    desk = await analyst(open_shop, analysis_max_rounds=1)
    simulator.script(ASK, calls("get_business_snapshot"), ASK, SUBMIT, ASK, DONE)
    turn = await desk.session.say("Go")

    statuses = [result.status for result in turn.of("tool_result")]
    assert statuses == [TOOL_STATUS_ERROR, TOOL_STATUS_OK, TOOL_STATUS_ERROR]
    first, _, third = await desk.session.results("run_analysis")
    assert "without a result" in first and "the limit is 2 a turn" in third
    assert turn.text == "Done."


async def test_an_analysis_that_hangs_is_stopped(open_shop):
    desk = await analyst(open_shop, analysis_timeout_s=0.01)
    desk.shop.store.before["GetAnalysisSchema"] = waiting(asyncio.Event(), asyncio.Event())
    response = await desk.session.press("run_analysis", {"question": "Why?"})
    assert "stopped at its limit of 0.01 s" in response.content
