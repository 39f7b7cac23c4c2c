"""A solution at work: its process, started when needed and again after it dies."""

import os
import signal
from collections.abc import Callable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.base import Language
from judge.model import Cause, Failure, Verdict
from judge.problem.model import Case
from judge.runner.verdict import Allowance, Check, Question, Ruling, rule
from judge.sandbox import shortage
from judge.sandbox.child import Child
from judge.sandbox.facts import MB, Budget, Command, Ending, Facts
from judge.values.signature import Signature

OVERRUN = 1.25  # a near miss may finish, so that it can be told from a clear one
IDLE_MS = 1000
NOT_STOPPED = (Ending.REPLIED, Ending.EXITED)
HOARD_MB, HOARD_PER_INPUT_BYTE = 40, 2000  # references need about 100 bytes for each


class Attempt(Struct, frozen=True, kw_only=True):
    question: Question
    facts: Facts
    ruling: Ruling
    limit_ms: float
    loading: bool = False  # it failed before it could be called

    @property
    def verdict(self) -> Verdict:
        return self.ruling.verdict

    @property
    def deciding_call(self) -> Case:
        """The one call on which the verdict rests, with the time that its whole case had."""
        case, at = self.question.case, self.ruling.call
        return replace(case, calls=[case.calls[at]], expected=[case.expected[at]], hardest=1)


class Runnable(Struct, frozen=True, kw_only=True):
    """A built program, and what its answers are held to."""

    command: Command
    language: Language
    memory_mb: int
    signature: Signature
    floor_ms: float = 0  # the least that any one call is allowed
    check: Check = lambda args, expected, actual: ""


class Session:
    def __init__(self, runnable: Runnable, cancelled: Callable[[], bool] = lambda: False) -> None:
        self._runnable, self.cancelled = runnable, cancelled
        self._child: Child | None = None
        self.loaded: Facts | None = None
        self.spent_ms = self.peak_mb = 0.0  # by the latest process; loading is not counted

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the process. The next attempt starts another."""
        child, self._child = self._child, None
        if child:
            child.close()

    def load(self) -> Attempt:
        """Start a new process, and wait until it has run the file's top level."""
        self.close()
        self._child = Child(self._runnable.command, self.cancelled)
        ready = Question(Case([b"[]"], [None], 0), b"ready", Signature(), self._runnable.check)
        loading = self._exchange(b"", ready, self._runnable.language.load_ms, 4096)
        self.loaded, self.spent_ms = loading.facts, 0
        if loading.verdict is not Verdict.ACCEPTED:
            self.close()
        return replace(loading, loading=True)

    def attempt(self, case: Case, limit_ms: float, output_bytes: int = 4096) -> Attempt:
        if not self._child and (loading := self.load()).verdict is not Verdict.ACCEPTED:
            return loading
        # A new token each time, so that no reply can be written ahead or replayed.
        token = os.urandom(6).hex().encode()
        question = Question(case, token, self._runnable.signature, self._runnable.check)
        requests = b"\n".join([b"%b %d" % (token, len(case.calls)), *case.calls, b""])
        return self._exchange(requests, question, limit_ms, output_bytes)

    def _exchange(
        self, requests: bytes, question: Question, limit_ms: float, output_bytes: int
    ) -> Attempt:
        assert self._child
        language, calls = self._runnable.language, question.case.calls
        memory_mb = self._runnable.memory_mb
        idle_mb = self.loaded.peak_mb if self.loaded else 0
        needed_mb = HOARD_MB + HOARD_PER_INPUT_BYTE * max(map(len, calls)) / MB
        # In a set, one call that hangs need not use up the time of all the others.
        call_ms = max(self._runnable.floor_ms, limit_ms * question.case.hardest)
        allowance = Allowance(
            cpu_ms=limit_ms,
            call_ms=call_ms + language.warm_up_ms,
            memory_mb=memory_mb,
            hoard_mb=idle_mb + needed_mb + language.garbage_mb,
        )
        budget = Budget(
            cpu_ms=limit_ms * OVERRUN,
            reply_cpu_ms=allowance.call_ms * OVERRUN,
            idle_ms=IDLE_MS + limit_ms / 4,
            memory_mb=allowance.memory_mb + language.overhead_mb,
            reply_bytes=4 * MB + 4 * len(requests) + 2048 * len(calls),
            output_bytes=output_bytes,
        )
        facts = self._child.exchange(requests, len(calls), budget)
        self.spent_ms, self.peak_mb = self.spent_ms + facts.cpu_ms, facts.peak_mb
        ruling = rule(facts, question, allowance)
        if cause := self._shortage_behind(ruling, facts):
            ruling = Ruling(
                Verdict.JUDGE_ERROR, ruling.call, failure=Failure(Cause.SHORTAGE, message=cause)
            )
        if not self._child.alive or ruling.verdict.exhausted:
            self.close()
        limit_ms = allowance.limit_for(facts)
        return Attempt(question=question, facts=facts, ruling=ruling, limit_ms=limit_ms)

    def _shortage_behind(self, ruling: Ruling, facts: Facts) -> str:
        """What the machine lacks, if that would explain this crash."""
        command = self._runnable.command
        if ruling.verdict is Verdict.MEMORY_LIMIT_EXCEEDED and facts.ending in NOT_STOPPED:
            return shortage.behind_error("memory", command)
        if raised := ruling.raised:
            return shortage.behind_error(f"{raised.type} {raised.message}", command)
        if (
            facts.ending is Ending.EXITED
            and facts.status
            and ruling.verdict is Verdict.RUN_TIME_ERROR
        ):
            death = signal.strsignal(-facts.status) if facts.status < 0 else ""
            return shortage.behind_death(f"{death} {facts.output}", command)
        return ""
