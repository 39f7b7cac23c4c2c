import os
from pathlib import Path

import pytest
from repositories import LOCK, NOT_OURS, RIGHT, commit, fill, git

from judge.repository.selection import select
from judge.runner.settings import Settings

LADDERS = RIGHT.replace("ladderLength", "findLadders")
UNNAMED = "def solve(a, b, words):\n    return 0\n"
SAME_ARITY = "class Solution:\n    def isInterleave(self, s1, s2, s3):\n        return False\n"
JAVA = "class Solution {\n  int ladderLength(String a, String b, List<String> c) { return 0; }\n}"
CPP = "class Solution {\npublic:\n  int ladderLength(string a, string b, vector<string>& c) {}\n};"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("127.word-ladder.py", RIGHT),
        ("0127-word-ladder/0127-word-ladder.py", RIGHT),
        ("Week_04/id_41/LeetCode_127_041.py", RIGHT),
        ("word-ladder/submission-3.py", UNNAMED),
        ("127. Word Ladder/Solution.java", JAVA),
        ("cpp/WordLadder.CPP", CPP),
        ("js/a.js", "var ladderLength = function(a, b, c) { return 0; };"),
        ("cn/[127]单词接龙.py", UNNAMED),
        ("misc/graph.py", RIGHT.replace("ladderLength", "ladder_length")),
        ("misc/second.py", RIGHT.replace("ladderLength", "ladderLength2")),
        ("misc/y.py", "def ladder_length_two_ended(begin, end, words):\n    return 0\n"),
        ("misc/x.py", f"# @lc app=leetcode.cn id=127 lang=python3\n{UNNAMED}"),
        ("126.word-ladder-ii.py", RIGHT),
        ("a.js", "const memo = f => f;\nconst ladderLength = memo((a, b, c) => -1);"),
        ("a.py", "from tools import make\nladderLength = make()\n"),
        ("a.cpp", "auto ladderLength = [](string a, string b, vector<string>& c) { return 0; };"),
        ("Field.java", "class A { Search ladderLength = (a, b, c) -> 0; }"),
        ("word-ladder/a.js", "const solve = memo((a, b, c) => -1);"),
        ("a.py", f"# https://leetcode.com/problems/word-ladder/\n{UNNAMED}"),
        ("127.py", "def shortest_transformation(begin_word, end_word, pool): pass"),
        ("word_ladder.py", "def transform(a, b, c):\n    word = a\n"),
        ("word-ladder/__init__.py", RIGHT),
        ("test.py", RIGHT),
        ("word_ladder_test.py", f"{RIGHT}\ndef test_it():\n    assert Solution().ladderLength()"),
        # Plainly meant as solutions, and broken.
        ("misc/a.py", RIGHT.replace("-> int:", "-> int")),
        ("misc/a.py", RIGHT.replace("self, ", "")),
        ("misc/a.java", JAVA[:-1]),
        ("0127-word-ladder.py", "# to do\n"),
        ("word-ladder/solution.py", "class Solution:\n    pass\n"),
        ("word-ladder/solution.py", "def solve(begin, end, words:\n"),
        ("127.py", RIGHT.replace("ladderLength", "ladderLenght")),
    ],
)
def test_a_solution_is_found_however_it_is_laid_out(found, path, text):
    assert found({path: text, "67.add-binary.py": NOT_OURS}) == {path: "word-ladder"}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("127.py", NOT_OURS),
        ("127.py", SAME_ARITY),
        ("word-ladder/solution.py", SAME_ARITY),
        ("word-ladder.py", "class Solution:\n    def shortestDistance(self, words, word1, b): 0"),
        ("word-ladder.js", "var isInterleave = function(s1, s2, s3) { return false; };"),
        ("127.py", f"# @lc app=leetcode id=97 lang=python3\n{UNNAMED}"),
        ("a.py", f"# @lc app=leetcode id=127 lang=python3\n{SAME_ARITY}"),
        ("euler/127.py", "def solve(a, b, c):\n    return a + b + c\n"),
        ("abc127/a.py", "print(int(input()))\n"),
        ("127.py", "print 'Python 2'\n"),
        ("752.py", NOT_OURS),
        ("433.js", "var sumRange = function(nums, start, end) { return 0; };"),
        ("locks.py", "def _open_lock_file(name, target):\n    return open(target)\n"),
        ("word_ladder.py", "def draw(a, b, c):\n    return 1\ndef load(word):\n    return 2\n"),
        ("1127.py", UNNAMED),
        ("hw127/a.py", UNNAMED),
        ("word-ladder/1514.path-with-maximum-probability.py", UNNAMED),
        ("2000-open-lockers.py", "class Solution:\n    def openLockers(self, n, k): return 0"),
        ("a.py", "word_ladder = load('a.txt')\nladder_length = solve('a', 'b', [])\n"),
        ("a.js", "const ladderLength = require('./b');\nconst wordLadder = new Game();"),
        ("a.py", f"# Like ladderLength(begin, end, words)\n{NOT_OURS}"),
        ("door.js", "function openLock() { return true; }"),
        ("word-ladder/__init__.py", ""),
        ("word-ladder/word_ladder_data.py", "WORDS = ['hit']\n"),
        ("word-ladder/generate.py", "def make_words(count, length, seed):\n    return []\n"),
        ("word-ladder/Main.java", "class Main { int run(String begin, String end, int words) "
         "{ return new Solution().ladderLength(begin, end, null); } }"),
        ("word-ladder/test_it.py", "def check(begin, end, words):\n    pass\n"),
        ("tests/oracle.py", "def ladder_length(begin, end, words):\n    return 0\n"),
        ("word-ladder/WordLadderTest.java", "class WordLadderTest { void ladderLength() {} }"),
        ("word-ladder.md", RIGHT),
        ("node_modules/leet/127.py", RIGHT),
        ("env/lib/python3.11/site-packages/127.py", RIGHT),
        (".ipynb_checkpoints/127-checkpoint.py", RIGHT),
        ("._127.py", RIGHT),
    ],
)  # fmt: skip
def test_what_only_looks_like_a_solution_is_passed_over(found, path, text):
    assert found({path: text}) == {}


def test_the_entry_point_outranks_the_path(found):
    assert found({"127-2.py": LADDERS}) == {"127-2.py": "word-ladder-ii"}


def test_a_file_that_solves_two_problems_is_judged_for_both(found):
    both = RIGHT + LOCK.removeprefix("class Solution:")
    assert found({"graphs.py": both}) == {"graphs.py": "open-the-lock word-ladder"}


def test_another_problems_function_that_is_only_a_helper_is_not_judged(found):
    caller = "    def findLadders(self, a, b, c):\n        return self.ladderLength(a, b, c)\n"
    assert found({"a.py": RIGHT + caller}) == {"a.py": "word-ladder-ii"}


def test_helpers_and_drivers_are_passed_over_but_imported_solutions_are_not(found):
    files = {
        "word-ladder/mine.py": f"from bfs import search\nimport impl, first\n{RIGHT}",
        "word-ladder/bfs.py": "def search(begin, end, words):\n    return 0\n",
        "word-ladder/impl.py": "def ladder_length(graph, begin, end):\n    return 0\n",
        "word-ladder/first.py": RIGHT,
        "word-ladder/main.py": "import first\ndef run(begin, end, words):\n    pass\n",
    }
    assert set(found(files)) == {"word-ladder/mine.py", "word-ladder/first.py"}


def test_the_folder_that_is_searched_marks_its_files(found, tmp_path, monkeypatch):
    fill(tmp_path, {"word-ladder/try1.py": UNNAMED})
    monkeypatch.chdir(tmp_path / "word-ladder")
    assert found() == {"try1.py": "word-ladder"}


def test_a_solution_that_cannot_be_read_is_an_error_and_another_file_is_not(found, tmp_path):
    (tmp_path / "ours.py").write_bytes(RIGHT.encode("utf-16"))
    (tmp_path / "127.py").write_bytes(NOT_OURS.encode("utf-16"))
    assert found() == {"ours.py": "error: this is not UTF-8 text"}


def test_links_and_pipes_are_not_followed(found, tmp_path, tmp_path_factory):
    outside = fill(tmp_path_factory.mktemp("outside"), {"a.py": RIGHT})
    (tmp_path / "127.py").symlink_to(outside / "a.py")
    (tmp_path / "folder").symlink_to(outside)
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "word-ladder.py")
    assert found() == {}


@pytest.mark.parametrize("with_git", [False, True])
def test_ignored_files_and_environments_are_left_alone(found, tmp_path, with_git):
    names = ["a.py", "old/a.py", "b/a.bak.py", "b/keep.bak.py", "b/top.py", "top.py", "env/x/a.py"]
    files = dict.fromkeys(names, RIGHT) | {"env/pyvenv.cfg": ""}
    files |= {".gitignore": "\ufeffold/\r\n*.bak.py\r\n!\r\n/top.py", "b/.gitignore": "!keep.*"}
    if with_git:
        git(tmp_path, "init")
    assert set(found(files)) == {"a.py", "b/keep.bak.py", "b/top.py"}
    assert set(found({}, "old")) == {"old/a.py"}
    assert set(found({}, "top.py")) == {"top.py"}


def test_inner_repositories_are_searched_and_deleted_files_are_not(found, tmp_path):
    commit(tmp_path / "module", {"a.py": RIGHT})
    commit(tmp_path, {"gone.py": RIGHT})
    commit(tmp_path / "clone", {"a.py": RIGHT})
    (tmp_path / "gone.py").unlink()
    assert set(found()) == {"clone/a.py", "module/a.py"}


def test_a_file_that_is_reached_twice_is_judged_once(found):
    assert found({"a/b.py": RIGHT}, "a/b.py", ".", "a", "a/../a") == {"a/b.py": "word-ladder"}


def test_with_a_problem_only_its_solutions_are_found(found):
    files = {
        "a.py": RIGHT,
        "b.py": LOCK,
        "c.py": "def solve(begin, end, words): pass",
        "d.py": "def solve(i, j, k):\n    word = end = 0\n",
        "own.yaml": "extends: word-ladder\nname: screening\n",
    }
    assert found(files, problem="own.yaml") == {"a.py": "screening", "c.py": "screening"}


def test_a_file_that_plainly_names_a_problem_is_not_passed_over_in_silence(tmp_path, monkeypatch):
    files = {
        "word-ladder.py": SAME_ARITY,
        "header.py": f"# @lc app=leetcode id=127 lang=python3\n{NOT_OURS}",
        "imported.py": "from mine import hops as ladderLength\n",
    }
    quiet = {
        "67.add-binary.py": NOT_OURS,
        "word-ladder/__init__.py": "",
        "b.py": "# ladderLength = 5",
    }
    quiet |= {"67.add-binary.rs": "", "word-ladder.md": ""}
    monkeypatch.chdir(fill(tmp_path, files | quiet))
    Path("open-the-lock.py").symlink_to("b.py")
    notes = select([Path()], None, Settings()).notes[1:]
    assert sorted(note.partition(":")[0] for note in notes) == [
        f"Passed over {name}" for name in sorted([*files, "open-the-lock.py"])
    ]


@pytest.mark.skipif(os.geteuid() == 0, reason="root may read any file")
def test_a_file_that_may_not_be_opened_is_reported(tmp_path, monkeypatch):
    monkeypatch.chdir(fill(tmp_path, {"127.py": RIGHT, "a.py": RIGHT}))
    for path in tmp_path.iterdir():
        path.chmod(0)
    selection = select([Path()], None, Settings())
    assert [path for path, _ in selection.errors] == ["127.py"]
    assert selection.notes[1:] == ["Passed over a.py: no permission to read it."]


def test_a_named_file_counts_once_among_the_source_files_and_never_as_passed_over(tmp_path):
    files = {"in/a.py": RIGHT, "in/b.py": UNNAMED, "in/c.py": NOT_OURS, "out.py": RIGHT}
    fill(tmp_path, files)
    paths = [tmp_path / name for name in ("in", "in/a.py", "in/b.py", "out.py")]
    selection = select(paths, None, Settings())
    assert (len(selection.tasks), selection.passed_over, selection.source_files) == (3, 1, 4)
