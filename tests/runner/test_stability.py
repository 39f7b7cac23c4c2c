"""A verdict depends on the solution, not on the machine's state or the way the judge is run."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from support import ROOT, SOUND, job_for, judge, judged, need, save

from judge.languages import language_named
from judge.problem.model import Case
from judge.runner import calibration
from judge.runner.submission import prepare_confined
from judge.sandbox import child

EXAMPLES = ROOT / "submissions/word-ladder"
WRONG = EXAMPLES / "wrong_answer/alphabet_incomplete.py"


def sound_after(folder, code):
    """The sound solution, with a line of code at the start of each call."""
    text = SOUND.read_text().replace("        buckets = ", f"        {code}\n        buckets = ", 1)
    return save(folder, f"import os, time\n{text}")


def outline(results):
    [result] = json.loads(results)["submissions"]
    return [(c["name"], c["verdict"], c["expected"], c["actual"]) for c in result["cases"]]


def test_jobs_change_no_result():
    results = [judged(WRONG, quick=True, jobs=jobs) for jobs in (1, 2, 8)]
    assert len({(r.summary, *(case.verdict for case in r.cases)) for r in results}) == 1
    assert results[0].verdict == "wrong_answer"


def test_a_cold_shared_warm_or_damaged_cache_changes_no_result(tmp_path):
    def run(number):
        done = judge(
            *("run", SOUND, "--case", "tiny", "--json", "-", "--out", f"out{number}"),
            cwd=tmp_path,
            env={"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONHASHSEED": str(number)},
        )
        assert done.returncode == 0, done.stderr
        return outline(done.stdout)

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(run, [1, 2])
    warm = run(3)
    for file in filter(os.path.isfile, (tmp_path / "cache").rglob("*")):
        file.write_bytes(file.read_bytes()[:-3])
    assert first == second == warm == run(4)


@pytest.fixture
def miscalibrate(monkeypatch):
    """Make the stored speed wrong by a factor, as if the machine had since changed."""
    stored = calibration.step_ms
    return lambda by: monkeypatch.setattr(calibration, "step_ms", lambda lang: by * stored(lang))


def test_a_machine_that_has_slowed_since_calibration_fails_no_sound_solution(miscalibrate):
    miscalibrate(1 / 20)
    result = judged(EXAMPLES / "accepted/letter_lists.py", cases=("chain",))
    assert result.verdict == "accepted"


def test_python_is_timed_again_before_another_language_is_called_slow(tmp_path, monkeypatch):
    need("node")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    python = language_named("python")
    with monkeypatch.context() as busy:
        busy.setattr(calibration, "_measure", lambda language: 1.0)
        calibration.step_ms(python)
    endless = save(tmp_path, "function climbStairs(n) { for (;;); }", "mine.js")
    assert judged(endless, groups=("examples",)).verdict == "time_limit_exceeded"
    assert calibration.step_ms(python) < 1


def test_javascript_gets_room_for_its_slow_sets_but_little_on_the_largest_case():
    need("node")
    built = prepare_confined(job_for(EXAMPLES / "accepted/split_and_join.js", "word-ladder"))
    chain, bridge = (built.plain_ms(Case([], [], steps), 1) / steps for steps in (1.3e6, 2.1e7))
    assert chain > 1.5
    assert 1 < bridge < 1.2


def test_a_calibration_made_on_a_busy_machine_passes_no_slow_solution(tmp_path, miscalibrate):
    seconds = 2 * judged(SOUND, cases=("cube",)).cases[0].limit_ms / 1000
    miscalibrate(3.5)
    slow = sound_after(tmp_path, f"any(time.process_time() > {seconds} for _ in count())")
    assert judged(slow, cases=("cube",)).verdict == "time_limit_exceeded"


@pytest.mark.parametrize(
    "mishap", ["1 / 0", "os._exit(0)", "any(0 for _ in count())", "time.sleep(99)", "[0] * 10**11"]
)
def test_an_open_case_changes_no_verdict_whatever_happens_in_it(tmp_path, mishap):
    path = sound_after(tmp_path, f"beginWord == endWord and {mishap}")
    result = judged(path, groups=("examples", "clarify"))
    assert result.verdict == "accepted"
    troubled, *others = (case for case in result.cases if case.group == "clarify")
    assert troubled.question
    assert troubled.detail
    assert [case.actual for case in others] == [0, 3]


def test_a_solution_that_fails_only_beyond_leetcodes_sizes_is_told_so(tmp_path):
    for most, told in ((5000, True), (4000, False)):
        result = judged(sound_after(tmp_path, f"assert len(wordList) <= {most}"), jobs=1)
        assert result.verdict == "run_time_error"
        assert any("passes at LeetCode's sizes" in note for note in result.notes) == told


def test_a_full_disk_is_the_judges_failure(tmp_path):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    done = judge(
        *("run", SOUND, "--group", "examples", "--json", "-"),
        cwd=tmp_path,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=fill_disk,
    )
    assert done.returncode == 3
    assert json.loads(done.stdout)["submissions"][0]["verdict"] == "judge_error"
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="macOS does not limit address space")
def test_a_machine_with_less_memory_than_the_limit_is_not_the_solutions_fault(tmp_path):
    def shrink():
        resource.setrlimit(resource.RLIMIT_AS, (700 * 2**20, 700 * 2**20))

    path = sound_after(tmp_path, "bytes(800 * 2**20)")
    done = judge("run", path, "--case", "classic", "--jobs", 1, cwd=tmp_path, preexec_fn=shrink)
    assert done.returncode == 3, done.stdout


@pytest.fixture
def paused_in_a_call(tmp_path):
    """A running judge and its solution's process, which goes on once it has had SIGUSR1."""
    wait = "import signal; os.mkdir('waiting'); signal.sigwait([signal.SIGUSR1])"
    path = sound_after(tmp_path, f"{wait}; print('x' * 999_999)")
    block = "import signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])\n"
    path.write_text(block + path.read_text())
    command = [sys.executable, "-m", "judge", "run", path, "--case", "classic", "--json", "-"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        while not (solution := _waiting_child(process.pid)):
            assert process.poll() is None
            time.sleep(0.005)
        yield process, solution
        process.kill()


def _waiting_child(pid):
    try:
        children = psutil.Process(pid).children(recursive=True)
        return next((child for child in children if os.path.isdir(f"{child.cwd()}/waiting")), None)
    except psutil.Error:
        return None


def verdict_of(process):
    return json.loads(process.communicate()[0])["submissions"][0]["verdict"]


def test_time_in_which_the_judge_was_suspended_is_not_held_against_a_solution(paused_in_a_call):
    process, solution = paused_in_a_call
    process.send_signal(signal.SIGSTOP)
    solution.send_signal(signal.SIGUSR1)
    time.sleep(1.5)  # longer than a solution may wait, and it waits to print
    process.send_signal(signal.SIGCONT)
    assert verdict_of(process) == "accepted"


def test_waiting_for_a_busy_judge_to_take_its_prints_is_not_sleeping(tmp_path, monkeypatch):
    def slowly(received, data, printed=child._Received.printed):
        time.sleep(0.02)  # the solution fills the pipe again meanwhile
        printed(received, data)

    monkeypatch.setattr(child._Received, "printed", slowly)
    result = judged(sound_after(tmp_path, "print('x' * 5_000_000)"), cases=("classic",))
    assert result.verdict == "accepted", result.summary


def test_a_solution_killed_from_outside_gets_no_verdict_against_it(paused_in_a_call):
    process, solution = paused_in_a_call
    solution.kill()
    assert verdict_of(process) == "judge_error"
    assert process.returncode == 3
