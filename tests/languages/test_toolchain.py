"""Compilers: confined, limited, cached, and sometimes missing."""

# ruff: noqa: E501

import os
import shutil
import subprocess
from collections import defaultdict

import pytest
from msgspec.structs import replace
from solutions import Solution, build, signature, source_of
from support import ROOT, judge, need, save

from judge.languages import NAMES, bounds, build_cache, resident, toolchain
from judge.languages.build_cache import built_harness
from judge.languages.java.language import LANGUAGE as JAVA
from judge.sandbox import memory
from judge.sandbox.child import Child

NUMBER = signature("int")
EXAMPLES = ROOT / "submissions/word-ladder/accepted"


@pytest.mark.parametrize(
    "text", ['int solve() { return\n#include "%s"\n; }', 'asm(".incbin \\"%s\\""); int solve() {}']
)
def test_a_source_cannot_include_a_private_file(tmp_path, text):
    secret = save(tmp_path, "31337", "secret.h")
    failure = build(source_of("cpp", text % secret), NUMBER)
    assert "Permission denied" in failure.output or "not found" in failure.output
    assert "31337" not in failure.output


DOUBLING = "#define A0 1,\n" + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "limit", "told"),
    [
        (DOUBLING + "int a[] = {A40};", {"memory_mb": 250}, "MB of memory"),
        (DOUBLING + "int a[] = {A40};", {"cpu_ms": 300}, "of CPU time"),
        ('#include "/dev/stdout"', {"idle_ms": 300}, "waited"),
    ],
    ids=["memory", "time", "waiting"],
)
def test_a_source_cannot_exhaust_the_machine(monkeypatch, text, limit, told):
    build(source_of("cpp", "#error\nint solve() {}"), NUMBER)  # the harness, under the true limits
    monkeypatch.setattr(toolchain, "BUDGET", replace(toolchain.BUDGET, **limit))
    assert told in build(source_of("cpp", f"{text}\nint solve() {{}}"), NUMBER).summary


def test_a_build_is_cached_and_no_run_can_change_it(monkeypatch):
    text = """
        class Solution {
            int solve() {
                int changed = 0;
                for (String folder : System.getProperty("java.class.path").split(":")) {
                    try { new FileWriter(folder + "/Other.class"); changed++; } catch (Exception e) {}
                }
                return changed;
            }
        }
    """
    build(source_of("java", text), NUMBER)
    monkeypatch.delattr(resident, "compile_with")
    with Solution(source_of("java", text), NUMBER) as solution:
        assert solution.answer() == 0


@pytest.fixture
def compilers(monkeypatch):
    """Each resident compiler that starts, from none."""
    started = []
    monkeypatch.setattr(resident, "_idle", defaultdict(list))
    monkeypatch.setattr(resident, "Child", lambda how: started.append(Child(how)) or started[-1])
    yield started
    for child in started:
        child.close()


def test_javac_is_shared_by_clean_builds_and_keeps_nothing_of_them(compilers):
    helper = "class Secret { static final int ANSWER = %d; }"
    user = "class Solution { int solve() { return Secret.ANSWER; } } "
    for number in (31337, 31338):
        with Solution(source_of("java", user + helper % number), NUMBER) as solution:
            assert solution.answer() == number
    thief = build(source_of("java", user), NUMBER)
    assert "cannot find symbol: variable Secret" in thief.summary
    assert "3133" not in thief.output
    assert [child.alive for child in compilers] == [False]
    long_name = source_of(
        "java", f"class Solution {{ int solve() {{ return 1; }} class {'A' * 300} {{}} }}"
    )
    assert "whose name cannot be used" in build(long_name, NUMBER).summary


def test_typescript_is_stripped_by_one_process_unless_memory_is_tight(compilers, monkeypatch):
    for number in range(4):
        if number == 1:
            monkeypatch.setenv(memory.VARIABLE, "1024")
        text = f"function solve(): number {{ return '\u2028é'.length + {number}; }}"
        with Solution(source_of("ts", text), NUMBER) as solution:
            assert solution.answer() == 2 + number
    assert [child.alive for child in compilers] == [False] * 3


def test_the_headers_that_the_prelude_leaves_out_come_when_they_are_used():
    text = """
        #include <bits/stdc++.h>
        int solve() { return sizeof(filesystem::path) && sizeof(future<int>) && sizeof(smatch); }
    """
    with Solution(source_of("cpp", text), NUMBER) as solution:
        assert solution.answer() == 1


def test_an_unchanged_file_is_built_without_being_read_again(monkeypatch):
    source = source_of("cpp", "int solve() { return 7; }")
    build(source, NUMBER)
    monkeypatch.delattr(bounds, "read")
    with Solution(source, NUMBER) as solution:
        assert solution.answer() == 7


def test_a_harness_is_made_once_and_again_when_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    made = []

    def make():
        made.append(True)
        return {"a/part": b"whole"}

    part = built_harness("x", "key", make) / "a/part"
    built_harness("x", "key", make)
    assert len(made) == 1
    for damage in (lambda: part.write_bytes(b"hole"), part.unlink):
        damage()
        assert (built_harness("x", "key", make) / "a/part").read_bytes() == b"whole"


def test_the_builds_that_were_used_last_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(build_cache, "KEPT_BYTES", 10)
    folders = {key: built_harness("x", key, lambda: {"part": b"whole"}) for key in "abc"}
    for age, folder in enumerate(reversed(folders.values()), 1):
        os.utime(folder, (0, 1000 - age))
    built_harness("x", "a", dict)
    build_cache._prune_once.cache_clear()  # as in the next run
    built_harness("x", "d", lambda: {"part": b"whole"})
    assert [key for key, folder in folders.items() if folder.exists()] == ["a", "c"]


def test_a_harness_works_without_a_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(save(tmp_path, "", "a file")))
    assert (
        built_harness("x", "uncached", lambda: {"part": b"whole"}) / "part"
    ).read_bytes() == b"whole"


@pytest.mark.parametrize(
    ("name", "told"),
    [("PlainBfs.java", "a JDK"), ("plain_bfs.cpp", "apt install g++"), ("plain_bfs.js", "Node.js")],
)
def test_a_missing_tool_is_not_the_candidates_fault(tmp_path, name, told):
    shutil.copy(EXAMPLES / name, tmp_path)
    done = judge("run", name, cwd=tmp_path, env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert "is not on PATH" in done.stderr + done.stdout
    assert told in done.stderr + done.stdout


LAUNCHER = """
    #include <stdlib.h>
    #include <unistd.h>
    int main(int count, char** words) { return execv(getenv("CHOSEN"), words); }
"""


def test_a_launcher_is_asked_again_which_jdk_it_starts(tmp_path, monkeypatch):
    source = save(tmp_path, LAUNCHER, "bin/javac.c")
    subprocess.run([need("gcc"), source, "-o", source.with_suffix("")], check=True)
    monkeypatch.setenv("PATH", str(source.parent))
    for version in ("17.0.1", "21.0.2"):
        told = f"  java.home = {tmp_path / version}\n  java.runtime.version = {version}"
        javac = save(tmp_path, f"#!/bin/sh\necho '{told}'", f"{version}/bin/javac")
        javac.chmod(0o755)
        monkeypatch.setenv("CHOSEN", str(javac))
        toolchain._answer.cache_clear()  # as in the next run
        assert JAVA.runtime() == f"Java {version}"


def test_doctor_tells_missing_old_and_broken_tools_apart(tmp_path):
    save(tmp_path, "#!/bin/sh\necho 18.1.0 /nowhere", "bin/node").chmod(0o755)
    broken = '#!/bin/sh\n[ "$1" = -v ] && echo gcc version 12.1'
    save(tmp_path, broken, "bin/g++").chmod(0o755)
    done = judge("doctor", cwd=tmp_path, env={"PATH": str(tmp_path / "bin")})
    assert done.returncode == 3
    assert "Java        not available: javac is not on PATH" in done.stdout
    assert "is version 18.1.0, which is too old" in done.stdout
    assert "C++         broken: " in done.stdout


def test_doctor_self_tests_every_language(tmp_path):
    for program in ("javac", "g++", "node", "go"):
        need(program)
    done = judge("doctor", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert "in force: Landlock" in done.stdout
    assert done.stdout.count(" ready: ") == len(NAMES)
