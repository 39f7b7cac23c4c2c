"""`judge grade`, from a pile to its outputs."""

import json
from xml.etree import ElementTree

import pytest
from piles import CONSTANT, EXAMPLES, RIGHT, WRITTEN, grade, make_folder, make_zip, sheet
from support import ROOT, judge, need, save


def test_everyone_has_a_row_with_a_fair_score(graded):
    rows = graded[1]["rows"]
    a, b, slow, nearly, constant, broken, essay = (rows[f"candidate{x}"] for x in "abcdefg")
    assert [(row["rank"], row["score"]) for row in (a, b)] == [(1, 100), (1, 100)]
    assert (slow["rank"], slow["score"], slow["verdict"]) == (3, 62.5, "time_limit_exceeded")
    assert slow["score"] > nearly["score"] > 2 > constant["score"]
    assert list(nearly["mistakes"]) == ["alphabet-incomplete"]
    assert (b["late"], a["late"], b["id"]) == (True, False, "12")
    assert [(row["verdict"], row["score"]) for row in (broken, essay)] == [("compile_error", 0)] * 2
    assert "line 1" in broken["summary"]
    assert "essay.pdf" in essay["summary"]


def test_a_result_names_its_authors_file(graded):
    assert graded[1]["results"]["candidatef"]["traceback"][0]["file"] == "mine.py"


def test_the_sheet_opens_in_excel_without_a_formula(graded):
    path = graded[0] / "staff/grades.csv"
    assert path.read_bytes().startswith(b"\xef\xbb\xbfrank,name,id,score,")
    rows = {row["id"]: row for row in sheet(path)}
    assert (rows["13"]["score"], rows["11"]["examples passed"]) == ("62.5", "2 of 2")
    assert rows["18"]["name"] == "'=1+1<img src=x>"
    assert "x;'=2+2" in rows["18"]["summary"]
    assert all((graded[0] / row["feedback"]).is_file() for row in rows.values())


def test_every_output_says_that_only_some_cases_were_run(graded):
    folder, record = graded
    for name in ("staff/index.html", "staff/grades.csv", "candidates/candidatea-11.html"):
        assert "cases were chosen" in (folder / name).read_text()
    assert "cases were chosen" in record["said"]


def test_junit_and_the_report_command_take_the_results(graded, tmp_path):
    assert len(ElementTree.parse(graded[0].parents[2] / "junit.xml").getroot()) == 8
    done = judge("report", graded[0] / "staff/results.json", cwd=tmp_path)
    assert "alphabet" in (done.stdout + done.stderr).lower()
    pages = [tmp_path / "reports/index.html", *tmp_path.glob("reports/solutions/*.private.html")]
    assert len(pages) == 9 and all("for staff only" in page.read_text() for page in pages)


@pytest.mark.parametrize("place", ["-", "/dev/stdout"])
def test_junit_can_go_to_standard_output(tmp_path, place):
    make_folder(tmp_path / "pile", {"a.py": RIGHT})
    done = judge("grade", "pile", *EXAMPLES, "--junit", place, cwd=tmp_path)
    assert len(ElementTree.fromstring(done.stdout)) == 1
    assert "Found 1 person in a plain pile" in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["pile", "reports"]


def test_a_big_case_of_the_spec_does_not_cost_the_smaller_ones_after_it(tmp_path):
    save(
        tmp_path,
        """
        extends: word-ladder
        cases:
          - {name: big, generate: {shape: islands, size: 600, length: 5}}
          - {name: short, begin: a, end: b, words: [b]}
        """,
        "spec.yaml",
    )
    slow = "def ladderLength(a, b, words):\n    while words[500:]: pass\n    return 2\n"
    make_folder(tmp_path / "pile", {"a.py": slow})
    result = grade(tmp_path, "pile", "--problem=spec.yaml", "--group=custom")["results"]["a"]
    assert [case["verdict"] for case in result["cases"]] == ["time_limit_exceeded", "accepted"]


def test_nothing_in_the_pile_is_imported_or_obeyed(tmp_path):
    trap = f"open({str(tmp_path / 'sprung')!r}, 'w')\n"
    names = ["random.py", "queue.py", "msgspec.py", "sitecustomize.py", "conftest.py"]
    files = dict.fromkeys(names, trap) | {"a.py": CONSTANT, "word-ladder/problem.yaml": "name: x"}
    pile = make_folder(tmp_path / "pile", files | {"pyproject.toml": "[tool.judge]\nseed = 1"})
    for _ in range(2):  # the second time, the output folder lies in the pile too
        record = grade(pile, ".", *WRITTEN)
        assert record["results"]["a"]["verdict"] == "wrong_answer"
        assert record["results"]["a"]["seed"] != 1
        assert "reports" not in record["rows"]
    assert not (tmp_path / "sprung").exists()


def test_a_solution_cannot_read_the_pile_or_the_seed(tmp_path):
    targets = [tmp_path / "pile/a.py", tmp_path / "reports/grades/pile/staff/pile.json"]
    spies = {f"spy{n}.py": f"open({str(path)!r})\n{RIGHT}" for n, path in enumerate(targets)}
    make_folder(tmp_path / "pile", {"a.py": RIGHT, **spies})
    rows = grade(tmp_path, "pile", *WRITTEN)["rows"]
    assert all("PermissionError" in rows[name]["summary"] for name in ("spy0", "spy1"))


def test_languages_mix_and_a_missing_one_is_not_the_candidates_fault(tmp_path):
    need("node")
    script = ROOT / "submissions/word-ladder/accepted/plain_bfs.js"
    make_folder(tmp_path / "pile", {"a.py": RIGHT, "b.js": script.read_text()})
    rows = grade(tmp_path, "pile", *WRITTEN, env={"PATH": str(tmp_path)}, status=3)["rows"]
    assert (rows["a"]["score"], rows["b"]["score"]) == (100, None)
    assert rows["b"]["verdict"] == "judge_error"
    record = grade(tmp_path, "pile", *WRITTEN)
    assert (record["rows"]["b"]["score"], record["rows"]["b"]["language"]) == (100, "javascript")
    assert "1 unchanged" in record["said"]


@pytest.mark.parametrize(
    ("files", "args", "message"),
    [
        ({"pile/notes.txt": ""}, ["pile"], "no submissions were found"),
        ({"pile.zip": "<html>"}, ["pile.zip"], "not a whole zip"),
        ({"pile.tar.gz": ""}, ["pile.tar.gz"], "Unpack it"),
        ({"pile/a.py": RIGHT}, ["pile", "--group=egde"], "no group `egde`"),
        ({"pile/a.py": RIGHT}, ["pile", "--layout=moodle"], "nothing here is named as in a Moodle"),
        ({"pile/a.py": RIGHT}, ["pile", "--json=-", "--junit=/dev/stdout"], "two outputs"),
        (dict.fromkeys(["p/cs_1_7_a.py", "p/cs_1_8_b.py"], RIGHT), ["p"], "Pass --layout canvas"),
        ({"pile/a.py": RIGHT, "mine.json": "{}"}, ["pile", "--json=mine.json"], "in the way"),
        (
            {"pile/a.py": RIGHT},
            ["pile", "--trust", "--cluster=no-such-scheme://"],
            "Leave out --trust",
        ),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_written(tmp_path, files, args, message):
    done = judge("grade", *args, cwd=make_folder(tmp_path, files))
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "reports").exists()


def test_judge_trust_does_not_let_a_pile_run_unconfined(tmp_path, unconfined):
    make_folder(tmp_path / "pile", {"a.py": RIGHT})
    done = judge("grade", "pile", cwd=tmp_path, env=unconfined | {"JUDGE_TRUST": "1"})
    assert (done.returncode, "sandbox is not available" in done.stderr) == (2, True)
    assert grade(tmp_path, "pile", *WRITTEN, "--trust", env=unconfined)["rows"]["a"]["score"] == 100


def test_gradescope_gets_one_submissions_results_as_text(tmp_path):
    main = "from helper import answer\ndef ladderLength(a, b, c):\n    return answer\n"
    make_folder(tmp_path / "submission", {"main.py": main, "helper.py": "answer = 5"})
    record = grade(tmp_path, "submission", *WRITTEN, "--gradescope=results/results.json")
    text = (tmp_path / "results/results.json").read_text()
    results, [row] = json.loads(text), record["grades"]
    assert results["score"] == row["score"]
    assert round(sum(test["score"] for test in results["tests"]), 1) == row["score"]
    assert sum(test["max_score"] for test in results["tests"]) == 100
    assert (results["output_format"], "Wrong answer" in results["output"]) == ("text", True)
    assert str(record["submissions"][0]["seed"]) not in text


def test_gradescope_refuses_a_pile_and_tells_the_student_why(tmp_path):
    make_folder(tmp_path / "pile", {"a.py": RIGHT, "b.py": RIGHT})
    assert judge("grade", "pile", "--gradescope=r.json", cwd=tmp_path).returncode == 2
    assert "Hand in one solution" in json.loads((tmp_path / "r.json").read_text())["output"]


def test_no_odd_submission_stops_the_batch(tmp_path):
    head = "def ladderLength(a, b, c):\n    "
    odd = {
        "huge-number/s.py": head + "return 10**300",
        "not-a-number/s.py": head + "return float('nan')",
        "nested/s.py": head + "return eval('[' * 150 + ']' * 150)",
        "surrogate/s.py": head + "print('\\x00\\x1b[2J'); raise ValueError('\\udc80')",
        "clash/s.py": CONSTANT,
        "clash/s.py/x.py": "",
        f"long/{'n' * 300}.py": CONSTANT + "# long",
        'quote/"\x01.py': head + "return 1 / 0",
        "empty/s.py": "",
    }
    make_zip(tmp_path / "pile.zip", odd | {"right/s.py": RIGHT})
    rows = grade(tmp_path, "pile.zip", "--group=examples")["rows"]
    assert rows.pop("right")["score"] == 100
    assert len(rows) == 8
    assert all(row["score"] < 5 for row in rows.values())


def test_without_a_problem_each_one_has_its_own_ranks(tmp_path):
    lock = "def openLock(deadends, target):\n    return -1\n"
    make_folder(tmp_path / "pile", {"a.py": RIGHT, "b.py": lock, "c.py": CONSTANT})
    record = grade(tmp_path, "pile", "--group=examples")
    assert [(row["problem"], row["rank"], row["name"]) for row in record["grades"]] == [
        ("open-the-lock", 1, "b"),
        ("word-ladder", 1, "a"),
        ("word-ladder", 2, "c"),
    ]
    assert "pass --problem" in record["said"]


def test_a_file_whose_problem_is_unknown_has_no_score_until_staff_name_it(tmp_path):
    unnamed = "class Solution:\n    def countHops(self, a, b, c): return 5 * (b in c)\n"
    make_folder(tmp_path / "pile", {"a.py": unnamed})
    row = grade(tmp_path, "pile", "--group=examples", status=3)["rows"]["a"]
    assert (row["score"], "Pass --problem" in row["summary"]) == (None, True)
    named = grade(tmp_path, "pile", "--group=examples", "--problem=word-ladder")
    assert named["rows"]["a"]["score"] == 100
