"""Results as lines for people, and as JUnit XML for a CI system."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from workbench.conformance.suite import Result
from workbench.conformance.verdicts import Failed


def explanation(result: Result) -> list[str]:
    """Why a check did not pass."""
    if isinstance(result.verdict, Failed):
        return [
            f"expected: {result.verdict.expected}",
            f"got:      {result.verdict.got}",
            f"rule:     {result.check.rule}",
        ]
    return [str(result.verdict)] if result.verdict else []


def summary(results: Sequence[Result]) -> str:
    counts = Counter(result.outcome for result in results)
    return ", ".join(f"{counts[o]} {o}" for o in ("passed", "failed", "not offered", "not run"))


def junit(results: Sequence[Result]) -> bytes:
    """A check that is not offered or not run is a skipped test."""
    counts = Counter(result.outcome for result in results)
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name="stillcart conformance",
        tests=str(len(results)),
        failures=str(counts["failed"]),
        errors="0",
        skipped=str(counts["not offered"] + counts["not run"]),
        time=f"{sum(result.seconds for result in results):.3f}",
    )
    for result in results:
        check = result.check
        case = SubElement(
            suite,
            "testcase",
            classname=check.section,
            name=f"{check.number:03} {check.title}",
            time=f"{result.seconds:.3f}",
        )
        if isinstance(result.verdict, Failed):
            failure = SubElement(case, "failure", message=str(result.verdict))
            failure.text = "\n".join(explanation(result))
        elif result.verdict:
            SubElement(case, "skipped", message=f"{result.outcome}: {result.verdict}")
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
