"""How each judge is set up and called. A judge may have several ways; its quickest one counts."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from peers.environments import ROOT, program
from peers.workloads import Example

Timings = dict[str, float]
WARM, COLD = "interview-judge", "interview-judge, first run"
WARM_RUNS = 3
PLAIN_BFS = ROOT / "submissions/word-ladder/accepted/plain_bfs.py"
PLAIN_JAVA = Path(__file__).with_name("Solution.java")
SOLUTION = "from collections import deque\nfrom typing import List\n" + PLAIN_BFS.read_text()
READ_AND_PRINT = """
begin, end, *words = open(0).read().split()
print(Solution().ladderLength(begin, end, words))
"""
BARE_LOOP = """
import json
for args, expected in json.load(open("cases.json")):
    assert Solution().ladderLength(*args) == expected
print("passed")
"""
PYTEST = """
import json, pytest
@pytest.mark.timeout(60)
@pytest.mark.parametrize("args, expected", json.load(open("cases.json")))
def test_case(args, expected):
    assert Solution().ladderLength(*args) == expected
"""
EVALPLUS = """
import json, multiprocessing, sys
from evalplus.eval import untrusted_check
multiprocessing.set_start_method("fork")  # the quickest way, and the one that it was written for
code = open("solution.py").read() + "\\nsolve = lambda *args: Solution().ladderLength(*args)"
cases = json.load(open("cases.json"))
for batch in [cases] if sys.argv[1] == "together" else [[case] for case in cases]:
    inputs, answers = zip(*batch)
    status, _ = untrusted_check("humaneval", code, inputs, "solve", answers, 0, [10] * len(batch))
    assert status == "pass"
print("passed")
"""
OJ_OFFLINE = (
    "import onlinejudge_command.update_checking as check; check.run = lambda: True;"
    "from onlinejudge_command.main import main; main()"
)


class Call(NamedTuple):
    argv: list[str]
    folder: Path
    proof: str  # is in the output once for each of `times`, or the judge did not accept
    times: int = 1
    statuses: tuple[int, ...] = (0,)


def environment(home: Path) -> dict[str, str]:
    """With the judge's cache and history under `home`."""
    plain = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "CI"))}
    return plain | {"XDG_CACHE_HOME": str(home / "cache"), "XDG_DATA_HOME": str(home / "data")}


class Way(NamedTuple):
    judge: str
    calls: list[Call]  # made at the same time

    def seconds(self, home: Path) -> float:
        logs = [call.folder / "log.txt" for call in self.calls]
        start = time.perf_counter()
        processes = []
        for call, log in zip(self.calls, logs, strict=True):
            with log.open("w") as file:
                processes.append(
                    subprocess.Popen(
                        call.argv,
                        cwd=call.folder,
                        env=environment(home),
                        stdin=subprocess.DEVNULL,
                        stdout=file,
                        stderr=file,
                    )
                )
        statuses = [process.wait() for process in processes]
        elapsed = time.perf_counter() - start
        for call, log, status in zip(self.calls, logs, statuses, strict=True):
            if status not in call.statuses or log.read_text().count(call.proof) < call.times:
                sys.exit(f"{self.judge} did not accept the solution:\n{log.read_text()[-2000:]}")
        return elapsed


def cold_and_warm(way: Way, home: Path) -> Timings:
    cold = way.seconds(home)
    return {WARM: statistics.median(way.seconds(home) for _ in range(WARM_RUNS)), COLD: cold}


def _folder(path: Path, files: dict[str, str]) -> Path:
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def _as_files(examples: list[Example], under: str) -> dict[str, str]:
    files = {}
    for at, ((begin, end, words), expected) in enumerate(examples):
        files[f"{under}/{at}.in"] = " ".join([begin, end, *words]) + "\n"
        files[f"{under}/{at}.out"] = f"{expected}\n"
    return files


def ours(command: str, path: Path, examples: list[Example], language: str = "python") -> Way:
    files = {"solution.py": SOLUTION, "Solution.java": PLAIN_JAVA.read_text()}
    lines = ["extends: word-ladder", "name: benchmark", "cases:"]
    for at, ((begin, end, words), expected) in enumerate(examples):
        listed = f"[{', '.join(words)}]"
        if len(words) > 100:
            files[f"{at}.txt"], listed = "\n".join(words), f"{{file: {at}.txt}}"
        values = f"begin: {begin}, end: {end}, words: {listed}, expected: {expected}"
        lines.append(f"  - {{name: c{at}, {values}}}")
    folder = _folder(path, files | {"spec.yaml": "\n".join(lines)})
    file = "solution.py" if language == "python" else "Solution.java"
    argv = [command, "run", file, "--problem", "spec.yaml", "--group", "custom"]
    return Way("interview-judge", [Call(argv, folder, "Accepted")])


def bare_loop(path: Path, examples: list[Example]) -> Way:
    folder = _folder(path, {"loop.py": SOLUTION + BARE_LOOP, "cases.json": json.dumps(examples)})
    return Way(
        "The solution alone, in a loop", [Call([sys.executable, "loop.py"], folder, "passed")]
    )


def _dmoj(path: Path, examples: list[Example]) -> Call:
    cases = [{"in": f"{at}.in", "out": f"{at}.out", "points": 1} for at in range(len(examples))]
    config = {
        "problem_storage_root": [str(path / "problems")],
        "runtime": {"python3": os.path.realpath(sys.executable)},
        "extra_fs": {"PY3": [{"recursive_dir": sys.base_prefix}]},
    }
    files = {
        "judge.yml": json.dumps(config),
        "problems/ladder/init.yml": json.dumps({"test_cases": cases}),
        "solution.py": SOLUTION + READ_AND_PRINT,
    }
    argv = [program("dmoj", "dmoj-cli"), "-c", "judge.yml", "-e", "PY3", "--skip-self-test"]
    argv += [
        "--no-ansi",
        "--",
        "submit",
        "ladder",
        "PY3",
        "solution.py",
        "-tl",
        "60",
        "-ml",
        "999999",
    ]
    return Call(
        argv, _folder(path, files | _as_files(examples, "problems/ladder")), " AC ", len(cases)
    )


def _evalplus(path: Path, examples: list[Example], mode: str) -> Call:
    files = {"solution.py": SOLUTION, "check.py": EVALPLUS, "cases.json": json.dumps(examples)}
    return Call([program("evalplus"), "check.py", mode], _folder(path, files), "passed")


def _oj(folder: Path, command: str) -> Iterator[Way]:
    for jobs in ([], ["-j", "2"]):
        argv = [program("oj"), "-c", OJ_OFFLINE, "test", "-c", command, "-t", "60", *jobs]
        yield Way("online-judge-tools", [Call(argv, folder, "test success")])


def loop_alone(path: Path, examples: list[Example]) -> Iterator[Way]:
    yield bare_loop(path / "loop", examples)


def python_peers(path: Path, examples: list[Example]) -> Iterator[Way]:
    yield from loop_alone(path, examples)
    # DMOJ and EvalPlus judge a solution on one core, so they also get half the cases each.
    for parts in ([examples], [examples[::2], examples[1::2]]):
        named = {f"{len(parts)}-{at}": part for at, part in enumerate(parts)}
        split = ", split in two" * (len(parts) - 1)
        yield Way(
            f"DMOJ{split}", [_dmoj(path / f"dmoj-{name}", part) for name, part in named.items()]
        )
        for mode, title in (("apart", "a child per case"), ("together", "one child")):
            calls = [_evalplus(path / f"{mode}-{name}", part, mode) for name, part in named.items()]
            yield Way(f"EvalPlus, {title}{split}", calls)
    files = {"solution.py": SOLUTION + READ_AND_PRINT} | _as_files(examples, "test")
    yield from _oj(_folder(path / "oj", files), f"{sys.executable} solution.py")
    yield from pytest_peers(path, examples)


def pytest_peers(path: Path, examples: list[Example]) -> Iterator[Way]:
    files = {"test_ladder.py": SOLUTION + PYTEST, "cases.json": json.dumps(examples)}
    for name, options in (("pytest", []), ("xdist", ["-n", "2"])):
        argv = [program(name, "pytest"), "-q", *options]
        call = Call(argv, _folder(path / name, files), f"{len(examples)} passed")
        yield Way("pytest, no isolation", [call])


def failing_pytest(path: Path, solution: str, examples: list[Example]) -> Way:
    files = {"test_ladder.py": solution + PYTEST, "cases.json": json.dumps(examples)}
    argv, proof = [program("pytest", "pytest"), "-q"], f"{len(examples)} failed"
    return Way("pytest on that case", [Call(argv, _folder(path, files), proof, statuses=(1,))])


def java_peers(path: Path, examples: list[Example]) -> Iterator[Way]:
    """The peer gets a class that is compiled already."""
    folder = _folder(path / "oj", _as_files(examples, "test"))
    subprocess.run(["javac", "-d", folder, PLAIN_JAVA], check=True)
    yield from _oj(folder, "java Solution")
