"""Nothing is lost, and nothing is judged twice."""

import json
import shutil
import signal
import subprocess
import sys

import psutil
import pytest
from piles import CONSTANT, EXAMPLES, RIGHT, WRITTEN, grade, make_folder, saved, sheet, wait_until
from support import ROOT, judge, save

DOZING = "import time; time.sleep(0.2)\n" + RIGHT


def test_a_regrade_judges_only_what_changed(tmp_path):
    files = {"a.py": RIGHT, "b.py": CONSTANT, "twin.py": CONSTANT}
    pile, folder = make_folder(tmp_path / "pile", files), tmp_path / "reports/grades/pile"
    first, before = grade(tmp_path, "pile", *WRITTEN), saved(folder)
    assert len(before) == 2
    assert first["results"]["twin"]["path"] == "twin.py"

    (folder / "candidates/a.html").unlink()
    assert grade(tmp_path, "pile", *WRITTEN, "--jobs=1")["submissions"] == first["submissions"]
    assert saved(folder) == before
    assert (folder / "candidates/a.html").exists()

    make_folder(pile, {"b.py": RIGHT + "# mended\n"})
    again = grade(tmp_path, "pile", *WRITTEN)
    assert (again["rows"]["b"]["score"], again["results"]["a"]) == (100, first["results"]["a"])
    assert "# mended" in (folder / "candidates/b.html").read_text()
    assert len(saved(folder).items() - before.items()) == 1
    [earlier] = folder.glob("staff/earlier/*.csv")
    assert {row["name"]: row["verdict"] for row in sheet(earlier)}["b"] == "wrong_answer"


def test_a_changed_suite_or_setting_and_a_damaged_result_are_judged_again(tmp_path):
    make_folder(tmp_path / "pile", {"a.py": CONSTANT})

    def score(words, *options):
        case = f"{{name: one, begin: a, end: b, words: [{words}]}}"
        save(tmp_path, f"extends: word-ladder\ncases: [{case}]", "spec.yaml")
        record = grade(tmp_path, "pile", "--problem=spec.yaml", "--group=custom", *options)
        assert "unchanged" not in record["said"]
        return record["rows"]["a"]["score"]

    assert score("c") == 100
    assert score("b") < 100
    assert score("c", "--case=classic") < 100
    for path in saved(tmp_path / "reports/grades/pile"):
        path.write_text("{")
    assert score("c") == 100


def test_a_run_or_another_pile_leaves_grades_alone(tmp_path):
    make_folder(tmp_path, {"one/pile/a.py": RIGHT, "two/pile/a.py": CONSTANT})
    first, grades = grade(tmp_path, "one/pile", *WRITTEN), tmp_path / "reports/grades"
    kept = {path: path.read_bytes() for path in (grades / "pile").rglob("*.*")}
    assert judge("run", "one/pile/a.py", *WRITTEN, cwd=tmp_path).returncode == 0
    second = grade(tmp_path, "two/pile", *WRITTEN)
    (tmp_path / "one/pile/a.py").rename(tmp_path / "one/pile/another-class.py")
    grade(tmp_path, "one/pile", *WRITTEN)
    assert {path: path.read_bytes() for path in (grades / "pile").rglob("*.*")} == kept
    assert sorted(path.name for path in grades.glob("p*")) == ["pile", "pile-2", "pile-3"]
    assert first["results"]["a"]["seed"] != second["results"]["a"]["seed"]


def pages(folder):
    return {path.name: path.read_text() for path in folder.glob("*.html")}


def test_each_person_has_one_current_page_and_the_old_ones_are_kept(tmp_path):
    files = {f"{name}.py": CONSTANT for name in ("a", "b", "c", "d", "gone", "misspelt")}
    pile, folder = make_folder(tmp_path / "pile", files), tmp_path / "reports/grades/pile"
    grade(tmp_path, "pile", *EXAMPLES)
    before = {name: pages(folder / name) for name in ("candidates", "staff/reports")}
    (pile / "gone.py").unlink()
    (pile / "misspelt.py").rename(pile / "e.py")
    make_folder(pile, {"A/s.py": RIGHT, "b.py": RIGHT})
    make_folder(folder / "candidates", {"letter.html": "Staff's own", ".judge-1-2.tmp": "half"})
    record = grade(tmp_path, "pile", *EXAMPLES)
    current = {row["page"] for row in record["grades"]}
    assert len(current) == 6
    assert {path.name for path in (folder / "candidates").iterdir()} == current | {"letter.html"}
    assert set(pages(folder / "staff/reports")) == {row["report"] for row in record["grades"]}
    for name, earlier in before.items():
        kept = pages(folder / "staff/earlier/pages-1" / name.removeprefix("staff/"))
        changed = ("a", "b", "gone", "misspelt")
        assert kept == {n: page for n, page in earlier.items() if n.split(".")[0] in changed}
        assert len(kept) == len(changed)
    assert "pages-1" in record["said"]

    for name in "abce":
        (pile / f"{name}.py").unlink()
    assert len(grade(tmp_path, "pile", *EXAMPLES)["grades"]) == 2
    assert len(pages(folder / "staff/reports")) == 2


@pytest.mark.parametrize(
    ("files", "names_then"),
    [
        ([f"cs_101_{n}_{name}.py" for n, name in enumerate("abc", 4711)], ["cs"]),
        (
            [f"HW_u1_attempt_2026-03-01-10-00-00{end}" for end in (".txt", "_a.py")],
            [f"HW_u1_attempt_2026-03-01-10-00-00{end}" for end in ("", "_a")],
        ),
    ],
)
def test_a_pile_graded_by_0_1_0_keeps_its_seed_and_pages(tmp_path, files, names_then):
    make_folder(tmp_path / "pile", dict.fromkeys(files, RIGHT))
    state = {"generator": "interview-judge", "pile": "../pile", "problem": "word-ladder"}
    state |= {"seed": 123456789012345, "people": names_then, "pages": {"old.html": "0"}}
    page = '<meta name="generator" content="interview-judge">'
    old = {"staff/pile.json": json.dumps(state), "candidates/old.html": page}
    folder = make_folder(tmp_path / "reports/grades/pile", old)
    for options in ([], ["--layout=plain"]):
        record = grade(tmp_path, "pile", *EXAMPLES, *options)
        assert {result["seed"] for result in record["submissions"]} == {state["seed"]}
        assert set(pages(folder / "candidates")) == {row["page"] for row in record["grades"]}
    assert (folder / "staff/earlier/pages-1/candidates/old.html").read_text() == page


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_after_an_interruption_the_same_command_goes_on(tmp_path, ending):
    make_folder(tmp_path / "pile", {f"candidate-{n}.py": f"{DOZING}# {n}" for n in range(8)})
    folder, args = tmp_path / "reports/grades/pile", ["pile", *WRITTEN, "--jobs=2"]
    command = [sys.executable, "-m", "judge", "grade", *args]
    with psutil.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as grader:
        wait_until(lambda: saved(folder))
        helpers = grader.children(recursive=True)
        assert not any(p.net_connections("inet") for p in [grader, *grader.children()])
        grader.send_signal(ending)
        said = grader.stderr.read()  # ends once every helper has let go of the pipe
    assert ("same command goes on" in said, "Traceback" in said) == (ending == signal.SIGINT, False)
    wait_until(lambda: not any(map(is_running, helpers)))
    before = saved(folder)
    assert 0 < len(before) < 8
    (tmp_path / "pile/candidate-0.py").rename(tmp_path / "pile/renamed.py")
    rows = grade(tmp_path, *args)["grades"]
    assert [row["score"] for row in rows] == [100] * 8
    assert {path.name for path in (folder / "candidates").iterdir()} == {r["page"] for r in rows}
    assert before.items() < saved(folder).items()
    assert len(saved(folder)) == 8


def test_a_worker_that_dies_costs_one_result_until_the_next_run(tmp_path):
    make_folder(tmp_path / "pile", {f"candidate-{n}.py": f"{DOZING}# {n}" for n in range(4)})
    folder, args = tmp_path / "reports/grades/pile", ["pile", *WRITTEN, "--jobs=1"]
    command = [sys.executable, "-m", "judge", "grade", *args]
    with psutil.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as grader:
        wait_until(lambda: saved(folder))
        [worker] = [c for c in grader.children() if "judge.grading.worker" in c.cmdline()]
        wait_until(lambda: any(child.children() for child in worker.children()))  # a case runs
        worker.kill()
        assert "no score yet for 1 submission" in grader.stderr.read()
        assert grader.wait() == 3
    assert [row["score"] for row in sheet(folder / "staff/grades.csv")] == ["100"] * 3 + [""]
    assert "3 unchanged" in grade(tmp_path, *args)["said"]


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("changed", ["languages/javascript/harness.cjs", "languages/cpp/prelude.h"])
def test_a_changed_judge_judges_again_though_its_version_is_the_same(tmp_path, changed):
    for part in ("judge", "problems"):
        shutil.copytree(ROOT / part, tmp_path / "installed" / part)
    make_folder(tmp_path / "pile", {"a.py": RIGHT})

    def is_reused():
        env = {"PYTHONPATH": str(tmp_path / "installed")}
        return "unchanged" in grade(tmp_path, "pile", *WRITTEN, env=env)["said"]

    assert [is_reused(), is_reused()] == [False, True]
    with open(tmp_path / "installed/judge" / changed, "a") as file:
        file.write("// changed\n")
    assert not is_reused()
