"""From facts to a verdict. Nothing here runs, reads, times or words anything."""

import signal
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.languages.base import STAGED_STEM, Raised
from judge.model import MALFORMED, SHOWN_BYTES, Cause, Failure, Verdict, WrongType, cut
from judge.problem.model import Case
from judge.runner.blame import blamed_frames
from judge.sandbox.facts import Ending, Facts
from judge.values.codec import Misfit, read_answer, wanted_by
from judge.values.signature import Signature

Check = Callable[[list[Any], Any, Any], str | None]  # as `Rules.check`
RAISED = {"memory": Verdict.MEMORY_LIMIT_EXCEEDED, "compile": Verdict.COMPILE_ERROR}
ENDINGS = {
    Ending.IDLE: (Verdict.TIME_LIMIT_EXCEEDED, Cause.IDLE),
    Ending.REPLY_TOO_LONG: (Verdict.WRONG_ANSWER, Cause.TOO_LONG),
    Ending.TOO_MANY_THREADS: (Verdict.RUN_TIME_ERROR, Cause.TOO_MANY_THREADS),
    Ending.SCRATCH_FULL: (Verdict.RUN_TIME_ERROR, Cause.SCRATCH_FULL),
    Ending.STARVED: (Verdict.JUDGE_ERROR, Cause.STARVED),
}


class Allowance(Struct, frozen=True, kw_only=True):
    cpu_ms: float
    call_ms: float  # for any one call of a set
    memory_mb: float
    hoard_mb: float  # a timeout that holds more than this is a memory failure

    def limit_for(self, facts: Facts) -> float:
        stopped_early = facts.ending is Ending.OUT_OF_CPU and facts.cpu_ms <= self.cpu_ms
        return self.call_ms if stopped_early else self.cpu_ms


class Question(Struct, frozen=True):
    """What the replies are held against."""

    case: Case
    token: bytes
    signature: Signature
    check: Check


class Ruling(Struct, frozen=True):
    verdict: Verdict
    call: int = 0  # which of the case's calls it rests on
    actual: Any = None
    failure: Failure | None = None
    raised: Raised | None = None
    wrong_type: WrongType | None = None

    @property
    def overflowed(self) -> bool:
        return bool(self.raised and self.raised.kind == "overflow")


def rule(facts: Facts, question: Question, allowance: Allowance) -> Ruling:
    """The first thing that went wrong decides. A missing answer is never a pass."""
    expected = question.case.expected
    unanswered = min(len(facts.replies), len(expected) - 1)
    if facts.ending is Ending.OUT_OF_MEMORY:
        # A small container may have stopped it short of the limit.
        return _out_of_memory(unanswered, min(allowance.memory_mb, int(facts.peak_mb)))
    first = Ruling(Verdict.ACCEPTED)
    for call, line in enumerate(facts.replies[: len(expected)]):
        ruling = rule_on_reply(line, call, question)
        if ruling.verdict.exhausted and facts.peak_mb > allowance.memory_mb / 2:
            # Memory filled up bit by bit, so the line that asked for more last may be any line.
            return _out_of_memory(call, allowance.memory_mb)
        if ruling.verdict.failed:
            return ruling
        first = first if call else ruling
    if len(facts.replies) > len(expected):
        return _tampered(0)
    if facts.ending is Ending.REPLIED and facts.cpu_ms <= allowance.cpu_ms:
        return first
    if facts.ending is Ending.CANCELLED:
        return Ruling(Verdict.SKIPPED, unanswered)
    verdict, failure = _of_ending(facts, allowance)
    return Ruling(verdict, unanswered, failure=failure)


def rule_on_reply(line: bytes, call: int, question: Question) -> Ruling:
    head, body = line[: len(question.token) + 3], line[len(question.token) + 3 :]
    try:
        match head.removeprefix(question.token) if head.startswith(question.token) else b"":
            case b" = ":
                return _rule_on_value(body, call, question)
            case b" ? ":
                return _rule_on_picture(body, call, question)
            case b" # " if (cause := Cause(msgspec.json.decode(body, type=str))) in MALFORMED:
                return Ruling(Verdict.WRONG_ANSWER, call, failure=Failure(cause))
            case b" ! ":
                return _rule_on_error(msgspec.json.decode(body, type=Raised), call)
    except ValueError, RecursionError:
        pass
    return _tampered(call)


def _rule_on_value(body: bytes, call: int, question: Question) -> Ruling:
    (body, _, written), expected = body.partition(b"\t"), question.case.expected[call]
    args = question.case.calls[call]
    if expected is not None and body == msgspec.json.encode(expected):
        return Ruling(Verdict.ACCEPTED, call, expected)
    try:
        actual = read_answer(question.signature, args, body)
    except Misfit as misfit:
        shown = actual = body[: SHOWN_BYTES + 1].decode(errors="replace")
        if len(body) <= SHOWN_BYTES:
            shown = msgspec.json.encode(actual := msgspec.json.decode(body)).decode()
        shown = msgspec.json.decode(written, type=str) if written else shown
        return _wrong_type(call, question, actual, shown, misfit)
    if actual == expected:
        return Ruling(Verdict.ACCEPTED, call, actual)
    if (reason := question.check(msgspec.json.decode(args), expected, actual)) is None:
        return Ruling(Verdict.ACCEPTED, call, actual)
    failure = Failure(Cause.REJECTED, message=reason) if reason else Failure(Cause.MISMATCH)
    return Ruling(Verdict.WRONG_ANSWER, call, actual, failure)


def _rule_on_picture(body: bytes, call: int, question: Question) -> Ruling:
    (body, _, place), signature = body.partition(b"\t"), question.signature
    shown, misfit = msgspec.json.decode(body, type=str), Misfit(wanted_by(signature))
    if place and signature.methods:
        names = msgspec.json.decode(question.case.calls[call])[0]
        returns = {method.function: method.returns for method in signature.methods}
        if 0 < (at := int(place)) < len(names):
            misfit = Misfit(returns[names[at]].in_words(), f"[{at}]")
    return _wrong_type(call, question, shown, shown, misfit)


def _wrong_type(call: int, question: Question, actual: Any, shown: str, misfit: Misfit) -> Ruling:
    wrong = WrongType(cut(shown), misfit.wanted, misfit.item, bool(question.signature.methods))
    actual = cut(actual) if isinstance(actual, str) else actual
    return Ruling(Verdict.WRONG_ANSWER, call, actual, Failure(Cause.WRONG_TYPE), wrong_type=wrong)


def _out_of_memory(call: int, limit_mb: float) -> Ruling:
    failure = Failure(Cause.OUT_OF_MEMORY, amount=limit_mb)
    return Ruling(Verdict.MEMORY_LIMIT_EXCEEDED, call, failure=failure)


def _tampered(call: int) -> Ruling:
    return Ruling(Verdict.RUN_TIME_ERROR, call, failure=Failure(Cause.TAMPERED))


def _rule_on_error(raised: Raised, call: int) -> Ruling:
    raised = replace(raised, frames=blamed_frames(raised))
    file, line, _ = raised.frames[-1] if raised.frames else ("", 0, "")
    failure = Failure(
        Cause.RAISED,
        error=raised.type[:100],
        message=raised.message[:1000],
        file="" if file.startswith(STAGED_STEM) else file[:200],
        line=line,
    )
    verdict = RAISED.get(raised.kind, Verdict.RUN_TIME_ERROR)
    return Ruling(verdict, call, failure=failure, raised=raised)


def _of_ending(facts: Facts, allowance: Allowance) -> tuple[Verdict, Failure]:
    match facts.ending:
        case Ending.OUT_OF_CPU if facts.peak_mb > allowance.hoard_mb:
            return Verdict.MEMORY_LIMIT_EXCEEDED, Failure(
                Cause.HOARDING, amount=round(facts.peak_mb)
            )
        case Ending.OUT_OF_CPU | Ending.REPLIED:
            limit_ms = round(allowance.limit_for(facts))
            return Verdict.TIME_LIMIT_EXCEEDED, Failure(Cause.OUT_OF_TIME, amount=limit_ms)
        case Ending.EXITED if facts.status == -signal.SIGKILL:
            return Verdict.JUDGE_ERROR, Failure(Cause.KILLED)
        case Ending.EXITED:
            return Verdict.RUN_TIME_ERROR, Failure(Cause.EXITED, status=facts.status or 0)
    verdict, cause = ENDINGS[facts.ending]
    return verdict, Failure(cause)
