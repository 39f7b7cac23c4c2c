"""Java, C++ and JavaScript files as people save them. Each `solve` counts a word in a list."""
# ruff: noqa: E501

import pytest
from solutions import Solution, build, signature, source_of, words_for
from support import need, save

from judge.discovery.sources import read_source
from judge.languages import language_named

COUNT = signature("int", "string", "string[]")
FILTER = "b.filter((x) => x === a).length"

SHAPES = {
    "java: inner class of a public one, in a package": """
        /* 词 */ package leetcode.editor . cn;
        import javafx.util.Pair;
        @SuppressWarnings("all") public final class WordCount {
            public static void main(String[] args) { throw new Error(); }
            class Solution {
                private Solution() {}
                private Integer solve(final String a, ArrayList<? extends String> b) {
                    return new Pair<>(a, Collections.frequency(b, a)).getValue();
                }
            }
        }
    """,
    "java: two versions, overloads, and its own Pair and Queue": """
        class Solution { Solution() {} public int solve(String a, List<String> b) { return 9; } }
        record Pair(long count) {}
        class Queue {}
        public class Solution {
            public static long solve(String word, String[] list) { return 8; }
            public static long solve(String a, String... b) {
                return new Pair(Arrays.stream(b).filter(a::equals).count()).count();
            }
            static long solve(String a, Set<String> b) { return 7; }
            static long solve(int a, int b) { return 6; }
        }
    """,
    "java: in a package that the JVM keeps to itself": """
        package java;import java.util.List;
        public class A { int solve(String a, List<String> b) { return Collections.frequency(b, a); } }
    """,
    "java: a method without its class, in a fence": """
        ```java
        import java.util.Collections;
        public int solve(String a, LinkedList<String> b) { return Collections.frequency(b, a); }
        ```
    """,
    "cpp: C++23, with a lambda that calls itself": """
        struct Solution {
            int solve(string a, vector<string>& b) {
                auto count = [&](this auto&& count, size_t at) -> int {
                    if (at == b.size()) return 0;
                    return (b[at].contains(a) && a.contains(b[at])) + count(at + 1);
                };
                return count(0);
            }
        };
    """,
    "cpp: such a lambda, with an array whose length is not constant": """
        struct Solution {
            int solve(string a, vector<string>& b) {
                int n = b.size(), same[n + 1];
                for (int i = 0; i < n; i++) same[i] = b[i] == a;
                auto count = [&](this auto&& count, int at) -> int {
                    return at == n ? 0 : same[at] + count(at + 1);
                };
                return count(0);
            }
        };
    """,
    "java: numbered versions, of which none is preferred": """
        class Solution1 { int solve(String a, List<String> b) { return -1; } }
        class Solution2 { int solve(String a, List<String> b) { return Collections.frequency(b, a); } }
    """,
    "cpp: a contest template": """
        #pragma GCC optimize("O3")
        #include <bits/stdc++.h>
        #define int long long
        #define all(x) x.begin(), x.end()
        #define rep(i, n) for (int i = 0; i < n; i++)
        #define probe (
        using namespace std;
        typedef multiset<string> bag;
        static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
        class Solution { public: int solve(string a, bag& b) { return 9; } };
        class Solution {
            int table[30'000'000 / 8];
        public:
            Solution() {}
            int solve(string, const bag&) const;
        };
        int Solution::solve(string a, const bag& b) const { rep(i, 1) { return count(all(b), a); } }
        signed main() { int n; cin >> n; abort(); }
    """,
    "cpp: overloads in a namespace, and names that std has too": """
        #include <vector>
        int count = 0;
        namespace mine { namespace {
        int solve(int, int) { return 9; }
        std::size_t solve(std::string_view a, std::span<const std::string> b) {
            return std::ranges::count(b, a);
        }
        } }
        int used() { return count; }
    """,
    "js: declared twice": f"const solve = (a, b) => 9;\nconst solve = (a, b) => {FILTER}",
    "js: two versions, each with a demo call": f"""
        var solve = function (a, b) {{ return 9; }};
        console.log(solve("a", []));
        var solve = function (a, b) {{ return {FILTER}; }};
        console.log(solve("a", []));
    """,
    "js: one variable, given two versions": f"""
        let solve = (a, b) => 9;
        solve("a", []);
        solve = (a, b) => {FILTER};
    """,
    "js: a script with a main guard": f"""
        #!/usr/bin/env node
        "use strict";
        const assert = require("assert");
        function solve(a, b) {{ return {FILTER}; }}
        assert.equal(require("fs").readFileSync(0, "utf8"), "");
        if (require.main === module) process.exit(1);
        module.exports = {{ solve }};
    """,
    "js: an anonymous export": f"module.exports = function (a, b) {{ return {FILTER} }}",
    "js: an exported object": f"module.exports = {{ solve(a, b) {{ return {FILTER} }} }}",
    "js: an undeclared global": f"solve = function (a, b) {{ for (x of b); return {FILTER} }}",
    "js: a prototype": f"function S() {{}}\nS.prototype.solve = function (a, b) {{ return {FILTER} }}",
    "js: an ES module": f"""
        import assert, {{ equal as same }} from "node:assert"
        import {{
            Queue,
        }} from "@datastructures-js/queue";
        export const size = (items) => new Queue(items).size();
        export default function solve(a, b) {{ same(1, 1); return size(b) && {FILTER} }}
        export {{ size as length }}
    """,
    "js: a default arrow": f"export default (a, b) => {FILTER};",
    "js: its own Queue and _": f"""
        class Queue {{ own = 0 }}
        var _ = 0;
        Deque = 0;
        var solve = (a, b) => new Queue().own + _ + Deque + {FILTER};
    """,
}


@pytest.mark.parametrize("name", SHAPES)
def test_a_file_runs_as_saved(name):
    with Solution(source_of(name.partition(":")[0], SHAPES[name]), COUNT) as solution:
        assert solution.answer("x", ["x", "y", "x"]) == 2


def test_entry_picks_an_earlier_version():
    with Solution(source_of("js", SHAPES["js: declared twice"]), COUNT, "solve:1") as solution:
        assert solution.answer("x", []) == 9


@pytest.mark.parametrize(
    ("name", "text", "beside"),
    [
        (
            "A.java",
            "class A { int solve(String a, Queue<String> b) { return Help.TWO; } }",
            {"Help.java": "public class Help { static int TWO = 2; }", "Queue.java": "broken"},
        ),
        (
            "a.cpp",
            '#include "lib/help.h"\nint solve(string a, vector<string> b) { return TWO; }',
            {"lib/help.h": '#include "../two.hpp"', "two.hpp": "const int TWO = 2;"},
        ),
        (
            "a.js",
            "import { TWO } from './lib';\nconst solve = (a, b) => TWO",
            {"lib/index.js": "module.exports = require('../two')", "two.js": "export let TWO = 2"},
        ),
    ],
)
def test_the_files_that_it_uses_come_along(tmp_path, name, text, beside):
    for other, content in beside.items():
        save(tmp_path, content, other)
    with Solution(read_source(save(tmp_path, text, name)), COUNT) as solution:
        assert solution.answer("x", []) == 2


def test_no_file_comes_along_from_outside_through_a_link_or_of_another_kind(tmp_path):
    secret = save(tmp_path, "secret", "secret.h")
    save(tmp_path, "secret", "own/notes.txt")
    (tmp_path / "own/link.h").symlink_to(secret)
    names = ["../secret.h", secret, "link.h", "notes.txt"]
    path = save(tmp_path, "".join(f'#include "{name}"\n' for name in names), "own/a.cpp")
    assert read_source(path).companions == {}


def test_a_java_parameter_of_the_wrong_type_is_named():
    text = "class A { int solve(String a, List<Integer> b) { return 0; } }"
    with Solution(source_of("java", text), COUNT) as solution:
        attempt = solution.call("x", [])
    assert attempt.verdict == "compile_error"
    assert "parameter 2 is java.util.List<java.lang.Integer>" in words_for(attempt.ruling)


def test_a_cpp_method_that_cannot_be_called_is_blamed_on_its_own_line():
    text = "class Solution {\n  int solve(string a, vector<string>& b) { return 0; }\n};"
    failure = build(source_of("cpp", text), COUNT)
    assert failure.summary.startswith("Error on line 2: Solution.solve cannot be called")
    assert "private" in failure.summary


@pytest.mark.parametrize(
    ("header", "call", "since"),
    [
        ("", 'format("{}", 1)', 13),
        ("format", 'std::format("{}", 1)', 13),
        ("", "views::enumerate(b)", 13),
        ("", "ranges::to<set<string>>(b)", 14),
        ("", "views::misspelt(b)", None),
    ],
)
def test_a_cpp_library_that_is_too_old_is_blamed(header, call, since):
    text = f"#include <{header or 'set'}>\nint solve(string a, vector<string>& b) {{ {call}; return 0; }}"
    built = build(source_of("cpp", text), COUNT)
    name, version = language_named("cpp").runtime().split()
    is_too_old = bool(since) and name == "gcc" and int(version.partition(".")[0]) < since
    tail = f"(the standard library has it from GCC {since}, and this is gcc {version})"
    assert getattr(built, "summary", "").endswith(tail) == is_too_old


@pytest.mark.parametrize(
    ("suffix", "text", "told"),
    [
        ("java", "import no.Such;\nclass A { Such solve(String a, String[] b) {} }", "line 1: package no"),
        ("cpp", "int f();\nint solve(auto a, auto b) {\n return f() + 1; }", "line 3: undefined reference"),
        ("cpp", "int solve(auto a, auto b) {\n list<int> c;\n sort(c.begin(), c.end()); }", "line 3: no match"),
    ],
)  # fmt: skip
def test_an_error_outside_the_solutions_text_is_traced_to_its_line(suffix, text, told):
    failure = build(source_of(suffix, text), COUNT)
    assert told in failure.summary
    assert not any(word in failure.output for word in ("judge-", "javafx", " " * 100))


def evaluated(*expressions, returns="int"):
    need("node")
    bodies = [
        f"{before}; return {last}" for before, _, last in (e.rpartition(";") for e in expressions)
    ]
    text = "var solve = (at) => [" + "".join(f"() => {{ {body} }}," for body in bodies) + "][at]()"
    with Solution(source_of("js", text), signature(returns, "int")) as solution:
        return [solution.call(at, expected=2).ruling for at in range(len(expressions))]


def test_javascript_values_that_only_look_right_are_wrong():
    codes = ["2n", "'2'", "NaN", "undefined", "Infinity", "2.5", "new Number(2)", "[2]"]
    codes += ["({ toJSON: () => 2 })", "Promise.resolve(2)", "'\\ud800'", "a = []; a[0] = a; a"]
    rulings = evaluated(*codes)
    assert {ruling.verdict for ruling in rulings} == {"wrong_answer"}
    assert (rulings[3].wrong_type.value, rulings[3].wrong_type.wanted) == (
        "undefined",
        "an integer",
    )


@pytest.mark.parametrize(
    ("text", "verdict", "told"),
    [
        ("var solve = (a, b) => {\n  let let = 1 }", "compile_error", "SyntaxError on line 2"),
        ("var solve = (a, b) => a / 2\nif (1) {\n\n", "compile_error", "SyntaxError on line 2"),
        ("require('left-pad')\nvar solve = (a, b) => 1", "compile_error", "module 'left-pad'"),
        ("var solve = (a, b) => _.zipUp(a)", "run_time_error", "_.zipUp is not a function"),
        ("var solve = (a, b) => 1\nJSON.parse('{')", "run_time_error", "SyntaxError on line 2"),
        ("var solve = (a, b) => { throw 'no' }", "run_time_error", "Thrown: 'no'"),
    ],
)
def test_a_javascript_failure_says_what_and_where(text, verdict, told):
    with Solution(source_of("js", text), COUNT) as solution:
        ruling = solution.call("x", []).ruling
    assert ruling.verdict == verdict
    assert told in words_for(ruling)


def test_leetcodes_containers_and_lodash_are_the_real_ones():
    drain = "for (n of [5, 2, 8, 2, 9, 1]) q.{}; Array.from({{ length: 6 }}, () => q.dequeue(){})"
    rising = [1, 2, 2, 5, 8, 9]
    version_6 = {
        "q = new MinPriorityQueue();" + drain.format("enqueue(n)", ""): rising,
        "q = new MaxPriorityQueue((x) => -x);" + drain.format("push(n)", ""): rising,
        "q = new PriorityQueue((a, b) => b - a);" + drain.format("push(n)", ""): rising[::-1],
        "q = new Queue();" + drain.format("enqueue(n)", ""): [5, 2, 8, 2, 9, 1],
        "q = new Deque([1, 2]).pushFront(0); [q.popBack(), q.popFront(), q.back()]": [2, 0, 1],
        "[..._.difference([1, 2, 3], [2]), _.min([undefined, 4, 7])]": [1, 3, 4],
    }  # fmt: skip
    version_5 = {
        "q = new PriorityQueue({ compare: (a, b) => a - b });" + drain.format("enqueue(n)", ""): rising,
        "q = new MinPriorityQueue();" + drain.format("enqueue('x', n)", ".priority"): rising,
        "q = new MinPriorityQueue();" + drain.format("enqueue(n)", ".element"): rising,
    }  # fmt: skip
    for wanted in (version_6, version_5):
        found = evaluated(*wanted, returns="int[]")
        assert [ruling.actual for ruling in found] == [*wanted.values()]
