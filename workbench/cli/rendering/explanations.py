"""How `stillcart explain` prints. The core has made every quoted text safe for a terminal."""

import json
from collections.abc import Iterator

from google.protobuf.json_format import MessageToDict

from assembly_service.explain import CauseTotal, Loss, Result, Summary
from stillcart.assembly.v1.explain_pb2 import Cause, ExplainMissResponse, Finding
from workbench.cli.rendering.layout import enum_words


def print_pair(explanation: ExplainMissResponse, loss: Loss | None) -> None:
    print(*_lines(explanation), *_cost_lines(loss), sep="\n")
    if explanation.finding.advice:
        print(f"  To do:   {explanation.finding.advice}")


def print_result(result: Result) -> None:
    """Only a miss is printed. The summary gives each cause's advice once."""
    if result.miss:
        against = f" against line {result.against}" if result.against else ""
        lines = [*_lines(result.explanation), *_cost_lines(result.miss)]
        print(f"Line {result.line}{against}:", "\n".join(lines), end="\n\n")


def print_summary(summary: Summary) -> None:
    unavoidable = summary.misses - summary.avoidable_misses
    note = f" Not known to be avoidable: {unavoidable:,}." if unavoidable else ""
    print(f"Calls: {summary.calls:,}. Misses: {summary.misses:,}.{note}")
    for total in summary.causes:
        name = enum_words(Finding(cause=total.cause), "cause")
        cost = _cost(total.tokens, total.micro_usd, total.unpriced_tokens)
        notes = [cost] * bool(total.tokens) + ["no miss"] * bool(total.advice and not total.misses)
        aside = f" ({'; '.join(notes)})" if notes else ""
        advice = f". {total.advice}" if total.advice else ""
        print(f"{total.calls:>7,}  {name}{aside}{advice}")
    if any(total.unpriced_tokens for total in summary.causes):
        print("To price a model that is not built in, describe it under [models] in the config.")


def print_result_json(result: Result) -> None:
    fields = MessageToDict(
        result.explanation,
        preserving_proto_field_name=True,
        always_print_fields_with_no_presence=True,
    )
    loss = result.loss
    added = {
        "conversation": result.conversation,
        "cost_micro_usd": result.cost_micro_usd,
        "lost_tokens": loss.tokens if loss else 0,
        "lost_micro_usd": loss.micro_usd if loss else 0,
        "avoidable": bool(loss and loss.avoidable),
    }
    print(json.dumps({"line": result.line, "against": result.against, **fields, **added}))


def print_summary_json(summary: Summary) -> None:
    causes = {Cause.Name(total.cause): _total_json(total) for total in summary.causes}
    totals = {name: value for name, value in vars(summary).items() if name != "causes"}
    print(json.dumps({"summary": causes, "totals": totals}))


def _total_json(total: CauseTotal) -> dict[str, object]:
    unknown = 0 < total.unpriced_tokens == total.tokens
    return {
        "calls": total.calls,
        "unread_tokens": total.unread_tokens,
        "misses": total.misses,
        "lost_tokens": total.tokens,
        "lost_micro_usd": None if unknown else total.micro_usd,
        "unpriced_tokens": total.unpriced_tokens,
        "advice": total.advice,
    }


def _cost_lines(loss: Loss | None) -> Iterator[str]:
    if loss and loss.tokens:
        unpriced = loss.tokens if loss.micro_usd is None else 0
        yield f"  Cost:    {_cost(loss.tokens, loss.micro_usd or 0, unpriced)}"


def _cost(tokens: int, micro_usd: int, unpriced: int) -> str:
    if unpriced == tokens:
        return f"{tokens:,} tokens, price unknown"
    rest = f" and {unpriced:,} tokens whose price is unknown" if unpriced else ""
    return f"{tokens:,} tokens, ${micro_usd / 1_000_000:,.4f}{rest}"


def _lines(explanation: ExplainMissResponse) -> Iterator[str]:
    yield _named(explanation.finding)
    if explanation.HasField("difference"):
        difference = explanation.difference
        yield f"  Differs: {difference.path}, in the {difference.span} span"
        yield f"  Earlier: {difference.earlier}"
        yield f"  Later:   {difference.later}"
    if explanation.HasField("read_tokens"):
        expected = explanation.expected_read_tokens
        out_of = f" of {expected:,}" if expected else ""
        yield f"  Read:    {explanation.read_tokens:,}{out_of} tokens"
    for other in explanation.also:
        yield f"  Also:    {_named(other)}"


def _named(finding: Finding) -> str:
    return f"{enum_words(finding, 'cause').capitalize()}. {finding.detail}"
