import asyncio

import pytest

from reference_store.back_office import sandbox
from tests.store.shopper import load, plain
from tests.store.staff import content

NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"


async def test_the_tables_are_as_described_and_hold_nothing_personal(operator):
    schema = await operator.call("GetAnalysisSchema")
    assert (schema.dialect, len(schema.tables)) == ("SQLite", 5)
    for table in schema.tables:
        reply = await operator.call("RunAnalysisQuery", sql=f"SELECT * FROM {table.name.upper()}")
        assert reply.columns == table.columns and reply.rows
        assert not any(id_ in reply.SerializeToString() for id_ in (b"customer-", b"shopper-"))
        assert (await operator.sql(f"SELECT count(*) FROM {table.name}"))[0][0] >= len(reply.rows)


async def test_queries_agree_with_the_metrics(operator):
    revenue = content((await operator.series("revenue", period="2026-05")).total)
    for table in ["sales_orders", "sales_lines"]:
        sql = f"SELECT round(100 * sum(revenue)) FROM {table} WHERE day LIKE '2026-05%'; -- May"
        assert await operator.sql(sql) == [[revenue]]
    assert await operator.sql(
        """WITH sold AS (SELECT listing_id, sum(quantity) AS units FROM sales_lines GROUP BY 1)
        SELECT title, stock, price, NULL, rank() OVER (ORDER BY units), options ->> 'Size',
            (SELECT count(*) > 0 FROM sold)
        FROM listings JOIN sold USING (listing_id) WHERE listing_id = 'FW-1401'"""
    ) == [["Beacon 400 Headlamp", 240, 44.95, None, 1, None, 1]]


async def test_amounts_are_in_the_currencys_own_units(operator, database):
    load(database, plain("mug", 1400), currency="JPY")
    assert await operator.sql("SELECT price, cost FROM listings") == [[1400, None]]


async def test_anything_but_one_select_on_the_views_is_refused(operator, tmp_path):
    copy = tmp_path / "copy.db"
    for sql, cause in [
        ("SELECT customer_id FROM orders", "no such table"),
        ("SELECT count(*) FROM main.customers", "no such table"),
        ("SELECT customer_id FROM sales_orders", "no such column"),
        ("SELECT sql FROM sqlite_schema", "not a listed table"),
        ("SELECT count(*) FROM sqlite_temp_master", "not a listed table"),
        ("SELECT count(*) FROM pragma_table_info('orders')", "Cannot run"),
        ("SELECT count(*) FROM dbstat", "Cannot run"),
        ("WITH sales_orders AS (SELECT * FROM orders) SELECT * FROM sales_orders", "Cannot run"),
        ("WITH Listings AS (SELECT 1) SELECT * FROM listings", "rename"),
        ("WITH listings AS (SELECT day FROM daily_traffic) SELECT * FROM listings", "rename"),
        ("PRAGMA table_info(orders)", "only read"),
        (f"ATTACH '{copy}' AS other", "only read"),
        (f"VACUUM INTO '{copy}'", "Cannot run"),
        ("DELETE FROM listings", "only read"),
        ("UPDATE variants SET price = 1", "no such table"),
        ("CREATE TEMP TABLE notes (text)", "only read"),
        ("BEGIN", "only read"),
        ("EXPLAIN SELECT * FROM listings", "syntax error"),
        ("SELECT 1; SELECT 2", "one statement"),
        ("SELECT load_extension('none')", "load_extension"),
        ("SELECT ?", "bindings"),
        ("SELECT x'00'", "blob"),
        ("SELECT 1e999", "infinite"),
        ("SELECT CAST(x'ff' AS TEXT)", "UTF-8"),
        ("SELECT 1\0", "null"),
        ("", "incomplete"),
        ("SELECT 1" + " " * 10_000, "10,000"),
        ("SELECT group_concat(title) FROM sales_lines", "10,000 bytes"),
    ]:
        assert cause in await operator.refused("INVALID_REQUEST", "RunAnalysisQuery", sql=sql), sql
    assert not copy.exists()


async def test_a_result_is_cut_to_its_rows_and_size_and_says_so(operator):
    for sql, max_rows, expected in [
        (f"{NUMBERS} SELECT i FROM n LIMIT 3", 3, (3, False)),
        (f"{NUMBERS} SELECT i FROM n", 3, (3, True)),
        (f"{NUMBERS} SELECT i FROM n", 10**6, (1000, True)),
        (f"{NUMBERS} SELECT '{'x' * 9000}' FROM n", 200, (111, True)),
    ]:
        reply = await operator.call("RunAnalysisQuery", sql=sql, max_rows=max_rows)
        assert (len(reply.rows), reply.truncated) == expected


async def test_endless_queries_are_stopped_and_do_not_hold_up_the_shop(operator, shopper):
    endless = f"{NUMBERS} SELECT count(*) FROM n, listings"
    assert "0.02 seconds" in await operator.refused(
        "INVALID_REQUEST", "RunAnalysisQuery", sql=endless, time_limit={"nanos": 20_000_000}
    )
    slow = [asyncio.create_task(operator.sql(endless)) for _ in range(40)]
    await operator.call("GetStoreContext")
    assert (await shopper.add("FW-1401")).lines
    assert not any(task.done() for task in slow)
    for task in slow:
        task.cancel()
    await asyncio.wait(slow)
    assert await operator.sql("SELECT 1") == [[1]]


@pytest.mark.parametrize(
    "hoard",
    [
        "SELECT text FROM wide ORDER BY i DESC",
        "SELECT count(DISTINCT text) FROM wide",
        "SELECT count(*) FROM wide GROUP BY text",
        "SELECT max(text) OVER () FROM wide",
        ", kept AS MATERIALIZED (SELECT text FROM wide) SELECT * FROM kept",
    ],
)
async def test_a_query_that_hoards_rows_is_stopped_by_its_memory_and_not_by_the_clock(
    operator, hoard
):
    sql = f"{NUMBERS}, wide AS (SELECT i, i || '{'x' * 4000}' AS text FROM n) {hoard}"
    assert "over 256 MB" in await operator.refused("INVALID_REQUEST", "RunAnalysisQuery", sql=sql)
    assert await operator.sql("SELECT 1 FROM sales_lines ORDER BY title LIMIT 1") == [[1]]


async def test_a_query_whose_process_dies_is_an_outage(operator, monkeypatch, tmp_path):
    (tmp_path / "dies.py").write_text("raise SystemExit(9)")
    monkeypatch.setattr(sandbox, "__file__", str(tmp_path / "dies.py"))
    assert "could not be run" in await operator.refused(
        "DEPENDENCY_UNAVAILABLE", "RunAnalysisQuery", sql="SELECT 1"
    )
