"""A reference is an ordinary solution file, and its faults are its author's."""

import pytest
from support import judge, save

from judge.errors import UserError
from judge.problem import references
from judge.problem.catalog import load_problem

SPEC = """
    signature: {function: depth, parameters: [{key: n, type: int}], returns: int}
    references: [{name: Plain, file: reference.py}]
    cases: [{n: 30000, expected: 30000}]
"""


@pytest.mark.parametrize(
    "code",
    [
        "def depth(n): return n and depth(n - 1) + 1",
        "@cache\ndef depth(n: Optional[int]): return n and depth(n - 1) + 1",
        "class Solution:\n def depth(self, n): return n and 1 + max(map(self.depth, [n - 1]))",
    ],
)
def test_it_may_recurse_deeply_and_use_the_implicit_imports(tmp_path, code):
    save(tmp_path, code, "reference.py")
    save(tmp_path, SPEC, "spec.yaml")
    done = judge(
        "run", save(tmp_path, "def depth(n): return n"), "--problem=spec.yaml", cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr


def test_it_is_timed_under_the_same_garbage_collector_as_a_solution(tmp_path):
    code = "import gc\ndef depth(n): return gc.isenabled() and gc.get_threshold()[0]"
    save(tmp_path, code, "reference.py")
    save(tmp_path, SPEC.replace(", expected: 30000", ""), "spec.yaml")
    done = judge("run", save(tmp_path, code), "--problem=spec.yaml", cwd=tmp_path)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("body", ["while True: pass", "return depth(n)", "import os; os._exit(1)"])
def test_one_that_gives_no_answer_is_named(tmp_path, monkeypatch, body):
    monkeypatch.setattr(references, "SECONDS", 2)
    reference = save(tmp_path, f"def depth(n):\n    {body}", "reference.py")
    with pytest.raises(UserError) as caught:
        load_problem(str(save(tmp_path, SPEC, "spec.yaml")))
    assert caught.value.place.startswith(str(reference))


RULES = """
    from judge.problem.rules import Rules
    from .reference import depth

    class Own(Rules):
        def validate(self, args):
            depth(1)

        def check(self, args, expected, actual):
            return %s
"""


@pytest.mark.parametrize(
    ("verdict", "status", "said"),
    [("None", 0, "Accepted"), ("'Too far.'", 1, "Too far."), ("True", 2, "`check` returned True")],
)
def test_rules_may_import_it_and_their_check_gives_text_or_none(tmp_path, verdict, status, said):
    save(tmp_path, "def depth(n): return len(deque(range(n)))", "reference.py")
    save(tmp_path, RULES % verdict, "rules.py")
    save(tmp_path, f"{SPEC}    rules: rules.py", "spec.yaml")
    mine = save(tmp_path, "def depth(n): return n + 1")
    done = judge("run", mine, "--problem=spec.yaml", cwd=tmp_path)
    assert (done.returncode, said in done.stdout + done.stderr) == (status, True), done.stderr


def test_show_lists_the_bounds(tmp_path):
    shown = judge("show", "network-delay-time", cwd=tmp_path).stdout
    assert "times: edges; directed; size 1 to 6000; values 1 to n; weights 0 to 100\n" in shown
