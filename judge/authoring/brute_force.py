"""Do the expected answers agree with a brute force, which shares no idea with the references?"""

import json
from pathlib import Path
from typing import Any

from judge.authoring.check import Check, checked
from judge.problem import references
from judge.problem.cases import case_for, check_answer
from judge.problem.making import read_reply
from judge.problem.model import CaseSpec, Problem

ENOUGH_CALLS, ENOUGH_SHARE = 100, 1 / 3  # either will do
DECLINED = ("!", "AssertionError")


def check_brute_force(problem: Problem, case_specs: list[CaseSpec], seed: int) -> Check:
    """It declines, with `assert`, a call that would take it too long."""
    spec, expected = problem.spec, dict[bytes, Any]()
    for case_spec in case_specs:
        if not ((group := problem.group_of(case_spec)).big or group.open):
            case = case_for(problem, case_spec, seed)
            expected |= dict(zip(case.calls, case.expected, strict=True))
    calls, subject = sorted(expected, key=len), f"brute force {Path(spec.brute_force).name}"
    replies = references.run(spec.brute_force, problem.signature, calls, may_raise=True).replies
    answered = [pair for pair in zip(calls, replies, strict=True) if pair[1] != DECLINED]
    for call, reply in answered:
        if fault := _fault(problem, call, reply, expected[call]):
            return Check("failed", subject, f"{fault}. {references.given(problem.signature, call)}")
    count = f"{len(answered):,} of {len(calls):,} small calls"
    too_few = len(answered) < min(ENOUGH_CALLS, ENOUGH_SHARE * len(calls))
    return checked(subject, f"it answers only {count}" * too_few, f"agrees on {count}")


def _fault(problem: Problem, call: bytes, reply: tuple[str, str], expected: Any) -> str:
    if reply[0] == "!":
        return f"it raised {reply[1]}"
    answer = read_reply(problem.spec.brute_force, problem.signature, call, reply)
    if check_answer(problem.spec, json.loads(call), expected, answer) is None:
        return ""
    return f"it gives {json.dumps(answer):.200}, and the reference {json.dumps(expected):.200}"
