"""A repository's first day: old failures, other languages, and how much was checked."""

import json

import pytest
from repositories import COUNTS_STEPS, FAST, LOCK, NO_Z, NOT_OURS, RIGHT, fill
from support import judge

BASELINE = ".judge-baseline.json"
ACTIONS = {"GITHUB_ACTIONS": "true"}
PYTHON_2 = RIGHT.replace("range(", "xrange(")


def recorded(folder):
    return [one["path"] for one in json.loads((folder / BASELINE).read_text())["failures"]]


def test_old_failures_pass_and_a_new_one_fails_on_its_line(tmp_path):
    fill(tmp_path, {"old.py": COUNTS_STEPS, "sub/good.py": RIGHT})
    (tmp_path / "127.word-ladder.py").write_bytes(RIGHT.encode("utf-16"))
    assert judge("run", ".", *FAST, cwd=tmp_path).returncode == 2
    assert judge("run", ".", *FAST, "--write-baseline", cwd=tmp_path).returncode == 0
    assert recorded(tmp_path) == ["127.word-ladder.py", "old.py"]

    done = judge("run", "..", *FAST, "--junit", "j.xml", cwd=tmp_path / "sub", env=ACTIONS)
    assert (done.returncode, "::error" in done.stdout) == (0, False)
    assert "Wrong answer, as before  ../old.py" in done.stdout
    assert 'failures="0" errors="0"' in (tmp_path / "sub/j.xml").read_text().split("\n")[2]

    fill(tmp_path, {"sub/good.py": RIGHT.replace("popleft()", "popfirst()"), "old.py": RIGHT})
    done = judge("run", ".", *FAST, cwd=tmp_path, env=ACTIONS)
    line = RIGHT[: RIGHT.index("popleft()")].count("\n") + 1
    assert (done.returncode, done.stdout.count("::error")) == (1, 1)
    assert f"::error file=sub/good.py,line={line}," in done.stdout
    assert "Mended since the baseline: old.py." in done.stdout


def test_a_baseline_is_advised_only_where_there_is_none(tmp_path):
    fill(tmp_path, dict.fromkeys(["a.py", "b.py", "new/c.py", "new/d.py"], COUNTS_STEPS))
    assert "--write-baseline" in judge("run", "new", *FAST, cwd=tmp_path).stdout
    judge("run", "a.py", *FAST, "--write-baseline", cwd=tmp_path)
    assert "--write-baseline" not in judge("run", "new", *FAST, cwd=tmp_path).stdout


def test_writing_again_keeps_what_the_run_did_not_settle(tmp_path):
    fill(tmp_path, dict.fromkeys(["a.py", "b.py", "gone.py"], COUNTS_STEPS) | {"z.py": NO_Z})
    assert judge("run", ".", "--write-baseline", cwd=tmp_path).returncode == 0
    (tmp_path / "gone.py").unlink()
    done = judge("run", "a.py", "z.py", *FAST, "--write-baseline", cwd=tmp_path)
    assert "mended" not in done.stdout.lower()  # z.py passes only these few cases
    assert recorded(tmp_path) == ["a.py", "b.py", "z.py"]
    fill(tmp_path, {"a.py": RIGHT})
    judge("run", "a.py", *FAST, "--write-baseline", cwd=tmp_path)
    assert recorded(tmp_path) == ["b.py", "z.py"]


@pytest.mark.parametrize(
    ("text", "told"),
    [('{"baseline": 1, "failures": [\n<<<<<<< HEAD\n]}', f"{BASELINE}:2"), ("[]", BASELINE)],
)
def test_a_damaged_baseline_is_named_and_left_alone(tmp_path, text, told):
    fill(tmp_path, {"a.py": RIGHT, BASELINE: text})
    done = judge("run", ".", *FAST, "--write-baseline", cwd=tmp_path)
    assert (done.returncode, (tmp_path / BASELINE).read_text()) == (2, text)
    assert told in done.stderr


def test_other_languages_are_counted_and_named_but_fail_nothing(tmp_path):
    files = {"a.py": RIGHT, "lock.py": LOCK, "old.py": PYTHON_2, "67.py": NOT_OURS}
    files |= {"b.rs": "pub fn ladder_length() {}", "0752-open-the-lock.kt": "", "c.rs": "fn f() {}"}
    summary = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    done = judge("run", ".", *FAST, cwd=fill(tmp_path, files), env=ACTIONS | summary)
    assert done.returncode == 0
    results = json.loads((tmp_path / "reports/results.json").read_text())
    assert {one["path"]: (one["language"], one["problem"]) for one in results["unsupported"]} == {
        "old.py": ("Python 2", "word-ladder"),
        "b.rs": ("Rust", "word-ladder"),
        "0752-open-the-lock.kt": ("Kotlin", "open-the-lock"),
    }
    assert "open-the-lock 1/1, word-ladder 1/1" in done.stdout
    for name in ("summary", "reports/index.html"):
        for text in (done.stdout, (tmp_path / name).read_text()):
            assert "Checked 2 of 7 source files, on 2 of the 100 problems" in text
            assert all(word in text for word in ("old.py", "b.rs", "Kotlin"))
    assert judge("run", "old.py", *FAST, cwd=tmp_path).returncode == 1


def test_a_run_of_some_cases_says_so_once_for_many_problems(tmp_path):
    entries = ["climbStairs(n)", "hammingWeight(n)", "countBits(n)", "reverseBits(n)"]
    entries += ["twoSum(nums, target)", "missingNumber(nums)", "maxArea(height)", "threeSum(nums)"]
    fill(tmp_path, {f"{entry[:-3]}.py": f"def {entry}: return 1 / 0" for entry in entries})
    judge("run", ".", *FAST, cwd=tmp_path)
    assert (tmp_path / "reports/index.html").read_text().count("cases were chosen") == 1


def test_each_of_equal_versions_is_judged_and_has_its_own_place_in_the_baseline(tmp_path):
    first, second = (
        text.replace("class Solution", f"class Solution{number}")
        for number, text in enumerate([COUNTS_STEPS, RIGHT], 1)
    )
    fill(tmp_path, {"a.py": first + second, "lock.py": LOCK})
    done = judge("run", "a.py", "lock.py", *FAST, cwd=tmp_path)
    assert "Accepted  lock.py" in done.stdout
    assert done.returncode == 1
    assert "Wrong answer  a.py  word-ladder, Solution1.ladderLength" in done.stdout
    assert "Accepted  a.py  word-ladder, Solution2.ladderLength" in done.stdout
    judge("run", ".", *FAST, "--write-baseline", cwd=tmp_path)
    fill(tmp_path, {"a.py": first + second.replace("(beginWord, 1)", "(beginWord, 2)")})
    assert judge("run", ".", *FAST, cwd=tmp_path).returncode == 1
