"""A round trip, in which only the text may travel: each half has a process of its own."""

import contextlib
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from judge.model import Cause, Failure
from judge.problem.model import Case
from judge.problem.rules import Invalid
from judge.problem.spec import Spec
from judge.runner.session import Attempt, Runnable, Session
from judge.runner.verdict import Ruling, rule_on_reply
lazy from judge.problem.making import make_case


class RoundTrip(Session):
    """This session encodes, and a second one decodes."""

    def __init__(self, encoder: Runnable, decoder: Runnable, cancelled: Callable[[], bool]) -> None:
        gives_text = replace(encoder.signature, result_name="text")
        super().__init__(
            replace(encoder, signature=gives_text, check=lambda args, expected, actual: None),
            cancelled,
        )
        self._decoder = Session(decoder, cancelled)
        self.texts: list[str | None] = []  # the encodings of the last attempt

    def close(self) -> None:
        super().close()
        self._decoder.close()

    def attempt(self, case: Case, limit_ms: float, output_bytes: int = 4096) -> Attempt:
        """Each half may take the whole limit, and the slower one's time is reported."""
        there = super().attempt(case, limit_ms, output_bytes)
        if wrong := there.ruling.wrong_type:
            failure = Failure(Cause.NOT_TEXT, message=wrong.value)
            there = replace(there, ruling=Ruling(there.verdict, there.ruling.call, failure=failure))
        if there.verdict.failed or len(there.facts.replies) < len(case.calls):
            return replace(there, facts=replace(there.facts, replies=[]))  # texts are no answers
        self.texts = [
            rule_on_reply(line, call, there.question).actual
            for call, line in enumerate(there.facts.replies)
        ]
        calls = [msgspec.json.encode([text]) for text in self.texts]
        back = self._decoder.attempt(replace(case, calls=calls), limit_ms, output_bytes)
        facts = replace(
            back.facts,
            cpu_ms=max(there.facts.cpu_ms, back.facts.cpu_ms),
            peak_mb=max(there.facts.peak_mb, back.facts.peak_mb),
            output=there.facts.output + back.facts.output,
            output_cut=there.facts.output_cut + back.facts.output_cut,
        )
        return replace(back, question=replace(back.question, case=case), facts=facts)

    def fed_back(self, spec: Spec) -> Case | None:
        """For a list of strings, a case whose one string is the solution's own last encoding.

        No fixed cases can hold every delimiter that people invent, but this holds the one in use.
        """
        assert spec.signature
        if spec.signature.parameters[0].type_name == "string[]" and self.texts[-1] is not None:
            with contextlib.suppress(Invalid):
                return make_case(spec, [[self.texts[-1:]]])
        return None
