"""The short sentences that a terminal, a CI log and a test report share."""

import os
import re
from collections import Counter

from judge.languages import SUFFIXES, TITLES
from judge.model import Results, SubmissionResult, Verdict
from judge.phrasing import some_of

MAX_PARTIALS = 5


def surprise(result: SubmissionResult) -> str:
    """Empty unless the project expects a verdict that the solution did not get."""
    if result.as_expected or not result.expected_verdicts or result.verdict is Verdict.JUDGE_ERROR:
        return ""
    expected = " or ".join(result.expected_verdicts)
    return (
        f"[tool.judge] expects {expected}, but the verdict is {result.verdict}. "
        "Correct the solution, or what pyproject.toml expects of it."
    )


def standing(result: SubmissionResult) -> str:
    """The verdict, and how it compares with the one that the project expects."""
    if surprise(result):
        return f"{result.verdict.label}, unexpectedly"
    if result.in_baseline and result.verdict not in result.expected_verdicts:
        return f"{result.verdict.label}, {'as before' if result.verdict.failed else 'now mended'}"
    on_purpose = result.verdict.failed and result.as_expected
    return f"{result.verdict.label}, on purpose" if on_purpose else result.verdict.label


def which(result: SubmissionResult) -> str:
    """What tells it from the other solutions in its file, if there may be any."""
    is_in_note = os.path.splitext(result.path)[1].lower() not in SUFFIXES
    place = f"cell {result.cell}" if result.cell else TITLES.get(result.language, "") * is_in_note
    return ", ".join(filter(None, [place, result.version]))


def subject(result: SubmissionResult) -> str:
    return ", ".join(filter(None, [result.problem, which(result)]))


def baseline_advice(results: Results) -> list[str]:
    mended = [one.path for one in results.submissions if one.in_baseline and not one.verdict.failed]
    if mended:
        return [
            f"Mended since the baseline: {some_of(mended)}. Run --write-baseline to keep it so."
        ]
    failing = sum(not one.as_expected for one in results.submissions)
    if results.searched and failing > 1 and not results.searched.has_baseline:
        return ["To fail only on new mistakes from now on, run once with --write-baseline."]
    return []


def partials(results: Results) -> list[str]:
    """Which cases were chosen. Each problem has counts of its own, so many become one sentence."""
    distinct = sorted({result.partial for result in results.submissions} - {""})
    if len(distinct) <= MAX_PARTIALS:
        return distinct
    return sorted({re.sub(r"[\d,]+ of [\d,]+", "some", text, count=1) for text in distinct})


def tally(results: Results) -> str:
    counts = Counter(standing(result).lower() for result in results.submissions)
    parts = [f"{count:,} {label}" for label, count in counts.most_common()]
    parts += [f"{len(results.unjudged):,} could not be judged"] * bool(results.unjudged)
    if others := len(results.unsupported):
        parts.append(f"{others:,} not judged, in other languages")
    return "; ".join(parts) or "nothing to judge"
