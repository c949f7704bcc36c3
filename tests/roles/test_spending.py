import asyncio
from dataclasses import replace

import pytest

from assembly_service import server as assembly_server
from role_services.peers import assembler
from stillcart import ErrorReason, guest
from stillcart.agent.v1 import agent_pb2 as pb
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from tests.harness.postgres import free_port
from tests.harness.replies import DONE, calls
from tests.harness.shop import collect, configured, read_until, refusal
from workbench.simulator import HttpError, Pause, Reply, text, tool_use

CAP = ErrorReason.ERROR_REASON_SPENDING_CAP


async def test_fifty_turns_on_two_replicas_pass_the_cap_by_the_calls_in_flight(
    open_shop, simulator
):
    cap = 150_000
    shop = await open_shop(shopping={"daily_cap_usd": cap / 1e6})
    stubs = [AgentServiceStub(await shop.start_replica()) for _ in range(2)]
    sessions = [replace(await shop.session(guest(f"g{n}")), stub=stubs[n % 2]) for n in range(50)]
    all_in = asyncio.Barrier(50)

    async def together(request):
        await all_in.wait()
        return calls("get_cart")

    simulator.script(*[together] * 50, *[lambda _: calls("get_cart")] * 350)
    turns = await asyncio.gather(*(session.say("Hello") for session in sessions))

    assert {turn.error.reason for turn in turns} == {CAP}
    spent, on_prompts, opened_over_the_cap = 0, 0, []
    # Rows are in the order in which calls opened, when only their prompts could be counted.
    rows = "SELECT cost_micro_usd, cost_micro_usd - 10 * output_tokens, turn FROM model_calls"
    for cost, prompt_cost, turn in shop.sql(f"{rows} ORDER BY id"):
        if on_prompts >= cap:
            opened_over_the_cap.append(turn)
        spent, on_prompts = spent + cost, on_prompts + prompt_cost
    assert spent >= cap
    # A turn has one call in flight at most, so a second one over the cap would have begun after it.
    assert 0 < len(opened_over_the_cap) == len(set(opened_over_the_cap))
    assert shop.sql("SELECT micro_usd FROM spending") == [(spent,)]


@pytest.mark.parametrize(("setting", "days"), [("daily_cap_usd", 0), ("monthly_cap_usd", 17)])
async def test_at_the_cap_new_turns_are_refused_until_its_period_ends(
    open_shop, simulator, setting, days
):
    shop = await open_shop(shopping={setting: 0.001})
    simulator.script(DONE, DONE, DONE)
    session = await shop.session()
    first = await session.say("Hello", "first")

    errors = [await refusal(session.say("More")), await refusal(shop.session())]
    assert [(e.reason, setting in e.message, e.retry_after.days) for e in errors] == [
        (CAP, True, days)
    ] * 2
    assert await session.say("Hello", "first") == first
    assert (await (await shop.session(role="merchant")).say("Hello")).text == "Done."
    simulator.clock.advance(errors[0].retry_after.total_seconds())
    assert (await session.say("More")).text == "Done."


async def test_a_cap_refuses_a_model_whose_cost_it_cannot_count(open_shop):
    shop = await open_shop(shopping={"daily_cap_usd": 5, "model": "claude-of-tomorrow"})

    assert "no known prices" in (await refusal(shop.session())).message


@pytest.mark.parametrize("assembly_first", [True, False])
async def test_prices_and_a_cap_apply_to_a_session_that_began_without(
    open_shop, simulator, monkeypatch, assembly_first
):
    monkeypatch.setattr(assembler, "PRICES_EVERY_S", 0)
    role = {"model": "claude-of-tomorrow"}
    prices = {"input_price": 2, "output_price": 10, "cache_read_price": 1}
    today = {"shopping": role | {"daily_cap_usd": 0.001}, "models": {role["model"]: prices}}
    shop = await open_shop(shopping=role)
    session = await shop.session()
    shop.assembly = f"127.0.0.1:{free_port()}"

    def assembly(config):
        folder = shop.state / "bundles"
        return assembly_server.running(config, listen=shop.assembly, bundle_dir=folder)

    session.stub = AgentServiceStub(await shop.start_replica(config=today))
    if not assembly_first:
        async with assembly(shop.config):
            assert "no known prices" in (await refusal(session.say("Hello"))).message
    simulator.script(DONE)
    async with assembly(configured({"models": today["models"]})):  # No role is on it any more.
        (call,) = (await session.say("Hello")).of("model_call")
        assert shop.sql("SELECT micro_usd FROM spending") == [(call.cost_micro_usd,)]
        assert "daily_cap_usd" in (await refusal(session.say("More"))).message


async def test_delegates_and_memory_leave_usage_rows_and_spend_their_roles_money(open_shop):
    shop = await open_shop(merchant={"enable_analysis": True, "memory_extraction": True})
    session = await shop.session(role="merchant")
    await session.press("run_analysis", {"question": "How are sales?"})
    await session.say("Hello")
    ended = "SELECT DISTINCT purpose FROM model_calls WHERE stop_reason != '(unfinished)'"
    while len(rows := shop.sql(ended)) < 3:
        await session.stored()

    assert sorted(rows) == [("delegate",), ("memory",), ("turn",)]
    total = shop.sql("SELECT 'merchant', sum(cost_micro_usd) FROM model_calls")
    assert shop.sql("SELECT role, micro_usd FROM spending") == total


async def test_a_bot_that_mints_guests_is_stopped_by_its_quota_key(open_shop, simulator):
    shop = await open_shop(shopping={"quota_per_minute": 2})
    stubs = [AgentServiceStub(await shop.start_replica()) for _ in range(2)]

    def visit(number, key="203.0.113.7", session_id="", request_id="r"):
        request = pb.RunTurnRequest(
            principal=guest(f"g{number}"),
            session_id=session_id,
            request_id=request_id,
            message="Hello",
            quota_key=key,
        )
        return collect(stubs[number % 2].RunTurn(request))

    first, _ = await visit(0), await visit(1)
    again = visit(0, session_id=first[0].turn_started.session_id, request_id="next")
    errors = [await refusal(visit(2)), await refusal(again)]

    assert {error.reason for error in errors} == {ErrorReason.ERROR_REASON_RATE_LIMITED}
    assert (len(shop.sql("SELECT id FROM sessions")), "203.0.113.7" in shop.dump()) == (2, False)
    assert await visit(0) == first
    assert (await visit(3, "another")).complete
    simulator.clock.advance(errors[0].retry_after.total_seconds())
    assert (await visit(2)).complete


async def test_a_messages_length_and_a_sessions_turns_are_limited(open_shop):
    shop = await open_shop(shopping={"max_message_chars": 5, "max_turns_per_session": 1})
    session = await shop.session()

    assert "6 characters; the limit is 5" in (await refusal(session.say("Hello!"))).message
    await session.say("Hello")
    assert "2 turns; the limit is 1" in (await refusal(session.say("Hello"))).message


async def test_while_the_model_is_overloaded_new_sessions_are_shed_first(shop, simulator):
    simulator.script(*[HttpError(529, retry_after=60)] * 3, DONE)
    session = await shop.session()
    for _ in range(3):
        await session.say("Hello", "turn")

    shed = await refusal(shop.session())
    assert (shed.reason, shed.retryable) == (ErrorReason.ERROR_REASON_MODEL_UNAVAILABLE, True)
    assert (await session.say("Hello", "turn")).text == "Done."
    simulator.clock.advance(shed.retry_after.total_seconds())
    assert (await shop.session()).id


async def test_what_a_cancelled_call_had_written_is_counted(shop, simulator):
    simulator.script(Reply(text("word " * 800), tool_use("get_cart", {}), Pause(asyncio.Event())))
    session = await shop.session()
    await read_until(session.stream("Hello", "turn"), "tool_call")
    await session.cancel()

    assert (await session.watch("turn")).of("model_call")[0].usage.output_tokens == 1000
