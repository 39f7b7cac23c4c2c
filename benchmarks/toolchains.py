"""`judge run .` on a repository of compiled solutions, beside the plain toolchain.

    python benchmarks/toolchains.py FOLDER java|cpp|go [--files 100] [--rounds 3] [--no-cold]

It takes one solution of each problem from FOLDER, among those that the judge accepts and the plain
toolchain compiles. The plain side compiles each with a `main` that makes the first example's call,
and starts it once, as many at once as there are cores. It checks nothing, and Go's own cache is
warm. The judge runs every case, so the solutions' own CPU time, spread over the cores, is taken off
its time. Ratios are taken within each round, since a machine's speed drifts.
"""

import argparse
import json
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from judge.languages import language_for, language_named
from judge.languages.base import Function, Source, Unbuildable
from judge.languages.cpp import code as cpp_code
from judge.languages.cpp import reading as cpp_reading
from judge.languages.entry import choose_entry
from judge.languages.go import code as go_code
from judge.languages.go.driver import names_used
from judge.languages.go.staging import STAGED, package_of
from judge.languages.java import code as java_code
from judge.languages.java import reading as java_reading
from judge.languages.writing import nodes_in
from judge.problem.cases import case_for
from judge.repository.selection import select
from judge.runner.job import Job
from judge.runner.settings import Settings, usable_cores
from judge.values.signature import Signature

CORES = usable_cores()
COMMANDS = {
    "java": ["javac Main.java", "java Main"],
    "cpp": ["g++ -std=gnu++2b -O2 Main.cpp -o main", "./main"],
    "go": ["go build -o main Main.go", "./main"],
}
PLAIN, COLD, UNBUILT, BUILT = (
    "The plain toolchain",
    "The judge, with nothing cached",
    "The judge, with only these builds missing",
    "The judge, with the builds cached",
)
Seconds = tuple[float, float]  # on the clock, and of CPU time


def node_classes(signature: Signature) -> dict[str, str]:
    return {kind: kind.removeprefix("Graph") for kind in nodes_in(signature)}


def plain_java(source: Source, entry: Function, signature: Signature, call: str) -> str:
    names = [*node_classes(signature).values(), *["Pair"] * ("Pair<" in source.text)]
    imports = "import java.util.*; import java.util.function.*; import java.util.stream.*;"
    return (
        java_reading.compilable(source.text, imports, entry)
        + "".join(f"\n{java_code.supplied(name)}" for name in names)
        + f"\nclass Main {{ public static void main(String[] words) {{ {call.rstrip(';')}; }} }}"
    )


def plain_cpp(source: Source, entry: Function, signature: Signature, call: str) -> str:
    nodes = "".join(cpp_code.node_definition(*pair) for pair in node_classes(signature).items())
    text = cpp_reading.with_self_passed(source.text)  # GCC has `this auto` only from version 14
    recursive = """
        namespace judge_harness { template <class F> struct Recursive { mutable F f;
        decltype(auto) operator()(auto&&... all) const { return f(*this, all...); } }; }
    """ * (text != source.text)
    heading = f"#include <bits/stdc++.h>\nusing namespace std;\n{nodes}{recursive}"
    return f"{heading}\n{text}\nint main() {{ {call} }}"


def plain_go(source: Source, entry: Function, signature: Signature, call: str) -> str:
    halves = entry.members if signature.round_trip else [entry]
    package = package_of(source, entry, {n for one in halves for n in names_used(one, signature)})
    lacking = set(node_classes(signature).values()) - package.names
    nodes = "".join(map(go_code.definition, lacking))
    return f"{package.files[STAGED].text()}\n{nodes}\nfunc main() {{\n{call}\n}}"


def plain_program(job: Job) -> str:
    """The solution with what LeetCode supplies, and a `main`. Empty if it has no entry point."""
    language, problem = language_for(job.source), job.problem
    functions = language.functions(job.source)
    if isinstance(functions, Unbuildable):
        return ""
    if isinstance(choice := choose_entry(functions, problem.signature, None), Unbuildable):
        return ""
    args = json.loads(case_for(problem, problem.case_specs[0], job.settings.seed).calls[0])
    call = language.call_text(choice[0], problem.signature, args)
    write = {"java": plain_java, "cpp": plain_cpp, "go": plain_go}[language.name]
    return write(job.source, choice[0], problem.signature, call)


def edit() -> str:
    """A comment that no cache has seen."""
    return f"\n// {os.urandom(8).hex()}\n"


def runs_plainly(language: str, program: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, f"Main.{language}").write_text(program + edit())
        return not any(
            subprocess.run(command.split(), cwd=folder, capture_output=True).returncode
            for command in COMMANDS[language]
        )


def run_plain(language: str, programs: list[str]) -> list[bool]:
    with ThreadPoolExecutor(CORES) as pool:
        return list(pool.map(partial(runs_plainly, language), programs))


def save(root: Path, jobs: list[Job], language: str) -> None:
    shutil.rmtree(root / "repository", ignore_errors=True)
    for job in jobs:
        path = root / f"repository/{job.problem.name}/Solution.{language}"
        path.parent.mkdir(parents=True)
        path.write_text(job.source.text + edit())


def run_judge(root: Path) -> dict[str, float]:
    """The CPU seconds that each accepted solution took, by its problem."""
    homes = {"XDG_CACHE_HOME": str(root / "cache"), "XDG_DATA_HOME": str(root / "data")}
    command = [sys.executable, "-m", "judge", "run", ".", "--json", "-"]
    done = subprocess.run(
        command, cwd=root / "repository", env=os.environ | homes, capture_output=True
    )
    return {
        result["problem"]: sum(case.get("cpu_ms") or 0 for case in result["cases"]) / 1000
        for result in json.loads(done.stdout)["submissions"]
        if result["verdict"] == "accepted"
    }


def timed(work: Callable[[], float]) -> Seconds:
    """`work` returns the solutions' own CPU time, which is not counted."""

    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began, cpu_before = time.perf_counter(), cpu()
    own = work()
    return time.perf_counter() - began - own / CORES, cpu() - cpu_before - own


def one_round(
    root: Path, language: str, jobs: list[Job], programs: list[str], cold: bool
) -> dict[str, Seconds]:
    def plain() -> float:
        assert all(run_plain(language, programs))
        return 0

    def judge() -> float:
        own = run_judge(root)
        assert len(own) == len(jobs), {job.problem.name for job in jobs} - set(own)
        return sum(own.values())

    times = {PLAIN: timed(plain)}
    if cold:
        shutil.rmtree(root / "cache")
        times[COLD] = timed(judge)
    save(root, jobs, language)
    return times | {UNBUILT: timed(judge), BUILT: timed(judge)}


def chosen(root: Path, folder: Path, language: str, files: int) -> list[tuple[Job, str]]:
    """Each solution with its plain program. Trying them warms the caches of both sides."""
    found = [task.job for task in select([folder], None, Settings()).tasks]
    by_problem = {
        job.problem.name: job
        for job in reversed(found)
        if job.source.path.endswith(f".{language}") and not job.source.companions
    }
    jobs = random.Random(1).sample(list(by_problem.values()), min(files, len(by_problem)))
    programs = list(map(plain_program, jobs))
    runs = run_plain(language, programs)
    save(root, jobs, language)
    accepted = run_judge(root)
    print(f"Of {len(jobs)} files, {sum(runs)} run plainly and {len(accepted)} are accepted")
    return [
        (job, program)
        for job, program, ran in zip(jobs, programs, runs, strict=True)
        if ran and job.problem.name in accepted
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("language", choices=COMMANDS)
    parser.add_argument("--files", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-cold", action="store_true", help="never empty the judge's cache")
    options = parser.parse_args()
    language = options.language
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        jobs, programs = map(
            list, zip(*chosen(root, options.folder, language, options.files), strict=True)
        )
        save(root, jobs, language)
        rounds = [
            one_round(root, language, jobs, programs, not options.no_cold)
            for _ in range(options.rounds)
        ]
    print(f"{len(jobs)} files, {language_named(language).runtime()}, {CORES} cores")
    for name in rounds[0]:
        wall, cpu = (statistics.median(times[name][at] for times in rounds) for at in (0, 1))
        speed = statistics.median(times[PLAIN][0] / times[name][0] for times in rounds)
        print(
            f"  {name:44}{wall:8.2f} s{speed:7.2f}x{1000 * cpu / len(jobs):8,.0f} ms of CPU a file"
        )


if __name__ == "__main__":
    main()
