"""A guest who signs in, and a person who asks to be forgotten."""

import asyncio
import logging
from contextlib import AsyncExitStack
from dataclasses import replace

from stillcart import ErrorReason, customer, guest, operator
from stillcart.agent.v1 import agent_pb2 as pb
from stillcart.agent.v1 import approval_pb2, control_pb2
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from stillcart.agent.v1.approval_pb2_grpc import ApprovalServiceStub
from stillcart.agent.v1.control_pb2_grpc import ControlServiceStub
from tests.harness.replies import DONE, LAMP, calls, stalled
from tests.harness.shop import SHOPPER, read_until, refusal, unfenced

PHRASE = "periwinkle snowshoes"


async def claim(session, by):
    await session.stub.ClaimSession(pb.ClaimSessionRequest(**session.who, customer=by))
    return replace(session, principal=by)


def erase(session):
    return session.stub.ErasePrincipal(pb.ErasePrincipalRequest(principal=session.principal))


async def test_a_guests_conversation_is_claimed_once_and_keeps_its_cache(shop, simulator):
    as_guest = await shop.session(guest("visitor"))
    await as_guest.say("Where is my order?")
    assert (await as_guest.results("get_orders"))[0].startswith("Sign-in is needed")
    assert not shop.store.requests["ListOrders"]
    signed_in = await claim(as_guest, SHOPPER)
    await claim(as_guest, SHOPPER)
    await signed_in.say("Where is my order?")

    assert unfenced((await signed_in.results("get_orders"))[1])["orders"]
    assert unfenced((await signed_in.results("get_session_context"))[1])["account"]["signed_in"]
    before, after = simulator.calls[:2]
    assert after.usage.cache_read_input_tokens == before.cached_prefix_tokens
    stranger = replace(await shop.session(guest("other")), principal=guest("visitor"))
    for attempt in (as_guest.stored(), claim(as_guest, customer("c2")), claim(stranger, SHOPPER)):
        assert (await refusal(attempt)).reason == ErrorReason.ERROR_REASON_NOT_FOUND


async def test_a_session_cannot_be_claimed_during_a_turn(shop, simulator):
    simulator.script(stalled())
    session = await shop.session(guest("visitor"))
    await read_until(session.stream("Hello"), "text_delta")

    assert (await refusal(claim(session, SHOPPER))).reason == ErrorReason.ERROR_REASON_SESSION_BUSY


async def test_sessions_are_listed_newest_first_in_pages(shop, simulator):
    mine = []
    for seconds in (1, 0, 1):
        simulator.clock.advance(seconds)
        mine.append(await shop.session())
    await shop.session(guest(SHOPPER.id))

    def page(token):
        request = pb.ListSessionsRequest(principal=SHOPPER, page_size=2, page_token=token)
        return mine[0].stub.ListSessions(request)

    first = await page("")
    second = await page(first.next_page_token)
    listed = [session.id for session in (*first.sessions, *second.sessions)]
    assert (listed[0], sorted(listed)) == (mine[2].id, sorted(session.id for session in mine))
    assert second.next_page_token == ""


async def test_after_an_erasure_no_table_or_log_has_the_person(open_shop, simulator, caplog):
    caplog.set_level(logging.INFO)
    shop, replica = await open_shop(shopping={"memory_extraction": True}), AsyncExitStack()
    person, bystander = customer("person-4711"), await shop.session()
    stub = AgentServiceStub(await shop.start_replica(stack=replica, drain_s=30))
    extracting, go_on = asyncio.Event(), asyncio.Event()

    async def slow_extraction(request):
        extracting.set()
        await go_on.wait()
        return calls("record_facts", facts=[{"key": "wish", "value": f"Wants {PHRASE}"}])

    simulator.script(DONE, DONE, slow_extraction, stalled())
    as_guest = replace(await shop.session(guest("visitor-0815")), stub=stub)
    await as_guest.say(f"Do you have {PHRASE}?")
    claimed = await claim(as_guest, person)
    await claimed.press("save_memory", {"key": "likes", "value": PHRASE})
    await claimed.say(f"I love {PHRASE}")
    await extracting.wait()
    stream = (await shop.session(person)).stream(f"More {PHRASE}")
    await read_until(stream, "text_delta")
    traces = (person.id, "visitor-0815", PHRASE)
    assert all(trace in shop.dump() for trace in traces)

    erased = await erase(replace(bystander, principal=person))
    go_on.set()
    await replica.aclose()

    assert (erased.sessions_erased, erased.memories_erased) == (2, 1)
    assert simulator.calls[-1].content[0]["name"] == "record_facts"
    assert not [trace for trace in traces if trace in shop.dump() + caplog.text]
    assert shop.sql("SELECT id FROM sessions") == [(bystander.id,)]


async def test_erasing_a_guest_takes_the_session_that_a_customer_claimed(shop):
    as_guest = await shop.session(guest("visitor"))
    await claim(as_guest, SHOPPER)

    assert (await erase(as_guest)).sessions_erased == 1


async def test_an_erased_operators_changes_stay_without_their_name_or_words(shop):
    who, channel = operator("person-4711"), await shop.channel("merchant")
    theirs, colleagues = await shop.session(who, "merchant"), await shop.session(role="merchant")
    for session, note in ((theirs, PHRASE), (colleagues, "")):
        await session.press("get_listing", {"listing_id": LAMP})
        items = [{"listing_id": LAMP, "new_price": 45}]
        staged = await session.press("stage_price_update", {"items": items, "note": note})
    change_id = unfenced(staged.content)["change"]["change_id"]
    await ApprovalServiceStub(channel).ApproveChange(
        approval_pb2.ApproveChangeRequest(principal=who, change_id=change_id)
    )
    pause = control_pb2.CONTROL_KIND_PAUSE_SESSIONS
    await ControlServiceStub(channel).SetControl(
        control_pb2.SetControlRequest(principal=who, kind=pause, reason=PHRASE)
    )
    await erase(theirs)

    assert not [trace for trace in (who.id, PHRASE) if trace in shop.dump()]
    assert len(shop.sql("SELECT id FROM changes")) == 2
