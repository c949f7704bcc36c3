"""Approvals and memories, in both forms of the client."""

import asyncio

from stillcart import (
    AgentClient,
    ApprovalClient,
    AsyncAgentClient,
    AsyncApprovalClient,
    ChangeStatus,
    customer,
    operator,
)
from tests.client.approvals import ScriptedApprovals, price_change
from tests.client.scripted import ScriptedAgent

STAFF = operator("o-1")
SHOPPER = customer("c-1")
STAGED = [ChangeStatus.CHANGE_STATUS_STAGED]


async def test_changes_are_decided_and_listed_across_pages():
    approvals = ScriptedApprovals(*map(price_change, "abcdef"))

    def blocking(address):
        with ApprovalClient(address) as client:
            decided = [client.approve(STAFF, "a"), client.discard(STAFF, "b")]
            return decided, list(client.list_changes(STAFF, statuses=STAGED))

    async with (
        ScriptedAgent().running(approvals.service) as address,
        AsyncApprovalClient(address) as client,
    ):
        decided, before = await asyncio.to_thread(blocking, address)
        decided += [await client.approve(STAFF, "c"), await client.discard(STAFF, "d")]
        after = [staged async for staged in client.list_changes(STAFF, statuses=STAGED)]

    assert [staged.change.id for staged in before] == list("fedc")
    assert [staged.change.id for staged in after] == list("fe")
    assert [(s.change.id, s.decided_by) for s in decided] == [(id, "o-1") for id in "abcd"]
    assert approvals.statuses() == ["APPLIED", "DISCARDED"] * 2 + ["STAGED"] * 2


async def test_memory_is_switched_off_listed_and_deleted():
    agent = ScriptedAgent()
    agent.memories[SHOPPER.id] = ["size", "diet", "pet"]

    def blocking(address):
        with AgentClient(address) as client:
            client.start_session(SHOPPER)
            client.start_session(SHOPPER, disable_memory=True)
            client.delete_memory(SHOPPER, "size")
            return client.list_memories(SHOPPER)

    async with agent.running() as address, AsyncAgentClient(address) as client:
        before = await asyncio.to_thread(blocking, address)
        await client.start_session(SHOPPER, disable_memory=True)
        await client.delete_memory(SHOPPER, "pet")
        after = await client.list_memories(SHOPPER)

    assert [start.disable_memory for start in agent.starts] == [False, True, True]
    assert [memory.key for memory in before] == ["diet", "pet"]
    assert [memory.key for memory in after] == ["diet"]
