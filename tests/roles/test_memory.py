import asyncio

import pytest

from role_services.memory.screening import blocked_as
from role_services.storage.memories import MOST_CONSTRAINTS, MOST_FACTS
from stillcart import ErrorReason, customer, guest
from stillcart.agent.v1 import agent_pb2 as pb
from tests.harness.replies import DONE, calls, details
from tests.harness.shop import refusal, unfenced
from workbench.simulator import HttpError


async def save(session, key, value, **more):
    return (await session.press("save_memory", {"key": key, "value": value, **more})).content


async def listed(session):
    response = await session.stub.ListMemories(pb.ListMemoriesRequest(principal=session.principal))
    return {memory.key: memory.value for memory in response.memories}


async def test_the_context_has_constraints_and_the_newest_and_recall_has_the_rest(
    open_shop, simulator
):
    session = await (await open_shop(shopping={"memory_tier_one_cap": 2})).session()
    await save(session, "wool", "Allergic to wool", category="constraint")
    for key, value in [("boot_size", "EU 41"), ("boot_size", "EU 42"), ("colour", "Likes green")]:
        simulator.clock.advance(1)
        await save(session, key, value)

    told = unfenced((await session.press("get_session_context")).content)["memory"]
    assert [fact["key"] for fact in told["facts"]] == ["wool", "colour"]
    assert told["more_to_recall"] == 1
    recalled = unfenced((await session.press("recall_memories", {"topic": "my Boots"})).content)
    assert [fact["value"] for fact in recalled["facts"]] == ["EU 42"]


async def test_a_host_lists_and_deletes_a_persons_own_facts_and_they_expire(shop, simulator):
    session, other = await shop.session(), await shop.session(customer("customer-2"))
    await save(session, "a", "One")
    await save(session, "b", "Two")

    def delete(who):
        return who.stub.DeleteMemory(pb.DeleteMemoryRequest(principal=who.principal, key="a"))

    assert (await refusal(delete(other))).reason == ErrorReason.ERROR_REASON_NOT_FOUND
    await delete(session)
    assert (await listed(session), await listed(other)) == ({"b": "Two"}, {})
    simulator.clock.advance(366 * 86_400)
    assert await listed(session) == {}


async def test_guests_and_sessions_without_consent_have_no_memory(shop):
    await save(await shop.session(), "a", "Known already")
    for session in (await shop.session(guest("g")), await shop.session(disable_memory=True)):
        assert "Memory is off" in await save(session, "b", "New")
        assert "Memory is off" in (await session.press("recall_memories", {"topic": "a"})).content
        assert "memory" not in unfenced((await session.press("get_session_context")).content)
        assert "b" not in await listed(session)


async def test_a_refused_fact_is_not_repeated(open_shop):
    session = await (await open_shop(shopping={"memory_blocked_patterns": ["passw"]})).session()

    for key, value in [("card", "4111 1111 1111 1111"), ("Password", "hunter"), ("a@b.io", "Hi")]:
        told = await save(session, key, value)
        assert told.startswith("Not saved")
        assert value not in told
    assert await listed(session) == {}


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("Call (030) 1234-5678", "a long number"),
        ("４１１１\u200d１１１１\u200d１１１１", "a long number"),
        ("gb82 west 1234 5698 7654 32", "a bank account number"),
        ("Mail Jo.Doe@example.co.uk", "an e-mail address"),
        ("UK10 wide boot size with high arch", None),
        ("Trip on 2026-03-14, budget 1,500", None),
        ("Runs 10 km @ 5.30 pace", None),
    ],
)
def test_identifiers_are_screened_and_ordinary_facts_are_not(text, what):
    assert blocked_as(text, ()) == what


async def test_extraction_sees_only_what_was_said_and_its_facts_are_screened(open_shop, simulator):
    session = await (await open_shop(shopping={"memory_extraction": True})).session()
    facts = [{"key": "mail", "value": "jo@example.com"}, {"key": "size", "value": "Wears M"}]
    simulator.script(details(), DONE, calls("record_facts", facts=facts))
    turn = await session.say("I wear M")
    while not (remembered := await listed(session)):
        pass

    extraction = simulator.calls[-1]
    assert remembered == {"size": "Wears M"}
    assert extraction.request["model"] == "claude-haiku-5-5"
    assert (b"I wear M" in extraction.body, b"Beacon" in extraction.body) == (True, False)
    assert len(turn.of("model_call")) == 2


async def test_a_slow_or_failing_extraction_costs_the_turn_nothing(open_shop, simulator):
    session = await (await open_shop(shopping={"memory_extraction": True})).session()
    asked, fail = asyncio.Event(), asyncio.Event()

    async def stalls(request):
        asked.set()
        await fail.wait()
        return HttpError(400)

    simulator.script(DONE, stalls, DONE)
    assert (await session.say("Hello")).complete
    await asked.wait()
    assert (await session.say("Again")).text == "Done."
    fail.set()


@pytest.mark.parametrize("layout", ["append_only", "context_block"])
async def test_every_stored_constraint_reaches_the_model(open_shop, simulator, layout):
    shop = await open_shop(shopping={"layout": layout})
    session = await shop.session()
    values = [f"Allergy {n:03} ".ljust(200, "x") for n in range(MOST_FACTS)]
    owner = f"'{session.principal.id}', {session.principal.kind}, 'shopping'"
    rows = (
        f"({owner}, 'k{n}', '{v}', 'constraint', {simulator.clock()})" for n, v in enumerate(values)
    )
    shop.sql(f"INSERT INTO memories VALUES {', '.join(rows)}")
    simulator.script(DONE)
    await session.say("Hello")

    assert [value for value in values if value.encode() not in simulator.calls[0].body] == []
    assert await save(session, "k0", "Corrected", category="constraint") == "Saved."


async def test_one_constraint_too_many_is_refused_and_loses_nothing(shop):
    session = await shop.session()
    await save(session, "wool", "Dislikes wool")
    for n in range(MOST_CONSTRAINTS):
        await save(session, f"k{n}".ljust(64, "k"), "x" * 200, category="constraint")

    refused = await save(session, "wool", "Allergic to wool", category="constraint")
    assert f"at most {MOST_CONSTRAINTS} constraints" in refused
    assert (await listed(session))["wool"] == "Dislikes wool"
    told = unfenced((await session.press("get_session_context")).content)["memory"]["facts"]
    assert [fact["value"] for fact in told] == ["x" * 200] * MOST_CONSTRAINTS


async def test_a_warning_from_assembly_is_logged_once_and_quotes_nobody(
    open_shop, simulator, caplog
):
    session = await (await open_shop(shopping={"max_context_chars": 200})).session()
    simulator.script(DONE, DONE)
    for _ in range(2):
        await session.say("Hello", page={"title": "private " * 50})

    (line,) = [r.getMessage() for r in caplog.records if r.name == "role_services.peers.assembler"]
    assert ("Context was cut in" in line, "page" in line, "private" in line) == (True, True, False)
