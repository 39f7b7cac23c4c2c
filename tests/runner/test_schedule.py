import threading
from collections import defaultdict

import pytest
from support import SOUND, job_for, judged, save

from judge.api import run_job
from judge.model import Verdict
from judge.parallel import SpareCores
from judge.runner.schedule import Suite
from judge.runner.submission import prepare_confined
from judge.runner.watcher import Cancelled, Watcher


def test_cases_after_the_first_failure_are_skipped_however_many_run_at_once(tmp_path):
    text = SOUND.read_text().replace("return lengths[word]", "return min(lengths[word], 5)")
    results = [judged(save(tmp_path, text), quick=True, jobs=jobs) for jobs in (1, 2, 8)]
    one, *others = ([case.verdict for case in result.cases] for result in results)
    at = one.index(Verdict.WRONG_ANSWER)
    assert set(one[:at]) == {Verdict.ACCEPTED}
    assert set(one[at + 1 :]) == {Verdict.SKIPPED}
    assert others == [one, one]


def test_a_crash_costs_only_its_own_case(tmp_path):
    crash = "if beginWord == 'r': __import__('os')._exit(0)\n        buckets = "
    path = save(tmp_path, SOUND.read_text().replace("buckets = ", crash))
    result = judged(path, groups=("edge",), stop_after="never")
    assert [case.name for case in result.cases if case.verdict is not Verdict.ACCEPTED] == [
        "one-letter"
    ]


def test_a_watcher_can_call_a_run_off(tmp_path):
    class Impatient(Watcher):
        def cancelled(self):
            return True

    job = job_for(save(tmp_path, "def f(a, b, c):\n    while True: pass"))
    with pytest.raises(Cancelled):
        run_job(job, Impatient())


def test_one_call_that_hangs_in_a_set_is_held_to_its_own_limit(tmp_path):
    hang = "while len(wordList) == 7: pass\n        buckets = "
    path = save(tmp_path, SOUND.read_text().replace("buckets = ", hang))
    [case] = judged(path, cases=("tiny",)).cases
    assert (case.verdict, case.limit_ms) == (Verdict.TIME_LIMIT_EXCEEDED, 250)


@pytest.mark.parametrize(
    ("trouble", "verdict", "output"),
    [
        ("pass", Verdict.ACCEPTED, ""),
        ("print('here')", Verdict.ACCEPTED, "here\n"),
        ("return 7", Verdict.WRONG_ANSWER, ""),
        ("print('here'); 1 / 0", Verdict.RUN_TIME_ERROR, "here\n"),
        ("__import__('os')._exit(0)", Verdict.RUN_TIME_ERROR, ""),
        ("while True: pass", Verdict.TIME_LIMIT_EXCEEDED, ""),
    ],
)
def test_among_many_small_cases_trouble_is_put_down_to_the_right_one(
    tmp_path, trouble, verdict, output
):
    words = [first + second for first in "abcdefgh" for second in "abcdefghijklmnopqrst"]
    cases = [
        f"  - {{name: {word}, begin: zz, end: {word}, words: [{word}, {word[0]}z]}}"
        for word in words
    ]
    spec = save(tmp_path, "\n".join(["extends: word-ladder", "cases:", *cases]), "many.yaml")
    change = f"if endWord == 'dk':\n            {trouble}\n        buckets = "
    path = save(tmp_path, SOUND.read_text().replace("buckets = ", change))
    result = judged(path, spec, groups=("custom",), stop_after="never")
    assert {case.name: (case.verdict, case.output) for case in result.cases} == dict.fromkeys(
        words, (Verdict.ACCEPTED, "")
    ) | {"dk": (verdict, output)}
    assert {case.actual for case in result.cases if case.name != "dk"} == {3}


ROBBER = """
    calls = 0
    def rob(nums):
        global calls
        calls += 1
        {}
        take = skip = 0
        for money in nums:
            take, skip = skip + money, max(take, skip)
        return max(take, skip)
"""


@pytest.mark.parametrize("trouble", ["return -1", "1 / 0", "__import__('os')._exit(0)"])
def test_a_generated_case_fails_only_in_a_process_of_its_own(tmp_path, trouble):
    """The first of these sets has 500 calls, and the second 300."""
    path = save(tmp_path, ROBBER.format(f"if calls > 500: {trouble}"))
    result = judged(path, "house-robber", cases=("random-tiny", "random-ends"))
    assert [case.verdict for case in result.cases] == [Verdict.ACCEPTED] * 2


def test_a_process_passes_from_one_group_to_the_next(tmp_path):
    path = save(tmp_path, ROBBER.format("print(__import__('os').getpid())"))
    groups = defaultdict(set)
    for case in judged(path, "house-robber", groups=("random", "scale"), jobs=1).cases:
        groups[case.output.split()[0]].add(case.group)
    assert {"random", "scale"} in groups.values()


def test_files_borrow_cores_only_while_they_are_spare():
    spare, items, at_once = SpareCores(0), [4, 3, 2, 1], []
    both = threading.Barrier(2)

    def take(running):
        at_once.append(len(running) + 1)
        return items.pop() if items else None

    def work(item):
        if item == 3:
            spare.add()
        if item >= 3:
            both.wait(60)

    spare.share_out(take, work)
    assert at_once[:4] == [1, 1, 1, 2]
    assert max(at_once) == 2
    with pytest.raises(ZeroDivisionError):
        spare.share_out(lambda running: None if running else 0, lambda item: 1 / item)


@pytest.mark.parametrize(("jobs", "times"), [(1, 0), (3, 1)])
def test_other_work_is_done_once_beside_the_last_case_if_a_core_is_idle(tmp_path, jobs, times):
    job = job_for(save(tmp_path, ROBBER.format("")), "house-robber", groups=("scale",), jobs=jobs)
    suite = Suite(prepare_confined(job), job.settings.select(job.problem), job.settings, Watcher())
    calls = []
    attempts = suite.run(beside_last=lambda: calls.append(1))
    assert ({attempt.verdict for attempt in attempts}, len(calls)) == ({Verdict.ACCEPTED}, times)
