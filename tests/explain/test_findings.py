"""Mistakes are named in code that is written unlike the problem's own examples of them."""

import pytest
from support import ROOT, judged, save

from judge.model import Verdict

EXAMPLES = ROOT / "submissions/word-ladder"

SEARCH = """
class Solution:
    def ladderLength(self, start, goal, bank):
        self.bank = {bank}
        todo, done = [(start, 1)], {done}
        while todo:
            here, n = todo.pop({end})
            if here == goal:
                return n
            {each}
            for k in range({first}, len(here)):
                for c in {letters}:
                    there = here[:k] + c + here[k + 1:]
                    if there in self.bank and there not in done and {also}:
                        {mark}
                        todo.append((there, n + 1))
        return {none}
"""
SOUND = {
    "bank": "set(bank)", "done": "{start}", "end": "0", "each": "", "first": "0",
    "letters": "ascii_lowercase", "also": "True", "mark": "done.add(there)", "none": "0",
}  # fmt: skip


def explained(path, **settings):
    return judged(path, explain=True, **{"growth": False, "await_overflow": False} | settings)


def mistakes(result):
    return [finding.id for finding in result.findings if finding.kind == "mistake"]


def search(folder, **changes):
    return save(folder, SEARCH.format(**SOUND | changes))


@pytest.mark.parametrize(
    "name",
    [
        "counts-steps", "end-word-unchecked", "begin-word-required", "no-ladder-value",
        "not-shortest", "meets-too-early", "alphabet-incomplete", "state-between-calls",
    ],
)  # fmt: skip
def test_each_wrong_example_gets_its_finding(name):
    result = explained(EXAMPLES / "wrong_answer" / f"{name.replace('-', '_')}.py", quick=True)
    assert mistakes(result) == [name]
    assert len(result.counterexample.args[2]) <= 6
    assert result.findings[0].hint


@pytest.mark.parametrize(
    ("name", "case"),
    [
        ("all-pairs", "islands"),
        ("list-membership", "cube"),
        ("visited-at-dequeue", "cube"),
        ("exhaustive-search", "cube"),
        ("debug-output", "cube"),
    ],
)
def test_each_slow_example_gets_its_finding(name, case):
    path = EXAMPLES / "time_limit_exceeded" / f"{name.replace('-', '_')}.py"
    result = explained(path, cases=(case,))
    assert mistakes(result) == [name]
    hottest = result.hot_lines[0]
    assert hottest.code == path.read_text().split("\n")[hottest.line - 1].strip()


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"none": "False"}, ["no-ladder-value"]),
        ({"end": "-1"}, ["not-shortest"]),
        ({"letters": "ascii_lowercase.replace('m', '')"}, ["alphabet-incomplete"]),
        ({"letters": "ascii_lowercase[1:-1]"}, ["alphabet-incomplete"]),
        ({"bank": "{*bank, goal}"}, ["end-word-unchecked"]),
        ({"bank": "{*bank, goal}", "none": "0", "each": "n += n > 5"}, ["end-word-unchecked"]),
        # The spec has no name for these, and no finding is better than a wrong one.
        ({"first": "1"}, []),
        ({"also": "n < 4"}, []),
        ({"also": "there > here"}, []),
        ({"bank": "set(bank[1:])"}, []),
        ({"also": "len(todo) < 2"}, []),
    ],
)
def test_wrong_answers_are_named_only_on_clear_evidence(tmp_path, changes, named):
    result = explained(search(tmp_path, **changes), quick=True)
    assert (result.verdict, mistakes(result)) == (Verdict.WRONG_ANSWER, named)


def test_a_list_search_is_shown_on_its_line_with_quadratic_growth(tmp_path):
    result = explained(search(tmp_path, bank="bank[:]"), cases=("cube",), growth=True)
    assert [(finding.id, finding.line) for finding in result.findings] == [("list-membership", 13)]
    assert result.hot_lines[0].line == 13
    sizes = [sample.size for sample in result.growth.samples]
    assert sizes[-1] // sizes[-2] == 2
    assert len(result.growth.references) == 3


def test_slowness_of_an_unknown_kind_gets_hot_lines_and_no_name(tmp_path):
    path = search(tmp_path, each="self.bank = {''.join(list(w)) for w in self.bank}")
    result = explained(path, cases=("chain",))
    assert (result.verdict, mistakes(result)) == (Verdict.TIME_LIMIT_EXCEEDED, [])
    assert result.hot_lines[0].line == 9


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("plain_bfs", set()),
        ("pop_front", {"pop-front"}),
        ("marks_at_dequeue", {"marks-at-dequeue"}),
        ("uncleared_buckets", {"uncleared-buckets", "changes-input"}),
    ],
)
def test_sound_solutions_get_advice_and_follow_ups_only(name, advice):
    result = explained(EXAMPLES / "accepted" / f"{name}.py", groups=("examples",), growth=True)
    assert {finding.id for finding in result.findings} == advice
    assert mistakes(result) == []
    assert len(result.follow_ups) == 3
    assert result.growth is None  # measured only on a full run


@pytest.mark.parametrize(
    "text",
    [
        "class Solution:\n    def cmp(self): return 0\n"
        "    def ladderLength(self, a, b, c): return cmp()",
        'def ladderLength(a, b, c):\n    """\n    print the ladder, in O(26L)\n    """\n'
        "    return len(map(len, c))",
        "import collections.deque\ndef ladderLength(a, b, c): return 0",
    ],
)
def test_an_ordinary_slip_is_not_taken_for_python_2_or_a_missing_package(tmp_path, text):
    result = explained(save(tmp_path, text), quick=True)
    assert result.verdict.failed
    assert result.findings == []
