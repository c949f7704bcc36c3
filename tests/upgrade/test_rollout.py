"""The steps of docs/releases.md: an upgrade one service at a time, a rollback, and up again."""

import re

import pytest

from stillcart import customer, operator
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_OK
from tests.harness.cache_guard import FRAMING
from tests.harness.replies import BOTTLE
from tests.harness.shop import unfenced
from tests.merchant.desk import restock
from tests.upgrade.deployment import ROLES, SERVICES
from tests.upgrade.release import NEW, OLD, REVISION, ROOT

pytestmark = pytest.mark.timeout(600)

PEOPLE = {"shopping": customer("customer-1"), "merchant": operator("owner")}
READS = {
    "shopping": ("get_product_details", {"product_id": BOTTLE}),
    "merchant": ("get_listing", {"listing_id": BOTTLE}),
}
WRITES = {"shopping": ("add_to_cart", {"product_id": BOTTLE}), "merchant": restock(1)}


class Talk:
    """One session, each of whose turns must succeed and read all of the request before it."""

    def __init__(self, site, role, id):
        self.site, self.role, self.id = site, role, id
        self.fingerprint, self.last_call = "", None

    @classmethod
    async def begin(cls, site, role):
        session = await (await site.agent(role)).start_session(PEOPLE[role])
        talk = cls(site, role, session.id)
        await talk.turn(READS[role])
        return talk

    async def turn(self, call=None, *, through=None):
        agent = await self.site.agent(through or self.role)
        session = agent.session(PEOPLE[self.role], self.id)
        events, calls = await self.site.say(session, call or WRITES[self.role])
        assert [result.status for result in events.of("tool_result")] == [TOOL_STATUS_OK]
        if self.last_call and not events.complete.moved_from:
            whole = self.last_call.usage.prompt_tokens - FRAMING
            assert calls[0].usage.cache_read_input_tokens >= whole
        self.fingerprint, self.last_call = events.complete.fingerprint, calls[-1]
        return events.complete

    @property
    def tools(self):
        return [tool["name"] for tool in self.last_call.request["tools"]]


async def upgrade(site, talks):
    await site.run(NEW, "lock")
    await site.start(OLD, "assembly")
    for role in ROLES:
        site.add_agent(role, f"new-{role}")
    await site.start(NEW, "new-shopping", "new-merchant")
    for talk in talks:
        for through in (f"new-{talk.role}", talk.role) * 2:
            await talk.turn(through=through)
    await site.stop(*ROLES)
    for role in ROLES:
        site.replicas[role] = site.replicas.pop(f"new-{role}")
    await site.start(NEW, "assembly", "store")


async def roll_back(site, withdrawn):
    """Returns the revision that the database was at."""
    [(revision,)] = site.sql("SELECT version_num FROM alembic_version")
    refused = ["serve", "shopping", "--listen", "127.0.0.1:0", "--database-url", site.database_url]
    model = {"ANTHROPIC_BASE_URL": site.simulator.url, "ANTHROPIC_API_KEY": site.simulator.api_key}
    assert "a newer Stillcart" in await site.run(OLD, *refused, status=1, variables=model)

    await site.run(OLD, "lock")
    for fingerprint in withdrawn:
        await site.run(OLD, "retire", fingerprint)
    await site.start(OLD, "assembly")
    page = (ROOT / "docs" / "releases.md").read_text()
    site.sql(re.search(r"^UPDATE alembic_version .*;$", page, re.MULTILINE)[0])
    assert site.sql("SELECT version_num FROM alembic_version") == [(REVISION,)]
    await site.start(OLD, *ROLES)
    return revision


@pytest.mark.cache_miss("retired bundle", 2)
@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_sessions_outlast_a_rolling_upgrade_a_rollback_and_another_upgrade(site):
    await site.run(OLD, "lock")
    await site.start(OLD, *SERVICES)
    early = [await Talk.begin(site, role) for role in ROLES]

    await upgrade(site, early)
    late = [await Talk.begin(site, role) for role in ROLES]
    for old, new in zip(early, late, strict=True):
        await old.turn()
        assert "present_answer" in new.tools and "present_answer" not in old.tools

    revision = await roll_back(site, [talk.fingerprint for talk in late])
    for old, new in zip(early, late, strict=True):
        assert not (await old.turn()).moved_from
        assert (await new.turn()).moved_from and new.fingerprint == old.fingerprint

    site.sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    await site.start(NEW, "shopping")
    for talk in early + late:
        await talk.turn()

    writes = 9  # In each role: seven turns of the early session, and two of the late one.
    assert site.sql("SELECT count(*) FROM changes") == [(writes,)]
    shopper = await (await site.agent("shopping")).start_session(PEOPLE["shopping"])
    [line] = unfenced((await shopper.call_tool("get_cart")).content)["cart"]["lines"]
    assert line["quantity"] == writes
    await site.stop(*ROLES)
    assert site.sql("SELECT count(*) FROM model_calls") == [(len(site.simulator.calls),)]
