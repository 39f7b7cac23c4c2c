"""The step-through, of real solutions in the sandbox."""

import pytest
from records import read_back
from support import job_for, judged, save

from judge.explain.step_through import FIRST_STEPS, LAST_STEPS, trace_of
from judge.model import Cause, Counterexample, Failure, Verdict
from judge.report.html import submission_page
from judge.report.terminal import describe
from judge.runner.submission import prepare_confined

STAIRS = "def climbStairs(n):\n"


def traced(folder, code, args=(3,), problem="climbing-stairs", **outcome):
    """As if the solution had failed in this way on these arguments. By default, it returned 0."""
    built = prepare_confined(job_for(save(folder, code), problem))
    example = Counterexample(args=list(args), expected=3, **{"actual": 0} | outcome)
    return trace_of(built, example, lambda: False)


def told(trace):
    return [(step.kind, step.line, step.depth, step.text, step.variables) for step in trace.steps]


def test_a_wrong_answer_is_stepped_through_on_the_page_and_in_the_record(tmp_path):
    code = """
        class Solution:
            def reverseList(self, head):
                prev, self.moves = None, 0
                while head and head.next:
                    head.next, prev, head = prev, head, head.next
                return prev
    """
    result = judged(save(tmp_path, code), explain=True, groups=("examples",))
    [value] = result.counterexample.args[0]
    assert result.counterexample.trace.complete
    assert told(result.counterexample.trace) == [
        ("call", 2, 0, "reverseList", {"head": f"{value} → None"}),
        ("line", 3, 0, "", {"prev": "None", "self.moves": "0"}),
        ("line", 4, 0, "", {}),
        ("return", 6, 0, "None", {}),
    ]
    page = submission_page(read_back(tmp_path, result))
    assert "<b>self.moves</b> = 0" in page
    assert "<script" not in page
    assert "by hand" not in page + describe(result)


def test_a_class_inside_the_function_is_no_call(tmp_path):
    code = """
        from dataclasses import dataclass
        def climbStairs(n):
            @dataclass
            class Stair:
                ways: int
            first = Stair(0)
            return first.ways
    """
    assert [step for step in told(traced(tmp_path, code)) if step[0] != "line" or step[4]] == [
        ("call", 2, 0, "climbStairs", {"n": "3"}),
        ("line", 6, 0, "", {"first": "Stair(ways=0)"}),
        ("return", 7, 0, "0", {}),
    ]


def test_calls_nest_and_a_line_goes_on_after_them(tmp_path):
    code = """
        def ways(n):
            yield n
        def climbStairs(n):
            print("noise")
            for way in ways(n):
                total = max(
                    way - step for step in (3, 4)
                )
            try:
                fail()
            except KeyError:
                return total
        def fail():
            return {}[1]
    """
    steps = [step for step in told(traced(tmp_path, code)) if step[0] != "line" or step[4]]
    assert steps[:5] == [
        ("call", 3, 0, "climbStairs", {"n": "3"}),
        ("call", 1, 1, "ways", {"n": "3"}),
        ("yield", 2, 1, "3", {}),
        ("resume", 5, 0, "", {"way": "3"}),
        ("line", 6, 0, "", {"total": "0"}),
    ]
    assert steps[-3:] == [
        ("raise", 14, 1, "KeyError", {}),
        ("raise", 10, 0, "KeyError", {}),
        ("return", 12, 0, "0", {}),
    ]


def test_values_are_readable_and_none_of_their_own_code_runs(tmp_path):
    code = """
        class Sly(list):
            def __iter__(self): raise SystemExit
            __repr__ = __len__ = __iter__
        class Trie:
            __slots__ = ("kids", "unset")
            def __repr__(self):
                while True: pass
        from own import TreeNode
        SEEN = set()
        def climbStairs(n):
            ring = ListNode(1, ListNode(2)); ring.next.next = ring
            root = TreeNode(1, None, TreeNode(2, TreeNode(3)))
            graph = Node(1, [Node(2)])
            trie = Trie(); trie.kids = {"a": trie}
            recent = OrderedDict(a=1, b=2); recent.move_to_end("a")
            queue, sly, huge, text = deque([(1,)]), Sly([1]), 7**9999, "x" * 10**7
            ranks, ranked = SortedList([2, 1]), SortedDict(b=1, a=2)
            SEEN.update([10, 9])
            counts = [0] * 10**6
            counts[200] += 1
            return 0
    """
    own = """
        class TreeNode:
            def __init__(self, val, left=None, right=None):
                self.val, self.left, self.right = val, left, right
    """
    save(tmp_path, own, "own.py")
    shown = {k: v for step in traced(tmp_path, code).steps for k, v in step.variables.items()}
    assert shown.pop("counts").endswith("0, … 999,946 more]")
    assert shown.pop("text").endswith("xx'… 9,999,840 more")
    assert shown == {
        "n": "3",
        "ring": "1 → 2 → back to 1",
        "root": "tree [1, null, 2, 3]",
        "graph": "Node(val=1, neighbors=[Node(2)])",
        "trie": "Trie(kids={'a': …})",
        "recent": "{'b': 2, 'a': 1}",
        "queue": "deque([(1,)])",
        "sly": "[1]",
        "huge": "<an int of 28,071 bits>",
        "ranks": "SortedList([1, 2])",
        "ranked": "{'a': 2, 'b': 1}",
        "SEEN": "{9, 10}",
        "counts[200]": "1",
    }


def test_like_turns_of_a_loop_are_folded_into_what_they_changed(tmp_path):
    code = f"{STAIRS} total = 0\n for i in range(100):\n  total += i\n return 0"
    steps = traced(tmp_path, code).steps
    [gap] = [step for step in steps if step.kind == "gap"]
    assert (gap.turns, gap.variables) == (97, {"i": "98", "total": str(sum(range(99)))})
    assert len(steps) - 1 + gap.skipped == 2 * 100 + 4


def test_a_long_run_keeps_its_start_and_its_end(tmp_path):
    code = f"{STAIRS} return n and climbStairs(n - 1) + climbStairs(n - 1)"
    trace = traced(tmp_path, code, args=[7])
    assert trace.complete
    assert len(trace.steps) == FIRST_STEPS + 1 + LAST_STEPS
    assert (trace.steps[FIRST_STEPS].kind, told(trace)[-1]) == ("gap", ("return", 2, 0, "0", {}))


@pytest.mark.parametrize(
    "ending",
    [
        "while True: n += 1",
        "return climbStairs(n)",
        "import os; os._exit(3)",
        "import os; [os.write(fd, b'[[[\\n' * 9999) for fd in range(5, 9)]",
    ],
)
def test_a_run_that_never_ends_well_keeps_its_start(tmp_path, ending):
    trace = traced(tmp_path, f"{STAIRS} n = 1\n {ending}", verdict=Verdict.TIME_LIMIT_EXCEEDED)
    assert not trace.complete
    assert told(trace)[1] == ("line", 2, 0, "", {"n": "1"})
    assert len(trace.steps) <= FIRST_STEPS


def test_a_run_that_goes_otherwise_when_traced_is_not_shown(tmp_path):
    assert traced(tmp_path, f"{STAIRS} return 1 if sys.gettrace() else 0") is None
    crash = {"actual": None, "failure": Failure(Cause.RAISED, error="KeyError")}
    assert traced(tmp_path, f"{STAIRS} return [][0]", **crash) is None
    assert traced(tmp_path, f"{STAIRS} return {{}}[0]", **crash).complete


def test_a_failure_to_trace_loses_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr("judge.explain.trace_of", lambda *args: 1 / 0)
    result = judged(save(tmp_path, f"{STAIRS} return 0"), explain=True, groups=("examples",))
    assert (result.verdict, result.counterexample.trace) == (Verdict.WRONG_ANSWER, None)
    assert "The verdict stands" in result.notes[-1]
