"""Assignments of several problems, and the scores that staff set."""

import html
import json
import re

import pytest
from piles import CONSTANT, RIGHT, grade, make_folder, make_zip, sheet
from support import judge

from judge.errors import UserError
from judge.grading.assignment import LeftOut, OwnFiles
from judge.grading.decisions import apply_decisions
from judge.grading.people import one_person
from judge.grading.pile import open_pile
from judge.problem.catalog import load_problem

BOTH = ("--problem=word-ladder", "--problem=two-sum", "--group=examples")
SUM = """
def twoSum(nums, target):
    seen = {}
    for i, n in enumerate(nums):
        if target - n in seen:
            return [seen[target - n], i]
        seen[n] = i
"""
UNNAMED = SUM.replace("twoSum", "solve")
COINS = "def coinChange(coins, amount):\n    return -1\n"


def notebook(*cells):
    code = [
        {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": 1, "source": cell}
        for cell in cells
    ]
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": code})


@pytest.mark.parametrize(
    ("files", "judged"),
    [
        ({"solution.py": SUM, "solution-1.py": COINS}, ["solution.py", "solution-1.py"]),
        ({"all.py": SUM + COINS}, ["all.py", "all.py"]),
        ({"all.ipynb": notebook(SUM, COINS)}, ["all.ipynb", "all.ipynb"]),
        ({"a.py": SUM, "b.ipynb": notebook(COINS)}, ["a.py", "b.ipynb"]),
        ({"a.py": SUM, "b.py": COINS.replace(":", "")}, ["a.py", "b.py"]),
        ({"two_sum.py": UNNAMED, "coin_change.py": UNNAMED}, ["two_sum.py", "coin_change.py"]),
        ({"1.py": COINS, "2.py": UNNAMED}, ["2.py?", "1.py"]),
        # Both problems take a list and a number, but this is no attempt at the other.
        ({"a.py": SUM}, ["a.py", ""]),
        ({"a.ipynb": notebook(SUM)}, ["a.ipynb", ""]),
        ({"a.py": f"from util import solve\n{SUM}", "util.py": UNNAMED}, ["a.py", ""]),
        ({"a.py": SUM, "test_all.py": "assert coinChange([1], 1) == 1"}, ["a.py", ""]),
        ({"a.py": SUM, "b.py": "print(1)"}, ["a.py", "?"]),
        ({"a.py": SUM, "b.py.txt": COINS}, ["a.py?", "?"]),
    ],
)
def test_each_file_is_judged_for_its_own_problem(tmp_path, files, judged):
    """Nothing stands for a problem left out, and `?` for a doubt that staff are shown."""
    problems, found = [load_problem("two-sum"), load_problem("coin-change")], []
    with open_pile(make_folder(tmp_path / "work", files), tmp_path / "reports") as items:
        own_files = OwnFiles(one_person("a", items).people[0], problems)
        for problem in problems:
            try:
                choice = own_files.choose(problem)
                found.append(choice.source.path + "?" * bool(choice.doubt))
            except LeftOut as left_out:
                found.append("?" * bool(left_out.doubt))
    assert found == judged


def text_of(path):
    return html.unescape(" ".join(re.sub(r"<[^>]*>", " ", path.read_text()).split()))


def test_from_a_canvas_download_to_its_gradebook_and_through_an_appeal(tmp_path):
    files = {
        "one_11_901_solution.py": RIGHT,
        "one_11_902_solution-1.py": SUM,
        "two_12_903_ladder.py": RIGHT,
        "three_13_904_ladder.py": CONSTANT,
        "three_13_905_sum.py": SUM,
    }
    make_zip(tmp_path / "submissions.zip", files)
    export = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework 3 (501)\n"
        "    Points Possible,,,,,20.00\n"
        + "".join(f'"Student, {n}",{n},s{n},u{n},A,\n' for n in range(11, 15))
    )
    (tmp_path / "export.csv").write_text(export)
    folder, options = tmp_path / "reports/grades/submissions", (*BOTH, "--roster=export.csv")

    def imported():
        return [row["Homework 3 (501)"] for row in sheet(folder / "staff/import.csv")[1:]]

    record = grade(tmp_path, "submissions.zip", *options)
    rows, weak = record["rows"], record["rows"]["three"]["parts"][0]["score"]
    assert {name: row["score"] for name, row in rows.items()} == {
        "one": 100,
        "two": 50,
        "three": round(50 + weak / 2, 1),
    }
    assert [float(cell) for cell in imported()[:2]] == [20, 10] and imported()[3] == ""
    assert "two-sum not handed in" in record["said"] and "Student, 14" in record["said"]
    assert len(record["submissions"]) == 6 and len(list(folder.glob("candidates/*"))) == 3
    assert sheet(folder / "staff/grades.csv")[0]["two-sum score"] == "100"
    page = folder / "candidates/two-12.html"
    assert "Nothing was handed in for this problem, so it scores 0." in text_of(page)
    anchors = re.findall(r' id="([^"]*)"', page.read_text())
    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r'href="#([^"]*)"', page.read_text())) <= set(anchors)

    (folder / "staff/decisions.yaml").write_text(
        '"12/two-sum": {score: 60, reason: "Sent by <b>email</b>"}\n'
        "three: {score: 72.5, reason: Appeal upheld}\n"
    )
    again = grade(tmp_path, "submissions.zip", *reversed(options))
    assert [again["rows"][name]["score"] for name in ("two", "three")] == [80, 72.5]
    assert [float(cell) for cell in imported()[:3]] == [20, 16, 14.5]
    assert "3 unchanged" in again["said"]
    for path in page, folder / "staff/reports/two-12.private.html":
        assert "Staff changed the score from 0 to 60 Sent by <b>email</b> +60" in text_of(path)
    assert "Appeal upheld" in text_of(folder / "candidates/three-13.html")
    assert "Appeal upheld" in text_of(folder / "staff/index.html")

    (folder / "staff/decisions.yaml").write_text("")
    assert "The old import.csv was moved" in grade(tmp_path, "submissions.zip", *BOTH)["said"]
    assert not (folder / "staff/import.csv").exists()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a: {file: a.py}", 'names no problem for the file\nBegin it with "a/word-ladder" or'),
        ("a/two-sun: {file: a.py}", "`two-sun` is no problem .*\nDid you mean `two-sum`"),
    ],
)
def test_a_choice_of_file_says_for_which_problem(tmp_path, line, message):
    make_folder(tmp_path, {"work/a.py": SUM, "decisions.yaml": line})
    with open_pile(tmp_path / "work", tmp_path / "reports") as items:
        people = one_person("a", items).people
        with pytest.raises(UserError, match=message):
            apply_decisions(tmp_path / "decisions.yaml", people, ["word-ladder", "two-sum"])


def test_gradescope_gets_a_test_for_each_problem(tmp_path):
    make_folder(tmp_path / "submission", {"a.py": SUM})
    assert judge("grade", "submission", *BOTH, "--gradescope=r.json", cwd=tmp_path).returncode == 0
    results = json.loads((tmp_path / "r.json").read_text())
    tests = [(test["name"], test["score"], test["max_score"]) for test in results["tests"]]
    assert (results["score"], tests) == (50, [("Word Ladder", 0, 50), ("Two Sum", 50, 50)])
    assert "Word Ladder: Nothing was handed in" in results["output"]
