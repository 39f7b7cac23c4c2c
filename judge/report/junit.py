"""Results as JUnit XML: a suite for each submission, and a test for each of its cases."""

from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from judge.model import CaseResult, Results, SubmissionResult, Verdict
from judge.phrasing import clip
from judge.report.brief import subject, surprise
from judge.report.folder import MARK
from judge.report.terminal import describe
from judge.report.text import printable
from judge.report.wording import input_of

HEADER = f'<?xml version="1.0" encoding="utf-8"?>\n<!-- generator="{MARK}" -->\n'
# For all explanations and prints together. Even when escaped, this is within GitLab's 30 MB.
TEXT_CHARACTERS = 4_000_000
COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_xml(results: Results) -> bytes:
    root = Element("testsuites", name=MARK)
    room = TEXT_CHARACTERS // (2 * len(results.submissions) or 1)
    root.extend(_suite(result, room) for result in results.submissions)
    for file in results.unjudged:
        test = _test(file.path, "read")
        tag = "skipped" if file.in_baseline else "error"
        SubElement(test, tag, message=file.cause.partition("\n")[0]).text = file.cause
        SubElement(root, "testsuite", name=file.path).append(test)
    for other in results.unsupported:
        test = _test(other.path, f"{other.problem}/read")
        SubElement(test, "skipped", message=f"The judge does not run {other.language}.")
        SubElement(root, "testsuite", name=other.path).append(test)
    _make_names_unique(root)
    for holder in [root, *root]:
        _add_totals(holder)
    for element in root.iter():
        element.attrib = {key: printable(value) for key, value in element.items()}
        element.text = element.text and printable(element.text)
    ElementTree.indent(root)
    return f"{HEADER}{ElementTree.tostring(root, 'unicode')}\n".encode()


def _suite(result: SubmissionResult, room: int) -> Element:
    suite = Element("testsuite", name=f"{result.path} ({subject(result)})")
    properties = SubElement(suite, "properties")
    for name in ("verdict", "language", "seed", "suite", "partial"):
        if value := str(getattr(result, name)):
            SubElement(properties, "property", name=name, value=value)
    suite.extend(_tests(result, room))
    return suite


def _tests(result: SubmissionResult, room: int) -> Iterator[Element]:
    first = result.first_failure
    if result.verdict.failed and not first:
        test = _test(result.path or result.name, f"{result.problem}/load")
        _fail(test, result, result.verdict, result.summary, clip(describe(result), room))
        yield test
    for case in result.cases:
        test = _test(result.path, f"{result.problem}/{case.group}/{case.name}", case.cpu_ms)
        if case is first:
            _fail(test, result, case.verdict, case.detail, clip(describe(result), room))
            if case.output:
                SubElement(test, "system-out").text = clip(case.output, room)
        elif case.verdict.failed:
            _fail(test, result, case.verdict, case.detail, input_of(case))
        elif case.verdict is Verdict.SKIPPED:
            SubElement(test, "skipped", message=_why_skipped(case))
        yield test
    if message := surprise(result):
        test = _test(result.path, f"{result.problem}/expected-verdict")
        SubElement(test, "failure", message=message).text = message
        yield test


def _test(path: str, name: str, cpu_ms: float = 0) -> Element:
    return Element("testcase", classname=path, name=name, file=path, time=f"{cpu_ms / 1000:.4f}")


def _fail(
    test: Element, result: SubmissionResult, verdict: Verdict, cause: str, explanation: str
) -> None:
    message = f"{verdict.label}: {cause}"
    if result.as_expected:
        why = (
            "Fails on purpose" if result.verdict in result.expected_verdicts else "In the baseline"
        )
        SubElement(test, "skipped", message=f"{why}. {message}")
    else:
        tag = "error" if verdict is Verdict.JUDGE_ERROR else "failure"
        # GitLab shows the text alone, and never the attribute.
        text = explanation if cause in explanation else f"{message}\n{explanation}"
        SubElement(test, tag, type=verdict.value, message=message).text = text


def _why_skipped(case: CaseResult) -> str:
    return case.question or "Not tried, after an earlier failure."


def _make_names_unique(root: Element) -> None:
    """GitLab drops a test whose name it has seen."""
    seen: Counter[tuple[str, str]] = Counter()
    for element in [*root, *root.iter("testcase")]:
        key = element.get("classname", ""), element.attrib["name"]
        seen[key] += 1
        if seen[key] > 1:
            element.attrib["name"] += f" #{seen[key]}"


def _add_totals(holder: Element) -> None:
    tests = list(holder.iter("testcase"))
    holder.set("tests", str(len(tests)))
    for attribute, tag in COUNTS.items():
        holder.set(attribute, str(sum(test.find(tag) is not None for test in tests)))
    holder.set("time", f"{sum(float(test.attrib['time']) for test in tests):.3f}")
