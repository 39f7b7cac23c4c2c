"""Python files as people save them, each judged on the statement's examples."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import judged, save

from judge.errors import UserError
from judge.languages import language_named
from judge.languages.base import Source, Unbuildable
from judge.model import Cause, Failure

BODY = """\
unseen, level, length = set(words), {begin}, 1
while level and end not in level:
    level = {w for w in unseen for v in level if sum(map(str.__ne__, v, w)) == 1}
    unseen, length = unseen - level, length + 1
return length if level else 0"""
WRONG = "return 7"
ARGS = "begin, end, words"


def indented(text):
    return textwrap.indent(text, "    ")


def function(name="ladderLength", parameters=ARGS, body=BODY):
    return f"def {name}({parameters}):\n{indented(body)}\n"


def method(name="ladderLength", body=BODY):
    return function(name, f"self, {ARGS}", body)


def holder(*members, name="Solution"):
    return f"class {name}:\n{indented(''.join(members))}"


def starting_with(code):
    return holder(method(body=f"{code}\n{BODY}"))


SOUND = holder(method())
DEMO = 'Solution().ladderLength("hit", "hot", ["hot"])'


@pytest.fixture
def run(tmp_path):
    def run(text, name="solution.py", **settings):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return judged(path, "word-ladder", groups=("examples",), **settings)

    return run


def findings_of(result):
    failure = result.failure or result.first_failure.failure
    found = language_named("python").findings(Source(result.path, result.source), failure)
    return [(finding.id, finding.line) for finding in found]


ENTRIES = {
    "snake case": (holder(method("ladder_length")), "Solution.ladder_length"),
    "alias": (function("word_ladder"), "word_ladder"),
    "another class": (holder(method(), name="WordLadder"), "WordLadder.ladderLength"),
    "lone function": (function("solve"), "solve"),
    "lone method": (holder(method("go"), name="Graph"), "Graph.go"),
    "helper of the same arity": (
        function("bfs") + function("solve", body=f"return bfs({ARGS})"),
        "solve",
    ),
    "demo of the same arity": (
        function("solve") + function("show", body=f"print(solve({ARGS}))"),
        "solve",
    ),
    "constructor of the same arity": (
        holder(function("__init__", "self, a, b, c", "pass"), name="Node") + function("solve"),
        "solve",
    ),
    "optional extras": (function(parameters=f"{ARGS}, debug=False, *, log=None"), "ladderLength"),
    "star arguments": (function(parameters="*a", body=f"{ARGS} = a\n{BODY}"), "ladderLength"),
    "static": (holder("@staticmethod\n", function()), "Solution.ladderLength"),
    "class method": (
        holder("@classmethod\n", function(parameters=f"cls, {ARGS}")),
        "Solution.ladderLength",
    ),
    "self by another name": (holder(function(parameters=f"_, {ARGS}")), "Solution.ladderLength"),
    "no self": (holder(function()), "Solution.ladderLength"),
    "callable instance": (holder(method("__call__")), "Solution.__call__"),
    "without its class": (method(), "ladderLength"),
    "without its class, with a helper": (
        method(body=f"return self.bfs({ARGS})") + method("bfs"),
        "ladderLength",
    ),
    "without its class, indented": (f"import os\n\n{indented(method())}", "ladderLength"),
    "under if": (f"if True:\n{indented(SOUND)}", "Solution.ladderLength"),
    "under try": (
        f"try:\n    from fast import Solution\nexcept ImportError:\n{indented(SOUND)}",
        "Solution.ladderLength",
    ),
    "in both branches": (
        f"if sys.maxsize:\n{indented(function())}else:\n{indented(function(body=WRONG))}",
        "ladderLength",
    ),
    "replaced under the main guard": (
        f"{function()}if __name__ == '__main__':\n{indented(function(body=WRONG))}",
        "ladderLength",
    ),
    "lambda": (f"{function('bfs')}ladderLength = lambda a, b, c: bfs(a, b, c)", "ladderLength"),
    "second name": (
        holder(method("dfs", WRONG), method("bfs"), "ladderLength = bfs\n"),
        "Solution.ladderLength",
    ),
    "inherited": (
        holder(method(body=f"return self.bfs({ARGS})"), name="Base")
        + holder(method("bfs"), name="Solution(Base)"),
        "Solution.ladderLength",
    ),
    "abstract base": (
        holder(method(body="raise NotImplementedError"), name="Base")
        + holder(method(), name="Breadth(Base)"),
        "Breadth.ladderLength",
    ),
    "arguments to the constructor": (
        holder(
            function("__init__", f"self, {ARGS}", f"self.given = {ARGS}"),
            function("solve", "self", f"{ARGS} = self.given\n{BODY}"),
            name="Ladder",
        ),
        "Ladder.solve",
    ),
    "beside another problem and its demo": (
        "from __future__ import annotations\n"
        + SOUND
        + holder(function("twoSum", "self, numbers: Unknown", "return 1"))
        + "assert Solution().twoSum([])",
        "Solution.ladderLength",
    ),
}


@pytest.mark.parametrize(("text", "entry"), ENTRIES.values(), ids=ENTRIES)
def test_the_entry_point_is_found_and_called(run, text, entry):
    result = run(text)
    assert (result.verdict, result.entry) == ("accepted", entry), result.summary


HARMLESS = {
    "implicit names": starting_with(
        "q: Deque[List[int]] = deque(defaultdict(list)); heappush([], inf); cache(len)\n"
        "collections.Counter(string.ascii_lowercase); OrderedDict(); maxsize; loads('1')"
    ),
    "modules named like their functions": starting_with(
        "bisect.bisect_left([], 1); copy.deepcopy(words); random.choice(words)"
    ),
    "built-ins": starting_with("assert pow(2, 3, 5) == 3 and compile('1', '', 'eval')"),
    "names on demand": starting_with("Queue(); SortedList(); mean([1]); time.time()"),
    "numpy": f"import numpy\nassert numpy.linalg.matrix_power([[2]], 3) == 8\n{SOUND}",
    "explicit imports": f"from queue import Queue\nimport sortedcontainers, unittest\n{SOUND}",
    "extension modules": f"import decimal, hashlib, zlib\n{SOUND}",
    "own names win": "count = 3\ndef product(): return 4\nQueue = 5\n"
    + starting_with("assert (count, product(), Queue) == (3, 4, 5)"),
    "newest built-ins": starting_with(
        "heappush_max([], frozendict(a=1)); sentinel('END'); t'{end}'"
    ),
    "type parameters": "type Words[T] = list[T]\n"
    + holder(method("ladderLength[T]"), name="Solution[K]"),
    "annotations that name nothing": holder("seen: Unknown\n", method()).replace("):", ") -> Int:"),
    "annotations beside a missing library": "from absent import *\nsteps: int = 0\n"
    + holder("seen: set\n", method()).replace("words):", "words: list[str]) -> int:"),
    "lazy imports": "lazy import absent\nlazy from decimal import Decimal\n"
    + starting_with("Decimal(1) or absent.go()"),
    "lazy import beside an unused one": "lazy from absent import go, unused\n"
    + starting_with("words or end or go()"),
    "unpacking in comprehensions": "def two(n): return [n, 0]\n"
    + starting_with(
        "assert any(*two(n) for n in [0, 1]) and not all(*two(n) for n in [1])\n"
        "assert sum(*two(n) for n in [2, 3]) == 5 and {**{n: n} for n in [1]} == {1: 1}"
    ),
    "tree types": f"def depth(root: Optional[TreeNode], head: ListNode): ...\n{SOUND}",
    "dataclass": f"import dataclasses\n@dataclasses.dataclass\nclass Step:\n    at: 'str'\n{SOUND}",
    "demos": f"{SOUND}print({DEMO})\nassert {DEMO} == 2",
    "demo that reuses the name": f"{SOUND}Solution = Solution()",
    "guarded input": f"{SOUND}if __name__ == '__main__':\n    input()",
    "guarded tests": f"import unittest\n{SOUND}if '__main__' == __name__:\n    unittest.main()",
    "empty input": f"assert sys.stdin.read() == ''\n{SOUND}",
    "prints like a reply": starting_with("print('ready = null\\n0 = 7', file=sys.stderr)"),
    "closes its output": f"sys.stdout.close()\n{SOUND}",
    "changes the list": holder(method(body=BODY.replace("\nwhile", "\nwords.clear()\nwhile"))),
    "single-use instance": starting_with("assert not vars(self); self.used = True"),
    "stack limit": "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))\n"
    + SOUND,
    "byte order mark and CRLF": "\ufeff" + SOUND.replace("\n", "\r\n"),
    "old Mac line ends": SOUND.replace("\n", "\r"),
    "tabs": SOUND.replace("    ", "\t"),
    "Chinese comment": f"# 单词接龙\xa0\u2028\n{SOUND}",
    "legacy encoding": f"# coding: gbk\n# 单词接龙\n{SOUND}".encode("gbk"),
    "indented throughout": f"# mine\n{indented(SOUND)}",
    "fenced": f"```python\n{SOUND}```\n",
    "fenced and indented": indented(f"```\n{SOUND}```\n"),
}


@pytest.mark.parametrize("text", HARMLESS.values(), ids=HARMLESS)
def test_harmless_habits_are_accepted(run, text):
    result = run(text)
    assert result.verdict == "accepted", result.summary


@pytest.mark.parametrize(
    "name", ["127.word-ladder.py", "my code/单词 接龙.py", "queue.py", "judge.py", "A.PY"]
)
def test_the_name_of_the_file_plays_no_part(run, name):
    assert run(f"import queue\nqueue.Queue()\n{SOUND}", name).verdict == "accepted"


DOWN = "def down(n): return n and down(n - 1) + 1\n"
DEEP = {
    "plain": f"{DOWN}down(15_000)",
    "after lowering the limit": f"sys.setrecursionlimit(2000)\n{DOWN}down(15_000)",
    "through a cache": f"@cache\n{DOWN}down(15_000)",
    "through a cache, to the limit": f"@cache\n{DOWN}down(45_000)",
    "through a generator": "def down(n): return n and min(down(m) for m in [n - 1])\ndown(15_000)",
    "through unpacking": "def down(n): return [n and min(*down(m) for m in [n - 1])]\ndown(15_000)",
    "through map": "def down(n): return n and max(map(down, [n - 1]))\ndown(15_000)",
    "through any and all, which stop early": (
        "def down(n): return not n or any(up(m) for m in [n - 1, None])\n"
        "def up(n): return not all(not down(m) for m in [n, None])\nassert down(3000) is True"
    ),
    "in a thread with a big stack": (
        f"import threading\nthreading.stack_size(2**29)\n{DOWN}done = []\n"
        "thread = threading.Thread(target=lambda: done.append(down(15_000)))\n"
        "thread.start(); thread.join(); assert done"
    ),
}


def test_threads_do_not_each_reserve_the_stack_of_the_first(run):
    code = "[threading.Thread(target=time.sleep, args=[9], daemon=True).start() for _ in range(99)]"
    result = run(f"import threading\n{code}\n{SOUND}")
    assert result.verdict == "accepted", result.summary


@pytest.mark.parametrize("code", DEEP.values(), ids=DEEP)
def test_recursion_may_go_three_times_as_deep_as_the_longest_ladder(run, code):
    result = run(f"{code}\n{SOUND}")
    assert result.verdict == "accepted", result.summary


VERSIONS = {
    "classes": (SOUND + holder(method(body=WRONG), name="Solution2"), "Solution2.ladderLength"),
    "methods": (holder(method(), method("ladderLength2", WRONG)), "Solution.ladderLength2"),
    "one method twice": (holder(method(body=WRONG), method()), "Solution.ladderLength:2"),
    "one class twice": (holder(method(body=WRONG)) + SOUND, "Solution.ladderLength:2"),
    "one function twice": (function(body=WRONG) + function(), "ladderLength:1"),
}


@pytest.mark.parametrize(("text", "other"), VERSIONS.values(), ids=VERSIONS)
def test_the_version_that_leetcode_calls_is_judged_and_entry_picks_another(run, text, other):
    result = run(text)
    assert result.verdict == "accepted"
    assert any(other in note for note in result.notes)
    assert run(text, entry=other).first_failure.actual == 7


@pytest.mark.parametrize("name", ["ladderLength", "solve"])
def test_a_later_definition_is_judged_even_if_it_is_unfinished(run, name):
    assert run(holder(method(name), method(name, "pass"))).verdict == "wrong_answer"


def test_entry_may_name_just_a_class(run):
    second = holder(method(body=WRONG), method("bfs"), name="Solution2")
    assert run(SOUND + second, entry="Solution2").first_failure.actual == 7
    with pytest.raises(UserError, match="names no function"):
        run(SOUND, entry="Solution3")


UNFIT = {
    "ambiguous": (function("bfs") + function("dfs"), "could be the solution: bfs, dfs"),
    "empty": ("", "No entry point. Define ladderLength(beginWord, endWord, wordList)"),
    "too few parameters": (function(parameters="a, b"), "line 1 must take 3 arguments"),
    "required keyword": (function(parameters=f"{ARGS}, *, k"), "line 1 must take 3 arguments"),
    "constructor": (
        holder(function("__init__", "self, size", "pass"), method()),
        "__init__ on line 2 needs",
    ),
    "only under the guard": (f"if __name__ == '__main__':\n{indented(SOUND)}", "main guard"),
    "too many functions": (function(body="pass") * 5001, "more than 5,000 functions"),
    "nested too deeply": ("x = " + "-" * 100_000 + "1", "nested too deeply"),
}


@pytest.mark.parametrize(("text", "cause"), UNFIT.values(), ids=UNFIT)
def test_a_file_without_a_clear_entry_point_says_why(run, text, cause):
    result = run(text)
    assert result.verdict == "compile_error"
    assert cause in result.summary


BROKEN = {
    "mixed indentation": (SOUND.replace("        while", "\twhile"), 4, "tabs and spaces"),
    "stray indentation": (SOUND.replace("    while", "      while"), 4, "unexpected indent"),
    "non-breaking space": (SOUND.replace("    while", "\xa0   while"), 4, "non-breaking"),
    "prose": (f"{SOUND}\nGiven two words, find the shortest ladder.", 9, "prose"),
    "prose round a fence": (f"Here is the code:\n```python\n{SOUND}```", 1, "prose"),
    "Chinese prose": (f"{SOUND}思路 广度优先搜索", 8, "prose"),
    "full-width comma": (f"x = 1\uff0c2\n{SOUND}", 1, "full-width"),
    "curly quotes": (f"x = \u201ca\u201d\n{SOUND}", 1, "typographic"),
    "HTML": (f"x = 1 &gt;= 2\n{SOUND}", 1, "HTML"),
    "merge conflict": (f"<<<<<<< HEAD\n{SOUND}", 1, "merge conflict"),
    "notebook magic": (f"{SOUND}%timeit {DEMO}", 8, "notebook"),
    "Java": ("class Solution {\n}\n", 1, "another language"),
    "return outside a function": (f"{SOUND}return 0", 8, "outside function"),
    "missing package": (f"import os\nimport absent as it\n{starting_with('it.go()')}", 2, "absent"),
    "installed package": (f"import msgspec\n{starting_with('msgspec.json')}", 1, "msgspec"),
}


@pytest.mark.parametrize(("text", "line", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_file_is_told_the_line_and_the_cause(run, text, line, cause):
    result = run(text)
    assert result.verdict == "compile_error"
    assert f"line {line}:" in result.summary
    assert cause in result.summary
    assert result.traceback[-1].line == line


@pytest.mark.parametrize("code", ["assert 1 == 3", "exit()", "open('in.txt')"])
def test_a_failure_at_the_top_level_names_its_line(run, code):
    result = run(SOUND + code)
    assert result.verdict == "run_time_error"
    assert [(frame.line, frame.code) for frame in result.traceback] == [(8, code)]


def test_a_traceback_holds_only_the_candidates_own_lines(run):
    result = run(f"```py\n{starting_with('pick()')}def pick(): random.choice([])\n```", "mine.py")
    frames = [(frame.file, frame.line, frame.function) for frame in result.traceback]
    assert frames == [("mine.py", 4, "ladderLength"), ("mine.py", 10, "pick")]


def test_prints_are_kept_up_to_a_cap_and_the_rest_is_counted(run):
    case = run(starting_with("print('x' * 999_999)")).cases[0]
    assert case.verdict == "accepted"
    assert set(case.output) == {"x"}
    assert 0 < len(case.output) == 1_000_000 - case.output_cut < 100_000


FINDINGS = {
    "print statement": (starting_with("print words"), [("python-2", 3)]),
    "xrange": (starting_with("pass\nxrange(3)"), [("python-2", 4)]),
    "has_key": (starting_with("{}.has_key(1)"), [("python-2", 3)]),
    "string.lowercase": (starting_with("string.lowercase"), [("python-2", 3)]),
    "Queue": (f"import Queue\n{starting_with('Queue.Queue()')}", [("python-2", 1)]),
    "tuple parameter": (starting_with("lambda (a, b): a"), [("python-2", 3)]),
    "old handler": (starting_with("try: {}[0]\nexcept KeyError, ex: pass"), [("python-2", 4)]),
    "old handler with an implicit name": (
        starting_with("try: {}[0]\nexcept (KeyError, OSError), e:\n    pass"),
        [("python-2", 4)],
    ),
    "new handler": (starting_with("try: {}[0]\nexcept KeyError, OSError as error: pass"), []),
    "misspelt handler": (starting_with("try: {}[0]\nexcept KeyError, OsError: pass"), []),
    "print to a stream": (starting_with("print >>sys.stderr, words"), [("python-2", 3)]),
    "old operator": (starting_with("begin <> end"), [("python-2", 3)]),
    "lazy filter": (starting_with("len(filter(len, words))\nxrange(2)"), [("python-2", 4)]),
    "lazy filter in Python 3": (starting_with("len(filter(len, words))"), []),
    "own attribute": (starting_with("self.letters"), []),
    "absent package": (
        f"\nimport absent\n{starting_with('absent.go()')}",
        [("missing-package", 2)],
    ),
    "template": (holder(method(body="pass")), [("empty-template", 2)]),
    "template without a body": (holder(method(body="")) + "        ", [("empty-template", 2)]),
    "template with a docstring": (
        holder(method(body='""":rtype: int"""')),
        [("empty-template", 2)],
    ),
    "template that raises": (function(body="raise NotImplementedError"), [("empty-template", 1)]),
    "an attempt": (function(body=WRONG), []),
}


@pytest.mark.parametrize(("text", "expected"), FINDINGS.values(), ids=FINDINGS)
def test_a_failure_that_lies_in_the_python_is_named_with_its_line(run, text, expected):
    result = run(text)
    assert result.verdict.failed
    assert findings_of(result) == expected


@pytest.mark.parametrize(
    "line", ["from lib.search import Base", "from .lib.search import Base", "from both import *"]
)
def test_modules_beside_the_file_come_along_and_nothing_else_does(run, tmp_path, line):
    save(
        tmp_path,
        "from .steps import bfs\n" + holder(method(body=f"return bfs({ARGS})"), name="Base"),
        "lib/search.py",
    )
    save(tmp_path, "# coding: ascii\n# é\n" + function("bfs"), "lib/steps.py")
    save(tmp_path, "from lib.search import Base", "both.py")
    save(tmp_path, "", "unused.py")
    check = "import os\nassert 'unused.py' not in os.listdir(os.path.dirname(__file__))"
    result = run(f"{line}\n{check}\nclass Solution(Base): pass")
    assert result.verdict == "accepted", result.summary


def test_a_module_beside_the_file_wins_over_the_standard_one(run, tmp_path):
    save(tmp_path, "class Queue:\n    mine = True", "queue.py")
    assert run(f"from queue import Queue\nQueue.mine\n{SOUND}").verdict == "accepted"


def test_a_failure_in_a_module_beside_the_file_names_that_module(run, tmp_path):
    save(tmp_path, "x = 1\nx = = 2", "helper.py")
    result = run(f"import helper\n{SOUND}")
    assert result.verdict == "compile_error"
    assert (result.traceback[-1].file, result.traceback[-1].line) == ("helper.py", 2)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("big.py", b"#" * 2**21, "limit"),
        ("wide.py", SOUND.encode("utf-16"), "UTF-8"),
        ("ladder.docx", b"PK", "docx"),
    ],
    ids=["oversized", "UTF-16", "another kind"],
)
def test_a_file_that_cannot_be_judged_is_refused_with_the_cause(run, name, data, cause):
    with pytest.raises(UserError, match=cause):
        run(data, name)


LINES = [line for text, _ in ENTRIES.values() for line in text.splitlines()] + ["```", "\x0c"]


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=5), max_size=12).map("\n".join))
def test_any_text_is_read_without_a_crash(text):
    python, source = language_named("python"), Source("a.py", text)
    found = python.functions(source)
    places = found.traceback if isinstance(found, Unbuildable) else found
    failure = Failure(Cause.UNBUILT, message="SyntaxError")
    places += [finding for finding in python.findings(source, failure) if finding.line]
    assert all(1 <= place.line <= len(f"{text}.".splitlines()) for place in places)
