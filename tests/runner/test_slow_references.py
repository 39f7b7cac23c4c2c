"""A reference that is marked `slow` sets the limit, but only a solution that needs it waits."""

from msgspec.structs import replace
from support import ROOT, job_for, judged, save

from judge.runner.submission import judge_job
from judge.runner.watcher import Watcher

SPEC = """\
signature: {function: f, parameters: [{key: n, type: int}], returns: int}
references: [{name: Quick, file: quick.py}, {name: Slow, file: slow.py, slow: true}]
limits: {floor_ms: 50, time_factor: 3}
cases: [{n: 1}]
"""


def taking(seconds, first="pass"):
    return f"""
        import time

        def f(n):
            {first}
            until = time.thread_time() + {seconds}
            while time.thread_time() < until:
                pass
            return n
        """


def test_the_slow_reference_is_timed_only_for_a_solution_that_needs_its_limit(tmp_path):
    spec, ran = save(tmp_path, SPEC, "problem/problem.yaml"), tmp_path / "ran"
    save(spec.parent, taking(0), "quick.py")
    save(spec.parent, taking(0.1, f"open({str(ran)!r}, 'w').close()"), "slow.py")
    assert judged(save(tmp_path, taking(0)), spec).verdict == "accepted"
    assert not ran.exists()
    [case] = judged(save(tmp_path, taking(0.12)), spec).cases
    assert (case.verdict, case.limit_ms >= 300) == ("accepted", True)
    assert judged(save(tmp_path, taking(5)), spec).verdict == "time_limit_exceeded"


def test_an_accepted_solution_of_a_worse_complexity_is_told_both_exponents(tmp_path):
    folder = ROOT / "problems/two-sum"
    spec = save(tmp_path, "extends: two-sum\ngroups: {scale: {skip: true}}", "small.yaml")
    slow = judged(folder / "slow.py", spec, explain=True)
    [advice] = slow.findings
    assert (slow.verdict, advice.id, advice.kind) == ("accepted", "not-optimal", "advice")
    for exponent in (slow.growth.exponent, slow.growth.references[0].exponent):
        assert f"n^{exponent:.2f}" in advice.message
    assert judged(folder / "reference.py", spec, explain=True).findings == []


def test_only_a_solution_that_keeps_up_with_the_best_reference_is_spared_its_growth():
    job = job_for(ROOT / "problems/house-robber/reference.py", "house-robber")
    found = judge_job(job, Watcher())

    def keeps_up(cpu_ms, **changes):
        def timed(attempt):
            case = replace(attempt.question.case, reference_ms=10, **changes)
            question = replace(attempt.question, case=case)
            return replace(attempt, question=question, facts=replace(attempt.facts, cpu_ms=cpu_ms))

        attempts = [(case_spec, timed(attempt)) for case_spec, attempt in found.attempts]
        return replace(found, attempts=attempts).keeps_up(job.problem)

    assert keeps_up(20)
    assert not keeps_up(50)
    assert not keeps_up(20, lacks_slow=False)  # those 10 ms are then the slow reference's


def test_a_memoised_recursion_may_go_as_deep_as_the_longest_input():
    folder = ROOT / "problems/best-time-to-buy-and-sell-stock"
    assert judged(folder / "slow.py", folder, cases=("scale-random",)).verdict == "accepted"
