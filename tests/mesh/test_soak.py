"""A shop's traffic, while its replicas are killed, its database restarts and a release goes out."""

import asyncio
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

import grpc
import psycopg
import pytest

from role_services.tools.outcome import UNKNOWN
from stillcart import (
    AsyncAgentClient,
    AsyncApprovalClient,
    ChangeStatus,
    ErrorReason,
    guest,
    operator,
)
from stillcart.store.v1.storefront_pb2 import AddCartLineRequest, GetCartRequest
from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceStub
from tests.harness.cache_guard import check_conversations
from tests.harness.gateway import without_markers
from tests.harness.replies import BOTTLE
from tests.mesh.cluster import Cluster, running_cluster
from tests.mesh.model import RESTOCK, Model, blocks_of, closing, results, says
from tests.mesh.processes import reserve, start_all, until
from tests.mesh.visitors import ENDINGS, Visitor
from tests.store.staff import Operator
from workbench.simulator import ManualClock, Simulator

INTERRUPTED = ErrorReason.ERROR_REASON_TURN_INTERRUPTED


@dataclass
class Soak:
    cluster: Cluster
    model: Model
    calls: list
    agents: dict
    approvals: AsyncApprovalClient
    visitors: list = field(default_factory=list)

    async def admit(self, shoppers):
        """Starts sessions for some shoppers and an operator, and returns them."""
        first, new = len(self.visitors), []
        for number in range(first, first + shoppers):
            session = await self.agents["shopping"].start_session(guest(f"shopper-{number}"))
            new.append(Visitor(session))
        session = await self.agents["merchant"].start_session(operator(f"operator-{first}"))
        new.append(Visitor(session, self.approvals))
        self.visitors += new
        return new

    @asynccontextmanager
    async def traffic(self, turns, *, held=False):
        """Everyone takes some turns during the block, which ends once they all have.

        With `held`, it begins when everyone is in mid-reply, and must release the model.
        """
        if held:
            self.model.hold()
        async with asyncio.TaskGroup() as group:
            for visitor in self.visitors:
                group.create_task(visitor.visit(turns))
            if held:
                await until(lambda: len(self.model.held) == len(self.visitors), "held replies")
            else:
                enough = len(self.calls) + len(self.visitors) // 2
                await until(lambda: len(self.calls) >= enough, "turns to get under way")
            yield

    def interruptions(self):
        """How many there have been, for shoppers and for operators."""
        return Counter(
            role_of(visitor)
            for visitor in self.visitors
            for error in visitor.errors
            if error.reason == INTERRUPTED
        )

    def refusals(self):
        return sum(len(visitor.refusals) for visitor in self.visitors)


def role_of(visitor):
    return "merchant" if visitor.approvals else "shopping"


async def kill_replicas_whose_writes_have_just_landed(soak):
    writes = {"shopping": "AddCartLine", "merchant": "ApplyChange"}
    victims = [soak.cluster.kill_after(role, method) for role, method in writes.items()]
    async with soak.traffic(2):
        await until(lambda: all(victim.done() for victim in victims), "the writes")
        await start_all(*(victim.result() for victim in victims))
    assert soak.interruptions()["shopping"] and soak.refusals()


async def kill_replicas_in_mid_reply(soak):
    reads = {"shopping": "GetCart", "merchant": "GetListing"}
    before = {role: soak.cluster.calls(role, method) for role, method in reads.items()}
    interruptions = soak.interruptions()

    def busier(role):
        now = soak.cluster.calls(role, reads[role])
        return max(now, key=lambda replica: len(now[replica]) - len(before[role][replica]))

    async with soak.traffic(2, held=True):
        victims = [busier(role) for role in reads]
        for victim in victims:
            victim.kill()
        soak.model.release()
        await start_all(*victims)
    assert set(soak.interruptions() - interruptions) == set(reads)


async def restart_the_database(soak, postgres):
    def outage_is_logged():
        replicas = soak.cluster.replicas["shopping"]
        return any("The database failed" in replica.log.read_text() for replica in replicas)

    async with soak.traffic(2):
        await asyncio.to_thread(postgres.stop)
        try:
            with reserve(postgres.port):
                await until(outage_is_logged, "the outage to outlast a replica's retries")
        finally:
            await asyncio.to_thread(postgres.start)


async def kill_an_assembly_replica(soak):
    victim = soak.cluster.replicas["assembly"][0]
    async with soak.traffic(2):
        victim.kill()
        await victim.start()


async def restart(soak, replicas, **settings):
    """Stops replicas with SIGTERM under traffic, which must interrupt no turn."""
    interruptions, drains = soak.interruptions(), replicas[0].service != "assembly"
    async with soak.traffic(1, held=drains):
        for replica in replicas:
            replica.terminate()
        soak.model.release()
        for replica in replicas:
            await replica.exited()
            replica.settings |= settings
        await start_all(*replicas)
    assert soak.interruptions() == interruptions


async def release_in_two_steps(soak):
    """Returns the new fingerprints, and the visitors who came between the steps."""
    replicas = soak.cluster.replicas
    config, fingerprints = await soak.cluster.lock("Larkspur")
    for replica in replicas["assembly"]:
        await restart(soak, [replica])
    between = await soak.admit(shoppers=1)
    for pair in zip(replicas["shopping"], replicas["merchant"], strict=True):
        await restart(soak, pair, config=config)
    for replica in replicas["assembly"]:
        await restart(soak, [replica], config=config)
    return fingerprints, between


def check_turns(visitor, fingerprints):
    for said, events in visitor.turns.items():
        [started], [complete] = events.of("turn_started"), events.of("turn_complete")
        assert started.fingerprint == complete.fingerprint == fingerprints[role_of(visitor)]
        sequences = [e.sequence for e in events if e.WhichOneof("event") not in ENDINGS]
        assert sequences == sorted(set(sequences))
        assert events.text.count(closing(said)) == 1, f"{said} was shown as {events.text!r}"


def check_nothing_is_lost(visitor, requests):
    """Whatever was once stored, or shown to the model, is how the final transcript begins."""
    final = visitor.transcripts[-1]
    assert len(requests) >= 3 * len(visitor.turns)
    for earlier in (*visitor.transcripts, *requests):
        assert earlier == final[: len(earlier)], f"{visitor.name} lost a round"
    expected = [each for said in visitor.turns for each in (said, closing(said))]
    assert [block["text"] for block in final if "Turn " in block.get("text", "")] == expected


async def check_the_store(soak, channel, stock_before):
    """Returns how many changes were applied."""
    staged = unsure = 0
    for visitor in soak.visitors:
        if visitor.approvals:
            stagings = results(visitor.transcripts[-1], "stage_inventory_action")
            staged += len(visitor.turns)
            unsure += sum(says(result, UNKNOWN) for result in stagings)
        else:
            request = GetCartRequest(context={"principal": visitor.session.principal})
            [line] = (await StorefrontServiceStub(channel).GetCart(request)).cart.lines
            assert line.quantity == len(visitor.turns), visitor.name
    statuses = [each.status async for each in soak.approvals.list_changes(operator("auditor"))]
    assert set(statuses) == {ChangeStatus.CHANGE_STATUS_APPLIED}
    assert staged - unsure <= len(statuses) <= staged
    stock = (await Operator(channel).listing(BOTTLE)).stock
    assert stock == stock_before + RESTOCK * len(statuses)
    return len(statuses)


def shoppers_served_by_both_replicas(cluster):
    one, two = (
        {AddCartLineRequest.FromString(request).context.principal.id for request in requests}
        for requests in cluster.calls("shopping", "AddCartLine").values()
    )
    return len(one & two)


@pytest.mark.timeout(900)
async def test_kills_a_database_restart_and_a_release_lose_nothing_and_repeat_nothing(
    postgres, database_url, tmp_path, capsys
):
    async with AsyncExitStack() as stack:
        enter, model = stack.enter_async_context, Model()
        simulator = await enter(Simulator(model, clock=ManualClock()))
        cluster, old = await enter(running_cluster(tmp_path, simulator, database_url))
        at = cluster.addresses
        agents = {
            role: await enter(AsyncAgentClient(at[role])) for role in ("shopping", "merchant")
        }
        approvals = await enter(AsyncApprovalClient(at["merchant"]))
        store = await enter(grpc.aio.insecure_channel(at["store"]))
        stock_before = (await Operator(store).listing(BOTTLE)).stock
        soak = Soak(cluster, model, simulator.calls, agents, approvals)

        early = await soak.admit(shoppers=12)
        await kill_replicas_whose_writes_have_just_landed(soak)
        await kill_replicas_in_mid_reply(soak)
        await restart_the_database(soak, postgres)
        await kill_an_assembly_replica(soak)
        new, between = await release_in_two_steps(soak)
        late = await soak.admit(shoppers=2)
        await asyncio.gather(*(visitor.visit(1) for visitor in soak.visitors))
        await asyncio.gather(*(visitor.visit(1) for visitor in late))
        applied = await check_the_store(soak, store, stock_before)

    calls, visitors = simulator.calls, soak.visitors
    assert {call.status for call in calls} == {200}
    check_conversations(calls)
    requests = defaultdict(list)
    for call in calls:
        blocks = without_markers(blocks_of(call.request["messages"]))
        requests[blocks[0]["text"].split()[-1]].append(blocks)
    assert all(old[role] != new[role] for role in agents)
    for group, fingerprints in [(early + between, old), (late, new)]:
        for visitor in group:
            check_turns(visitor, fingerprints)
            check_nothing_is_lost(visitor, requests[visitor.name])
    turns = sum(len(visitor.turns) for visitor in visitors)
    with psycopg.connect(database_url) as db:
        assert db.execute("SELECT count(*), count(ending) FROM turns").fetchone() == (turns, turns)

    # The checks above prove something only if these things happened.
    adds = [result for each in visitors for result in results(each.transcripts[-1], "add_to_cart")]
    unknown = sum(says(result, UNKNOWN) for result in adds)
    sent = sum(map(len, cluster.calls("merchant", "ApplyChange").values()))
    moved = shoppers_served_by_both_replicas(cluster)
    chained = sum(bool(call.request["diagnostics"]["previous_message_id"]) for call in calls)
    assert turns >= 200 and chained >= 2 * turns and moved >= 8 and unknown and sent > applied

    read = sum(call.usage.cache_read_input_tokens for call in calls)
    share = read / sum(call.usage.prompt_tokens for call in calls)
    resumed = sum("error" in events.kinds for each in visitors for events in each.turns.values())
    with capsys.disabled():
        print(
            f"\n{turns} turns in {len(visitors)} sessions; {resumed} were cut off and resumed, "
            f"and {soak.refusals()} calls were tried again."
            f"\n{moved} shoppers changed replica; {unknown} cart writes had an unknown outcome; "
            f"{applied} changes were applied from {sent} sendings."
            f"\n{len(calls)} model calls read {share:.1%} of their prompts from cache (simulated)."
        )
