"""Solutions in Markdown notes and in notebooks."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from repositories import FAST, fill
from support import judge, need

from judge.api import judge_file, judge_paths, judge_source
from judge.errors import UserError
from judge.repository.selection import select
from judge.runner.settings import Settings

RIGHT = """\
class Solution:
    def climbStairs(self, n):
        return ways(n)
"""
WAYS = "def ways(n):\n    return sum(comb(n - k, k) for k in range(n))\n"
WHOLE = WAYS + RIGHT
JAVASCRIPT = "var climbStairs = (n, a = 1, b = 1) => (n ? climbStairs(n - 1, b, a + b) : a.b.c);\n"


def fenced(code, label="python"):
    return f"Some prose.\n\n```{label}\n{code}```\n\n"


def notebook(*cells):
    made = [new_markdown_cell("# Stairs"), *map(new_code_cell, cells)]
    return nbformat.writes(new_notebook(cells=made))


@pytest.mark.parametrize(
    "note",
    [
        fenced(WHOLE, "Python3 []"),
        fenced(WHOLE, ""),
        fenced(RIGHT) + fenced(WAYS) + fenced("Solution().climbStairs(3)\n") + fenced("1 2\n"),
        fenced(RIGHT.replace("ways(n)", "0")) + fenced(WHOLE) + fenced("def climbStairs(n):\n"),
        "<details>\n```py\n" + WHOLE + "```\n</details>\n",
        "1. First\n\n   ~~~python\n" + "".join(f"   {x}\n" for x in WHOLE.split("\n")) + "   ~~~\n",
        "\N{BOM}" + fenced(WHOLE).replace("\n", "\r\n"),
    ],
    ids=["label", "no label", "helper", "attempts", "details", "in a list", "Windows"],
)
def test_a_note_is_taken_as_it_was_written(note):
    assert judge_source(note, "note.md", quick=True, explain=False).verdict == "accepted"


def test_a_note_is_judged_for_each_language_on_its_own_lines(tmp_path):
    need("node")
    note = fenced(WHOLE) + fenced(JAVASCRIPT, "js")
    done = judge("run", "note.md", *FAST, cwd=fill(tmp_path, {"note.md": note}))
    line = note[: note.index("a.b.c")].count("\n") + 1
    assert "Accepted  note.md  climbing-stairs, Python" in done.stdout
    assert "note.md  climbing-stairs, JavaScript" in done.stdout
    assert f"TypeError on line {line}:" in done.stdout


def test_a_search_takes_each_problems_last_block_and_a_shared_name_only_if_marked(tmp_path):
    rob = "class Solution:\n    def rob(self, nums):\n        return {}\n".format
    bits = fenced("def hammingWeight(n): return 1\n") + fenced(
        "const hammingWeight = n => 1\n", "js"
    )
    blocks = [fenced(rob(1)), bits, fenced(rob(2))]
    files = {"house-robber.md": "".join(blocks), "unmarked.md": fenced(rob(3))}
    jobs = [task.job for task in select([fill(tmp_path, files)], None, Settings()).tasks]
    assert [(job.problem.name, job.source.language) for job in jobs] == [
        ("number-of-1-bits", "python"),
        ("number-of-1-bits", "javascript"),
        ("house-robber", "python"),
    ]
    assert jobs[-1].source.text.endswith("return 2\n")


def test_in_a_folder_only_a_whole_solution_that_is_no_copy_counts(tmp_path):
    files = {
        "whole.md": fenced(WHOLE.replace("k", "steps")),
        "copy.md": fenced(WHOLE),
        "own.py3": WHOLE,
        "sketch.md": fenced(RIGHT.replace("return ways(n)", "...\n        return 1")),
        "template.md": fenced(RIGHT.replace("return ways(n)", "pass")),
        "broken.md": fenced(RIGHT.replace("ways(n)", "the number of ways")),
        "usage.md": fenced("Solution().climbStairs(3)\n"),
        "work.ipynb": notebook(WAYS.replace("k", "j"), RIGHT),
    }
    results = judge_paths(fill(tmp_path, files), quick=True, explain=False)
    found = {result.path.rpartition("/")[2]: result.verdict for result in results.submissions}
    assert found == dict.fromkeys(["whole.md", "own.py3", "work.ipynb"], "accepted")
    with pytest.raises(UserError, match="holds no solution"):
        judge_file(tmp_path / "usage.md")


def test_a_notebook_runs_only_what_the_solution_needs():
    text = notebook(
        "%matplotlib inline\n!pip install pandas\nimport pandas as pd\nimport math as m",
        "def ways(n): return 0",
        "1 / 0\n" + WAYS.replace("comb", "m.comb"),
        "%%time\n" + RIGHT + "pd.Series([Solution().climbStairs(3)]).plot()",
        "def ways(n): return -1",
        "not Python at all",
    )
    result = judge_source(text, "work.ipynb", quick=True, explain=False)
    assert (result.verdict, result.cell, result.entry_line) == ("accepted", 5, 3)


def test_an_error_in_another_cell_names_that_cell_and_its_line():
    text = notebook(RIGHT, "# A helper\ndef ways(n):\n    return n / 0")
    result = judge_source(text, "work.ipynb", quick=True, explain=False)
    assert "ZeroDivisionError in cell 3, line 3" in result.summary


@pytest.mark.parametrize("text", ["", "[]", '{"cells": 3, "nbformat": 4}', "[" * 100_000], ids=len)
def test_a_damaged_notebook_is_refused(text):
    with pytest.raises(UserError, match="not a Jupyter notebook"):
        judge_source(text, "work.ipynb")


def test_a_notebook_that_is_handed_in_is_graded(tmp_path):
    fill(tmp_path, {"pile/a/work.ipynb": notebook(WAYS, RIGHT), "pile/b/stairs.py": WHOLE})
    done = judge("grade", "pile", "--problem", "70", "--json", "-", cwd=tmp_path)
    assert [one["score"] for one in json.loads(done.stdout)["submissions"]] == [100, 100]
