"""The words for each failure. The runner reports only records, and `worded` adds the sentences."""

import signal

from msgspec.structs import replace

from judge.model import (
    CaseResult,
    Cause,
    Counterexample,
    Failure,
    Matching,
    SubmissionResult,
    Verdict,
)
from judge.phrasing import compact_json, many
from judge.report.wording import (
    calls_made,
    is_shortened,
    type_fault,
    what_counts,
    where_it_differs,
    wrong_call,
)

BOTH_ANSWERS = 160  # characters: longer ones would bury the words on where they differ
SENTENCES = {
    Cause.REJECTED: "{message}",
    Cause.NOT_TEXT: "The first of the two functions must return a string. It returned {message}.",
    Cause.TOO_LONG: "The answer is far longer than the right one.",
    Cause.TAMPERED: "It wrote to the judge's own channel. Return the answer instead.",
    Cause.OUT_OF_TIME: "It used more than {amount:,.0f} ms of CPU time.",
    Cause.IDLE: "It slept or waited instead of answering.",
    Cause.OUT_OF_MEMORY: "It needed more than {amount:,.0f} MB of memory.",
    Cause.HOARDING: (
        "It ran out of time while holding {amount:,.0f} MB, many times what the case needs."
    ),
    Cause.TOO_MANY_THREADS: "It started too many threads.",
    Cause.SCRATCH_FULL: "It wrote too much to its scratch folder.",
    Cause.UNBUILT: "{message}",
    Cause.LEFT_OUT: "Nothing was handed in for this problem, so it scores 0.",
    Cause.STARVED: "The machine is too busy to run the solution.",
    Cause.KILLED: "Something outside killed the solution. The machine may be short of memory.",
    Cause.SHORTAGE: "{message}",
    Cause.JUDGE: "The judge failed, not the solution: {message}",
    Cause.CYCLE: "The list that it gave has a cycle: following `next` never reaches an end.",
    Cause.SHARED: (
        "What it gave is no tree: one node can be reached in two ways, through a cycle or because "
        "two parents share it."
    ),
    Cause.TOO_BIG: "What it gave is far too big: over 1,000,000 nodes, or over 32 MB as text.",
    Cause.NOT_A_COPY: "What it gave is no true copy: it holds a node of the original.",
    Cause.CHANGED_ORIGINAL: "It changed the original. Making a copy must leave that as it was.",
    Cause.FOREIGN_NODE: "It gave a new node, and not one of those that it was given.",
    Cause.LABELS: (
        "The graph that it gave must start at node 1, and hold each value from 1 up exactly once."
    ),
}


def worded(result: SubmissionResult) -> SubmissionResult:
    example, matching = result.counterexample, result.matching
    result = replace(
        result,
        cases=[
            replace(case, detail=detail(case, matching)) if case.failure else case
            for case in result.cases
        ],
        counterexample=example and replace(example, detail=detail(example, matching)),
    )
    return replace(result, summary=_summary(result))


def _summary(result: SubmissionResult) -> str:
    if failure := result.failure:
        loading = failure.cause not in (Cause.UNBUILT, Cause.LEFT_OUT, Cause.JUDGE)
        return "While loading the file: " * loading + sentence(failure)
    if case := next((case for case in result.cases if case.verdict is result.verdict), None):
        if case.verdict.failed:
            return f"Case {case.name}: {case.detail}"
        counted = [c for c in result.cases if c.verdict is Verdict.ACCEPTED and not c.question]
        if calls := sum(case.calls for case in counted):
            return f"Passed {many(len(counted), 'case')} ({calls_made(result, calls)})."
    return "Nothing that counts was tried: these cases are only questions to ask."


def detail(answer: CaseResult | Counterexample, matching: Matching) -> str:
    if not (failure := answer.failure):
        return ""
    wrong = answer.wrong_type
    if not wrong and failure.cause is not Cause.MISMATCH:
        return sentence(failure)
    expected, place = _compact(answer.expected), where_it_differs(answer)
    if (found := answer.difference) and found.call:
        parts = [wrong_call(found), f"It must be {wrong.wanted}." if wrong else ""]
    elif wrong and wrong.of_call:
        parts = [f"One of its calls returned {wrong.value}.", type_fault(wrong)]
    elif wrong:
        parts = [f"Expected {expected}, got {wrong.value}.", type_fault(wrong)]
    elif place and len(expected + _compact(answer.actual)) > BOTH_ANSWERS:
        parts = ["The answer is not the expected one.", place]
    else:
        parts = [f"Expected {expected}, got {_compact(answer.actual)}.", place]
    return " ".join(filter(None, [*parts, what_counts(matching)]))


def sentence(failure: Failure) -> str:
    if failure.cause is Cause.RAISED:
        # A bare line number would be looked up in the solution's own file.
        place = f" in {failure.file}, line" if failure.file else " on line"
        where = f"{place} {failure.line}" if failure.line else ""
        return f"{failure.error}{where}: {failure.message}".removesuffix(": ")
    if failure.cause is Cause.EXITED:
        return f"It {_exit_text(failure.status)} before returning an answer."
    return SENTENCES[failure.cause].format(message=failure.message, amount=failure.amount)


def _exit_text(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    names = {known.value: known.name for known in signal.Signals}
    return f"crashed with {names.get(-status, -status)} ({signal.strsignal(-status)})"


def _compact(value: object) -> str:
    return str(value) if is_shortened(value) else compact_json(value)
