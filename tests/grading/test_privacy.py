"""What a candidate's page may not hold."""

import re
from pathlib import Path

import pytest
from piles import grade, make_folder
from support import save

SPEC = """
extends: word-ladder
groups:
  secret: {weight: 5}
  open-book: {weight: 5, hidden: false}
cases:
  - {group: secret, name: telltale-name, about: telltale-about,
     begin: qzqzq, end: qzqzw, words: [qzqzw, qzxzx]}
  - {group: open-book, name: later, begin: ab, end: ac, words: [ac]}
  - {group: open-book, name: generated, generate: {shape: islands, size: 600, length: 5}}
"""
HEAD = "seen = []\ndef ladderLength(begin, end, words):\n    seen.append((begin, end, words))\n"
TELLERS = {
    "prints": "    print(seen)\n    return 1\n",
    "returns": "    return ' '.join(case[0] for case in seen[-2:])\n",
    "raises": "    raise ValueError(seen[-2:])\n",
    "waits": "    if begin[0] == 'q' and begin[-1] == 'q': raise KeyError(seen)\n    return 2\n",
    "imports": "    if len(words) == 2 and len(begin) == 5: __import__(begin)\n    return 2\n",
}


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secrets")
    save(folder, SPEC, "spec.yaml")
    make_folder(folder / "pile", {f"{name}.py": HEAD + body for name, body in TELLERS.items()})
    grade(folder, "pile", "--problem=spec.yaml", "--group=secret", "--group=open-book")
    return folder / "reports/grades/pile"


@pytest.mark.parametrize("name", TELLERS)
def test_a_hidden_case_reaches_staff_but_not_its_candidate(told, name):
    assert "qzqzq" in (told / f"staff/reports/{name}.private.html").read_text()
    page = (told / f"candidates/{name}.html").read_text()
    assert [secret for secret in ("qzqz", "qzxzx", "telltale") if secret in page] == []


def test_visible_cases_are_shown_with_what_they_printed(told):
    page = (told / "candidates/prints.html").read_text()
    assert "&#39;ab&#39;, &#39;ac&#39;" in page
    assert "generated" in page


def test_a_page_has_no_seed_and_nothing_of_anyone_else(graded):
    folder, record = graded
    [seed] = {result["seed"] for result in record["submissions"]}
    assert seed > 2**32
    assert sorted(p.name for p in (folder / "candidates").iterdir()) == sorted(
        row["page"] for row in record["grades"]
    )
    for row in record["grades"]:
        page = (folder / "candidates" / row["page"]).read_text()
        others = set(record["rows"]) - {row["name"]}
        assert [text for text in [str(seed), "staff", "letter-z", *others] if text in page] == []


def test_a_candidate_gets_a_counterexample_of_their_own(graded):
    page = (graded[0] / "candidates/candidated-14.html").read_text()
    assert "on a hidden case" in page
    assert 'class="call"' in page


def test_every_process_that_is_shown_ends_before_any_sees_a_hidden_case(tmp_path):
    """Time is the one thing that every signal needs, whatever carries it."""
    clock = "import time\ndef ladderLength(a, b, c):\n    print(f'at={time.monotonic_ns()}')\n"
    save(tmp_path, SPEC, "spec.yaml")
    make_folder(tmp_path / "pile", {f"{n}.py": f"{clock}    return {n}" for n in range(2, 12)})
    groups = ["--group=examples", "--group=secret", "--group=open-book"]
    record = grade(tmp_path, "pile", "--problem=spec.yaml", *groups)
    pages = "".join(map(Path.read_text, tmp_path.glob("reports/grades/pile/candidates/*.html")))
    shown = list(map(int, re.findall(r"at=(\d+)", pages)))
    cases = [case for result in record["submissions"] for case in result["cases"]]
    hidden = [int(case["output"][3:]) for case in cases if case["group"] == "secret"]
    assert len(shown) > len(hidden) == 10
    assert max(shown) < min(hidden)


def test_a_page_says_why_a_file_did_not_load_where_every_case_is_hidden(tmp_path):
    save(tmp_path, SPEC, "spec.yaml")
    make_folder(tmp_path / "pile", {"a.py": f"print('hello', 6 * 7)\n1 / 0\n{HEAD}"})
    grade(tmp_path, "pile", "--problem=spec.yaml", "--group=secret")
    page = (tmp_path / "reports/grades/pile/candidates/a.html").read_text()
    assert "ZeroDivisionError on line 2" in page
    assert "hello 42" in page


def test_a_candidate_gets_drawings_but_none_of_a_hidden_case(tmp_path):
    spec = """
    signature:
      function: mirror
      parameters: [{key: board, type: "string[][]"}]
      returns: void
      changes: board
    references: [{name: Plain, file: reference.py}]
    groups: {secret: {}, open-book: {hidden: false}}
    cases:
      - {group: secret, board: [[qzqzq, qzxzx]]}
      - {group: open-book, board: [[left, right]]}
    """
    save(tmp_path, spec, "spec.yaml")
    save(tmp_path, "def mirror(board):\n    for row in board: row.reverse()", "reference.py")
    make_folder(tmp_path / "pile", {"a.py": "def mirror(board): board[0][0] = board[0][-1]"})
    grade(tmp_path, "pile", "--problem=spec.yaml")
    assert "qzqzq" in (tmp_path / "reports/grades/pile/staff/reports/a.private.html").read_text()
    page = (tmp_path / "reports/grades/pile/candidates/a.html").read_text()
    assert '<td class="differs">' in page
    assert "What counts is <code>board</code> after the call" in page
    assert "qzqz" not in page
    assert "qzxz" not in page
