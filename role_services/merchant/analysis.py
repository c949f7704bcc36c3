"""run_analysis: hands a question to a delegate that can query the store's data."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from role_services.merchant import views
from role_services.merchant.back_office import BackOffice
from role_services.merchant.metrics import Metrics
from role_services.peers import rpc
from role_services.rounds.delegates import Delegates
from role_services.tools.calls import Arguments, Call, Handler, ToolEnvironment
from role_services.tools.cards import shown
from role_services.tools.outcome import Outcome, failed
from role_services.tools.text import line, lines
from role_services.tools.views import View, to_money, view
from service_kit.settings import MerchantSettings
from stillcart.agent.v1 import cards_pb2
from stillcart.agent.v1.events_pb2 import Progress, TurnEvent
from stillcart.common.v1.errors_pb2 import ERROR_REASON_NOT_OFFERED
from stillcart.errors import StillcartError
from stillcart.store.v1 import back_office_pb2 as pb
from stillcart.store.v1.metrics_pb2 import Figure
from stillcart.store.v1.value_pb2 import Value

_ASKED = ("question", "metrics_needed", "period", "segments", "expected_output")
_CARRY_ON = "Answer from the other tools' figures, and say what is left open."
_LARGEST_COUNT = 2**53


class Analysis:
    def __init__(
        self, office: BackOffice, metrics: Metrics, delegates: Delegates, settings: MerchantSettings
    ) -> None:
        self._office = office
        self._metrics = metrics
        self._delegates = delegates
        self._settings = settings

    async def run_analysis(self, call: Call) -> Outcome:
        settings, env = self._settings, call.env
        if env.uses["run_analysis"] > settings.analysis_max_runs:
            return failed(f"Not run: the limit is {settings.analysis_max_runs} a turn. {_CARRY_ON}")
        _progress(call, "Planning the analysis")
        try:
            async with asyncio.timeout(settings.analysis_timeout_s):
                currency = (await self._office.shop(env.store_call)).currency
                result = await self._delegate(call, currency)
        except TimeoutError:
            limit = f"{settings.analysis_timeout_s:g} s"
            return failed(f"The analysis was stopped at its limit of {limit}. {_CARRY_ON}")
        if result is None:
            return failed(f"The analysis ended without a result. {_CARRY_ON}")
        return replace(
            shown(cards_pb2.Ui(metrics=_card(result, currency))),
            text="The result is shown as a card. Its figures are the analysis's own working.",
            data={**result, "currency": currency},
        )

    async def _delegate(self, call: Call, currency: str) -> Arguments | None:
        schema = await self._schema(call.env)
        brief = view(
            **{name: call.arguments.get(name) for name in _ASKED},
            today=call.env.now.date().isoformat(),
            currency=currency,
            schema=schema,
        )

        async def read_snapshot(inner: Call) -> Outcome:
            _progress(call, "Reading the main figures")
            return await self._metrics.get_business_snapshot(inner)

        async def read_series(inner: Call) -> Outcome:
            _progress(call, "Reading a metric over time")
            return await self._metrics.query_metrics(inner)

        async def run_sql(inner: Call) -> Outcome:
            _progress(call, line(inner.arguments.get("purpose")) or "Querying the shop's data")
            return await self._query(inner)

        handlers = {
            "get_business_snapshot": Handler(read_snapshot),
            "query_metrics": Handler(read_series),
            **({"run_sql": Handler(run_sql, cut=("purpose",))} if schema else {}),
        }
        return await self._delegates.run(
            "merchant.analysis",
            brief,
            env=call.env,
            handlers=handlers,
            finish="submit_analysis",
            max_rounds=self._settings.analysis_max_rounds,
            emit=call.emit,
        )

    async def _schema(self, env: ToolEnvironment) -> View | None:
        request = pb.GetAnalysisSchemaRequest(context=env.store_call)
        try:
            found = await rpc.call(self._office.stub.GetAnalysisSchema, request)
        except StillcartError as error:
            if error.reason != ERROR_REASON_NOT_OFFERED:
                raise
            return None
        tables = [
            view(name=table.name, description=table.description, columns=list(table.columns))
            for table in found.tables
        ]
        return {"dialect": found.dialect, "tables": tables} if tables else None

    async def _query(self, call: Call) -> Outcome:
        most = self._settings.analysis_max_rows
        request = pb.RunAnalysisQueryRequest(
            context=call.env.store_call, sql=call.arguments["sql"], max_rows=most
        )
        request.time_limit.FromTimedelta(timedelta(seconds=self._settings.analysis_query_timeout_s))
        found = await rpc.call(self._office.stub.RunAnalysisQuery, request)
        rows = [[views.value(each) for each in row.values] for row in found.rows[:most]]
        cut = found.truncated or len(found.rows) > most
        return Outcome(
            text=f"Only the first {len(rows)} rows are given. Aggregate in the query."
            if cut
            else "",
            data={"columns": list(found.columns), "rows": rows},
        )


def _progress(call: Call, text: str) -> None:
    call.emit(TurnEvent(progress=Progress(text=text)))


def _card(result: Arguments, currency: str) -> cards_pb2.MetricsCard:
    picks = [
        cards_pb2.MetricPick(
            figure=Figure(metric=line(each["label"]), value=_value(each, currency)),
            note=line(each.get("note")),
        )
        for each in result.get("figures", ())
    ]
    analysis = cards_pb2.Analysis(
        findings=lines(result.get("findings")), caveats=lines(result.get("caveats"))
    )
    return cards_pb2.MetricsCard(title=line(result["headline"]), picks=picks, analysis=analysis)


def _value(figure: Arguments, currency: str) -> Value:
    number = figure["value"]
    match figure.get("unit"):
        case "money":
            return Value(money=to_money(number, currency))
        case "percent":
            return Value(percent=number)
        case "count" if number == int(number) and abs(number) <= _LARGEST_COUNT:
            return Value(count=int(number))
    return Value(number=number)
