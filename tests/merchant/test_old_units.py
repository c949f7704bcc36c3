"""Changes that the first release staged in forints, whichever units its store counted."""

import sqlite3
from contextlib import closing

import grpc
import pytest
import sqlalchemy as sa

from role_services.merchant import queue
from role_services.storage.engines import parse_url
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_APPLIED as APPLIED
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_APPLYING as APPLYING
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_REFUSED as REFUSED
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_STAGED as STAGED
from stillcart.store.v1 import change_pb2 as pb
from tests.harness.replies import BOTTLE
from tests.harness.shop import refusal
from tests.harness.store_proxy import failing
from tests.merchant.desk import campaign, price

# The columns that the first release knows.
INSERT = sa.text(
    """INSERT INTO changes (id, body, note, listings_named, status, session_id, staged_by,
    staged_at, decided_by, decided_at)
    VALUES ('old', :body, '', 1, :status, 'gone', 'op-1', 1, :by, :at)"""
)


def in_the_store(desk, sql):
    with closing(sqlite3.connect(desk.shop.state / "store.db")) as store, store:
        return store.execute(sql).fetchall()


@pytest.fixture(autouse=True)
def forints(desk, monkeypatch):
    """The bottle costs 16.00 HUF, which is 1600 minor units, and a campaign has 1000.00."""
    monkeypatch.setattr(queue, "_UNITS_WAIT_S", 60)
    in_the_store(desk, "UPDATE shop SET currency = 'HUF'")
    in_the_store(desk, "UPDATE campaigns SET budget = 100000 WHERE id = 'CMP-102'")


def staged_by_the_release(desk, target, before, after, status=STAGED):
    kind, field = pb.CHANGE_KIND_CAMPAIGN, "budget"
    if target == BOTTLE:
        kind, field = pb.CHANGE_KIND_PRICE_UPDATE, "price"
    sides = {
        side: {"money": {"minor_units": amount, "currency": "HUF"}}
        for side, amount in {"before": before, "after": after}.items()
        if amount
    }
    change = pb.Change(id="old", kind=kind, lines=[{"target_id": target, "field": field, **sides}])
    decided = status != STAGED
    values = {"by": "owner-1", "at": desk.shop.simulator.clock()}
    values = {name: value if decided else None for name, value in values.items()}
    engine = sa.create_engine(parse_url(desk.shop.database_url))
    with engine.begin() as db:
        db.execute(INSERT, {"body": change.SerializeToString(), "status": status, **values})
    engine.dispose()


def amounts(staged):
    [line] = staged.change.lines
    return line.before.money.minor_units, line.after.money.minor_units, staged.amounts_unconfirmed


@pytest.mark.parametrize("status", [STAGED, APPLYING])
@pytest.mark.parametrize("stored", [(16, 17), (1600, 1700)], ids=["whole", "minor"])
async def test_a_price_keeps_its_value_in_either_units(desk, stored, status):
    staged_by_the_release(desk, BOTTLE, *stored, status)
    change = await desk.approve("old")

    assert change.status == APPLIED, change.refusal
    assert (await desk.listing()).price.minor_units == 1700
    assert [amounts(each) for each in (await desk.page()).changes] == [(1600, 1700, False)]


async def test_a_list_restates_a_change_once_and_marks_one_that_it_cannot_check(desk):
    staged_by_the_release(desk, BOTTLE, 16, 17)
    desk.shop.store.before["GetListing"] = failing(grpc.StatusCode.INTERNAL, times=2)
    await refusal(desk.approve("old"))
    listed = [amounts((await desk.page()).changes[0]) for _ in range(3)]

    assert listed == [(16, 17, True), (1600, 1700, False), (1600, 1700, False)]
    assert await desk.statuses() == [STAGED]


async def test_a_budget_in_whole_units_keeps_its_value(desk):
    staged_by_the_release(desk, "CMP-102", 1000, 1200)

    assert (await desk.approve("old")).status == APPLIED
    assert in_the_store(desk, "SELECT budget FROM campaigns WHERE id = 'CMP-102'") == [(120000,)]


@pytest.mark.parametrize(
    "line", [(BOTTLE, 15, 16), ("CMP-102", 100000, 1200), ("cmp_new", None, 1200)]
)
async def test_an_amount_that_nothing_confirms_is_refused_unsent(desk, line):
    staged_by_the_release(desk, *line)
    change = await desk.approve("old")

    assert change.status == REFUSED and "Stage it again" in change.refusal
    assert not desk.shop.store.requests["ApplyChange"]


async def test_an_unanswered_budget_that_nothing_confirms_waits_for_an_operator(desk):
    staged_by_the_release(desk, "cmp_new", None, 1200, APPLYING)

    assert "resolve the change" in (await refusal(desk.approve("old"))).message
    assert not desk.shop.store.requests["ApplyChange"]


async def test_what_is_staged_today_is_taken_as_it_is(desk):
    for call, expected in [(price(17.5), (1600, 1750)), (campaign(budget=250), (0, 25000))]:
        change = await desk.approve(await desk.stage(call))
        money = change.change.lines[-1]
        assert (change.status, change.amounts_unconfirmed) == (APPLIED, False)
        assert (money.before.money.minor_units, money.after.money.minor_units) == expected
