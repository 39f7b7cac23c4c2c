"""Standalone files build and run by the commands that they give, and print the right answers."""

import json
import re
import subprocess
import textwrap

import pytest
from solutions import PROGRAMS, Solution, signature, source_of
from support import need, save
from typed_problems import PROBLEMS, save_problem

from judge.errors import UserError
from judge.languages import language_for, part_of
from judge.languages.entry import choose_entry
from judge.languages.standalone import Reproduction
from judge.problem.catalog import load_problem
from judge.problem.model import Case
from judge.values.signature import Method, Parameter, Signature

# Each method gives its argument back. The long ones are read from files where that matters.
ECHOES = {
    "list": ("ListNode", [1, 2, 3, 4, 5, 6]),
    "tree": ("TreeNode", [1, None, 2, *range(600)]),
    "graph": ("GraphNode", [[2], [1, 3], [2]]),
    "board": ("char[][]", [["a", "'"], []]),
    "words": ("string[]", ['a "b" \\', ""] * 200),
    "rows": ("int[][]", [[], [-1, 2]] * 200),
}
ECHO = Signature(
    class_name="Echo",
    methods=[Method(name, [Parameter("x", kind)], kind) for name, (kind, _) in ECHOES.items()],
)
CODE = {
    "py": "from common.tree import TreeNode\nclass Echo:\n"
    + "".join(f"    def {name}(self, x: Any): return x\n" for name in ECHOES)
    + "print(Echo().list(input()))",
    "js": "const { TreeNode } = require('../tree');\nexport class Echo {"
    + "".join(f"{name}(x) {{ return x; }}" for name in ECHOES)
    + "}\nif (require.main === module) process.exit(1);",
    "java": """
        package mine;
        public class Outer { class Echo {
            private ListNode list(ListNode x) { return x; }
            TreeNode tree(TreeNode x) { return new Pair<>(x, 0).getKey(); }
            Node graph(Node x) { return x; }
            char[][] board(char[][] x) { return x; }
            List<String> words(List<String> x) { return x; }
            int[][] rows(int[][] x) { return x; }
        } }""",
    "cpp": """
        struct ListNode { int val; ListNode* next = nullptr; ListNode(int x) : val(x) {} };
        struct Echo {
            ListNode* list(ListNode* x) { return x; }
            TreeNode* tree(TreeNode* x) { return x; }
            Node* graph(Node* x) { return x; }
            auto board(vector<vector<char>>& x) { return x; }
            auto words(vector<string>& x) { return x; }
            auto rows(vector<vector<long long>>& x) { return x; }
        };
        int main() { abort(); }""",
}


def standalone(source, wanted, args, expected, earlier=()):
    language = language_for(source)
    repro = Reproduction(
        source=source,
        entry=choose_entry(language.functions(source), wanted)[0],
        signature=wanted,
        earlier=list(earlier),
        args=args,
        expected=expected,
        about="A test",
        runtime=language.runtime(),
    )
    return part_of(language.name, "standalone").write(repro)


def answers(output):
    pairs = re.findall(r"  Expected  (.*)\n  Got       (.*)", output)
    return [tuple(map(json.loads, pair)) for pair in pairs]


def run(made, folder):
    for name, text in made.files.items():
        save(folder, text, name)
    steps = " && ".join(made.commands[step] for step in ("Build", "Run") if step in made.commands)
    done = subprocess.run(steps, shell=True, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return answers(done.stdout)


@pytest.mark.parametrize("suffix", CODE)
def test_every_kind_of_value_goes_there_and_back(tmp_path, suffix):
    need(PROGRAMS.get(suffix, "python3"))
    values = [value for _, value in ECHOES.values()]
    args = [["Echo", *ECHOES], [[], *([value] for value in values)]]
    earlier = [[["Echo", "list"], [[], [[7]]]]]
    made = standalone(source_of(suffix, CODE[suffix]), ECHO, args, [None, *values], earlier)
    assert run(made, tmp_path) == [(value, value) for value in values]


def test_go_imports_what_it_uses_and_prints_every_kind_of_value():
    """The judge builds this one: `go run` would first spend seconds on the standard library."""
    need("go")
    types = ["*ListNode", "*TreeNode", "*Node", "[][]byte", "[]string", "[][]int"]
    methods = "".join(
        f"func (Echo) {name.title()}(list {kind}) {kind} {{ return list }}\n"
        for name, kind in zip(ECHOES, types, strict=True)
    )
    uses = "list := &ListNode{}; _ = list.Next; _ = math.Pi"
    code = f"type Echo struct{{}}\nfunc Constructor() Echo {{ {uses}; return Echo{{}} }}\n{methods}"
    values = [value for _, value in ECHOES.values()]
    args = [["Echo", *ECHOES], [[], *([value] for value in values)]]
    text = standalone(source_of("go", code), ECHO, args, [None, *values]).files["standalone.go"]
    assert '"math"' in text and '"container/list"' not in text
    text = text.replace("func main() {", "func solve() int { run(); return 0 }\nfunc run() {")
    with Solution(source_of("go", text), signature("int")) as solution:
        output = solution.attempt(Case([b"[]"], [0], 0), 5000, 2**16).facts.output
    assert answers(output) == [(value, value) for value in values]


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_kind_of_problem_gives_its_answer(tmp_path, capsys, name):
    problem = load_problem(str(save_problem(tmp_path, name)))
    source = source_of("py", textwrap.dedent(PROBLEMS[name][1]))
    for case in (case_spec.content for case_spec in problem.case_specs):
        made = standalone(source, problem.signature, json.loads(case.calls[0]), case.expected[0])
        scope = {"__name__": "__main__"}
        exec(made.files["standalone.py"].replace("sys.setrecursionlimit", "int"), scope)
        expected, got = zip(*answers(capsys.readouterr().out), strict=True)
        assert expected == got


def test_earlier_calls_helpers_and_packages_come_along(tmp_path):
    need("node")
    code = "import { seen } from './state';\nconst solve = (n) => seen.push(n);"
    source = source_of("js", code, **{"state.js": "export const seen = [];"})
    assert run(standalone(source, signature("int", "int"), [5], 1, [[4]]), tmp_path) == [(1, 2)]
    code = "const solve = (n) => new MinPriorityQueue({ priority: (x) => x }).size();"
    made = standalone(source_of("js", code), signature("int", "int"), [5], 1)
    assert made.commands["Install"] == "npm install"
    assert "priority-queue@5" in made.files["package.json"]


def test_typescript_keeps_its_types_and_loses_its_demo():
    need("npm")
    code = "import { ListNode } from '../list';\nconst solve = (a: ListNode) => a;\nsolve(demo);"
    text = standalone(source_of("ts", code), signature("ListNode", "ListNode"), [[1]], [1]).files
    assert "(a: ListNode)" in text["standalone.ts"]
    assert "globalThis.ListNode =" in text["standalone.ts"]
    assert not re.search(r"demo|\.\./list", text["standalone.ts"])


def test_more_nodes_than_the_compiler_takes_are_refused_with_a_way_on():
    need("javac")
    source = source_of("java", "class A { int solve(Node a) { return 0; } }")
    with pytest.raises(UserError, match="--input"):
        standalone(source, signature("int", "GraphNode"), [[[1]] * 5000], 0)
