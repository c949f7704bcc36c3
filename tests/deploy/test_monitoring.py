"""The alert rules and the dashboard's queries, judged by Prometheus's own promtool."""

import shutil
import subprocess

import pytest
import yaml

from tests.telemetry.monitoring import ALERTS, dashboard_queries

FELL = "StillcartReadShareFell"
CHANGED = "StillcartRequestsChangedOnTheWay"
BILLING = "StillcartModelBilling"
CREDENTIALS = "StillcartModelCredentials"
REFUSING = "StillcartRefusingForLoad"
UNANSWERED = "StillcartChangeUnanswered"
SUSTAINED = "StillcartModelErrorsSustained"


def promtool(*arguments):
    program = shutil.which("promtool")
    assert program, "promtool is not on PATH. Debian's prometheus package has it."
    done = subprocess.run([program, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def counter(name, *stretches, **labels):
    """A series sampled each minute. A stretch is (minutes, increase a minute)."""
    values = [0]
    for minutes, step in stretches:
        values += [values[-1] + step * (minute + 1) for minute in range(minutes)]
    named = ",".join(f'{key}="{value}"' for key, value in {"role": "shopping", **labels}.items())
    return {"series": f"stillcart_{name}_total{{{named}}}", "values": " ".join(map(str, values))}


def traffic(*stretches, calls=20, fingerprint="a"):
    """A stretch is (minutes, percent of prompt tokens read), with None for no traffic."""

    def each(per_call):
        return [(span, 0 if read is None else calls * per_call(read)) for span, read in stretches]

    bundle = {"fingerprint": fingerprint}
    return [
        counter("model_calls", *each(lambda _: 1), **bundle),
        counter("tokens", *each(lambda read: read), kind="cache_read", **bundle),
        counter("tokens", *each(lambda read: 100 - read), kind="cache_creation", **bundle),
        counter("tokens", *each(lambda _: 50), kind="output", **bundle),
    ]


def misses(cause, minutes):
    return [counter("cache_misses", (240 - minutes, 0), (minutes, 1), cause=cause)]


def errors(kind, minutes, each=1, *, ago=0, calls=20):
    failed = (240 - minutes - ago, 0), (minutes, each), (ago, 0)
    return [counter("model_errors", *failed, **{"class": kind}), *traffic((240, 90), calls=calls)]


def failed_before_its_first_scrape(kind):
    return [counter("model_errors", **{"class": kind}) | {"values": "_x239 1 1"}]


def applying_for(minutes):
    series = 'stillcart_changes_applying_oldest_seconds{role="shopping"}'
    return [{"series": series, "values": f"0x{239 - minutes} 0+60x{minutes}"}]


CASES = {
    "a change with no answer": (applying_for(11), [UNANSWERED]),
    "a change that is being sent again": (applying_for(5), []),
    "a fall": (traffic((200, 90), (40, 40)), [FELL]),
    "a fall with a release": (
        traffic((200, 90), (40, None)) + traffic((200, None), (40, 40), fingerprint="b"),
        [FELL],
    ),
    "a steady share": (traffic((240, 90)), []),
    "a share that was always low": (traffic((240, 10)), []),
    "a small fall": (traffic((200, 90), (40, 75)), []),
    "a short dip": (traffic((225, 90), (5, 0), (10, 90)), []),
    "a fall with little traffic": (traffic((200, 90), (40, 40), calls=2), []),
    "traffic that stops": (traffic((200, 90), (40, None)), []),
    "a gateway that rewrites": (misses("changed_on_the_way", 20), [CHANGED]),
    "a stray miss": (misses("changed_on_the_way", 1), []),
    "entries that expire": (misses("expired", 20), []),
    "one billing error": (errors("billing", 1), [BILLING]),
    "one refused credential": (errors("credentials", 1), [CREDENTIALS]),
    "a new replica with no credit": (failed_before_its_first_scrape("billing"), [BILLING]),
    "a new replica with a bad key": (failed_before_its_first_scrape("credentials"), [CREDENTIALS]),
    "billing that was mended": (errors("billing", 30, ago=15), []),
    "lasting refusals": ([counter("load_refusals", (230, 0), (10, 20), kind="new")], [REFUSING]),
    "one burst": ([counter("load_refusals", (236, 0), (1, 800), (3, 0), kind="new")], []),
    "a long overload": (errors("overloaded", 20, 5), [SUSTAINED]),
    "every call failing": (errors("unreachable", 20, 5, calls=0), [SUSTAINED]),
    "a short overload": (errors("overloaded", 3, 50, ago=2), []),
    "a few errors in much traffic": (errors("overloaded", 60, 2, calls=200), []),
}


def test_the_rules_are_valid():
    assert "7 rules found" in promtool("check", "rules", ALERTS)


@pytest.mark.parametrize("case", CASES)
def test_an_alert_fires_on_its_fault_and_is_quiet_otherwise(case, tmp_path):
    series, firing = CASES[case]
    check = {
        "expr": 'count by (alertname, role) (ALERTS{alertstate="firing"})',
        "eval_time": "240m",
        "exp_samples": [
            {"labels": f'{{alertname="{name}",role="shopping"}}', "value": 1} for name in firing
        ],
    }
    test = {"interval": "1m", "input_series": series, "promql_expr_test": [check]}
    file = tmp_path / "test.yaml"
    file.write_text(yaml.safe_dump({"rule_files": [str(ALERTS)], "tests": [test]}))

    assert "SUCCESS" in promtool("test", "rules", file)


def test_every_query_of_the_dashboard_is_promql(tmp_path):
    rules = [
        {"record": f"query_{number}", "expr": query.replace("$__rate_interval", "5m")}
        for number, (query, _) in enumerate(dashboard_queries())
    ]
    file = tmp_path / "queries.yaml"
    file.write_text(yaml.safe_dump({"groups": [{"name": "dashboard", "rules": rules}]}))

    assert f"{len(rules)} rules found" in promtool("check", "rules", file)
