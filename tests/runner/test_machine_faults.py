"""What the machine lacks is never held against a solution."""

import json
import resource
import subprocess
import sys

import pytest
from piles import RIGHT, grade, make_folder
from support import ROOT, judge, need, save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's limits")
JAVA = ROOT / "submissions/word-ladder/accepted/PlainBfs.java"
DEEP = {
    "py": """
        def ladderLength(a, b, c):
            down = lambda n: n and min([n - 1], key=down) * 0
            return down(30_000) + 5
    """,
    "cpp": """
        int down(int n) { volatile char room[200] = {}; return n ? down(n - 1) + room[0] : 5; }
        int ladderLength(string, string, vector<string>&) { return down(100000); }
    """,
    "js": """
        const down = (n) => (n ? down(n - 1) + 0 : 5);
        function ladderLength(a, b, c) { return down(150000); }
    """,
}


def ulimit(kind, soft_mb, hard_mb=None):
    hard = resource.getrlimit(kind)[1] if hard_mb is None else hard_mb * 2**20
    return {"preexec_fn": lambda: resource.setrlimit(kind, (soft_mb * 2**20, hard))}


def result_of(path, cwd, **options):
    done = judge("run", path, "--case=classic", "--jobs=1", "--json=-", cwd=cwd, **options)
    return json.loads(done.stdout)["submissions"][0]


@pytest.mark.parametrize("suffix", DEEP)
def test_deep_recursion_on_a_small_stack(tmp_path, suffix):
    need({"py": "sh", "cpp": "g++", "js": "node"}[suffix])
    path = save(tmp_path, DEEP[suffix], f"deep.{suffix}")
    assert result_of(path, tmp_path, **ulimit(resource.RLIMIT_STACK, 2))["verdict"] == "accepted"
    result = result_of(path, tmp_path, **ulimit(resource.RLIMIT_STACK, 2, 2))
    assert (result["verdict"], "ulimit -Hs" in result["summary"]) == ("judge_error", True)


@pytest.mark.parametrize("edit", ["", "// not built yet"])
def test_a_runtime_that_cannot_reserve_its_memory(tmp_path, edit):
    need("javac")
    assert result_of(JAVA, tmp_path)["verdict"] == "accepted"
    path = save(tmp_path, JAVA.read_text() + edit, JAVA.name)
    result = result_of(path, tmp_path, **ulimit(resource.RLIMIT_AS, 1950, 1950))
    assert (result["verdict"], "ulimit -v" in result["summary"]) == ("judge_error", True)


def test_a_soft_limit_does_not_reach_the_solution(tmp_path):
    need("javac")
    assert result_of(JAVA, tmp_path)["verdict"] == "accepted"
    assert result_of(JAVA, tmp_path, **ulimit(resource.RLIMIT_AS, 1950))["verdict"] == "accepted"


@pytest.mark.parametrize("error", ["KeyError('a')", "OSError(28, 'No space left on device')"])
def test_a_crash_that_no_shortage_explains_is_the_solutions_own(tmp_path, error):
    path = save(tmp_path, f"def ladderLength(a, b, c): raise {error}")
    result = result_of(path, tmp_path, **ulimit(resource.RLIMIT_STACK, 8, 8))
    assert result["verdict"] == "run_time_error"


def test_a_full_disk_costs_no_score_even_after_a_wrong_answer(tmp_path):
    log = "if len(b) == 1: open('log', 'w').write('x' * 2**22)"
    make_folder(
        tmp_path / "pile",
        {
            "sound.py": f"open('log', 'w').write('x' * 2**22)\n{RIGHT}",
            "wrong.py": f"def ladderLength(a, b, c):\n    {log}\n    return 0\n",
        },
    )
    args = ["pile", "--problem=word-ladder", "--group=examples", "--group=edge"]
    (tmp_path / "small").mkdir()
    script = 'mount -t tmpfs -o size=2m none small && TMPDIR=$PWD/small exec "$@"'
    command = [need("unshare"), "-rm", "sh", "-c", script, "sh", sys.executable, "-m", "judge"]
    done = subprocess.run([*command, "grade", *args, "--json=-"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 3, done.stderr
    for row in json.loads(done.stdout)["grades"]:
        assert (row["verdict"], row["score"]) == ("judge_error", None)
        assert "There is no room in" in row["summary"]
    again = grade(tmp_path, *args)["rows"]
    assert (again["sound"]["score"], again["wrong"]["verdict"]) == (100, "wrong_answer")
