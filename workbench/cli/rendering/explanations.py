"""How `stillcart explain` prints. The core has made every quoted text safe for a terminal."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from google.protobuf.json_format import MessageToDict

from stillcart.assembly.v1.explain_pb2 import Cause, ExplainMissResponse, Finding
from workbench.cli.rendering.layout import enum_words


@dataclass(frozen=True)
class Entry:
    line: int
    against: int | None
    explanation: ExplainMissResponse

    @property
    def unread_tokens(self) -> int:
        said = self.explanation
        known = said.missed and said.HasField("read_tokens")
        return max(said.expected_read_tokens - said.read_tokens, 0) if known else 0


def print_pair(explanation: ExplainMissResponse) -> None:
    print(*_lines(explanation), sep="\n")
    if explanation.finding.advice:
        print(f"  To do:   {explanation.finding.advice}")


def print_log(entries: Sequence[Entry]) -> None:
    """Each miss, then a summary that gives each cause's advice once."""
    misses = [entry for entry in entries if entry.explanation.missed]
    for entry in misses:
        against = f" against line {entry.against}" if entry.against else ""
        print(f"Line {entry.line}{against}:", "\n".join(_lines(entry.explanation)), end="\n\n")
    print(f"Calls: {len(entries):,}. Misses: {len(misses):,}.")
    for group in _by_cause(entries):
        finding, unread = group[0].explanation.finding, sum(e.unread_tokens for e in group)
        tokens = f" ({unread:,} cached tokens not read)" if unread else ""
        advice = f". {finding.advice}" if finding.advice else ""
        print(f"{len(group):>7,}  {enum_words(finding, 'cause')}{tokens}{advice}")


def print_log_json(entries: Sequence[Entry]) -> None:
    """A line for each call, then one with the summary."""
    for entry in entries:
        fields = MessageToDict(
            entry.explanation,
            preserving_proto_field_name=True,
            always_print_fields_with_no_presence=True,
        )
        print(json.dumps({"line": entry.line, "against": entry.against, **fields}))
    summary = {
        Cause.Name(group[0].explanation.finding.cause): {
            "calls": len(group),
            "unread_tokens": sum(entry.unread_tokens for entry in group),
        }
        for group in _by_cause(entries)
    }
    print(json.dumps({"summary": summary}))


def _by_cause(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Misses first, and the commonest of them first."""
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.explanation.finding.cause].append(entry)
    return sorted(groups.values(), key=lambda group: (not group[0].explanation.missed, -len(group)))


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
