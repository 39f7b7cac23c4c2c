"""Cheaper ways to try quick cases, which cost less than a new process or an exchange does.

Where one leaves any doubt it gives nothing, and `BuiltSolution.decide` takes the case.
"""

from msgspec.structs import replace

from judge.model import Verdict
from judge.problem.model import Case
from judge.runner.built import SUSPICIOUS, BuiltSolution
from judge.runner.session import Attempt, Session
from judge.runner.verdict import rule_on_reply

GROWN_MB = 8  # a process that has grown by more would overstate the memory of later cases


def try_in_used_process(
    built: BuiltSolution, session: Session, case: Case, output_bytes: int
) -> Attempt | None:
    """A clear pass, in the process that earlier cases have left.

    Their time counts against this case too, so that a table that they filled cannot save it.
    """
    if not (session.is_running and session.loaded) or built.problem.signature.round_trip:
        return None
    limit_ms = built.limit_ms(case)
    room_ms = SUSPICIOUS * limit_ms - session.spent_ms
    has_grown = session.peak_mb > session.loaded.peak_mb + GROWN_MB + built.language.garbage_mb
    if has_grown or room_ms < session.spent_ms:
        return None
    attempt = session.attempt(case, room_ms, output_bytes)
    return replace(attempt, limit_ms=limit_ms) if attempt.verdict is Verdict.ACCEPTED else None


def try_batch(built: BuiltSolution, session: Session, cases: list[Case]) -> list[Attempt]:
    """An attempt for each case up to the first that fails, each with an even share of the time.

    Together they get no more time than one alone would. The list is empty if they printed or took
    long: only one at a time can then show which case did so.
    """
    limit_ms = built.limit_ms(Case([], [], 0))
    joined = Case([case.calls[0] for case in cases], [case.expected[0] for case in cases], 0)
    whole = session.attempt(joined, limit_ms)
    facts, passed = whole.facts, len(cases)
    if whole.verdict in (Verdict.WRONG_ANSWER, Verdict.RUN_TIME_ERROR) and not whole.loading:
        passed = whole.ruling.call
    elif (
        whole.verdict is not Verdict.ACCEPTED
        or facts.output
        or facts.cpu_ms > SUSPICIOUS * limit_ms
    ):
        return []
    attempts = []
    for call, case in enumerate(cases[: passed + 1]):
        own = replace(
            facts, replies=facts.replies[call : call + 1], cpu_ms=facts.cpu_ms / len(cases)
        )
        question, ruling = replace(whole.question, case=case), replace(whole.ruling, call=0)
        if call < passed:
            own = replace(own, output="", output_cut=0)
            ruling = rule_on_reply(own.replies[0], 0, question)
        attempts.append(
            Attempt(question=question, facts=own, ruling=ruling, limit_ms=built.limit_ms(case))
        )
    return attempts
