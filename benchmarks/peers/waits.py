"""Where people wait: a save under --watch, a default run, and a whole repository."""

import json
import resource
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from judge.problem.cases import case_for
from judge.problem.catalog import load_problem
from judge.repository.selection import select
from judge.runner.settings import Settings, usable_cores
from peers import entrants
from peers.entrants import COLD, WARM, Call, Timings, Way, cold_and_warm, environment
from peers.workloads import Example

SAVES, PAUSE_SECONDS = 5, 0.5
FILE_SECONDS = 0.06  # that the target allows for each file of a repository
WRONG_BFS = entrants.SOLUTION.replace("(beginWord, 1)", "(beginWord, 0)")


def after_a_save(judge: str, folder: Path, seed: int) -> Timings:
    """The plain BFS, made to count steps in place of words, fails the first example."""
    file = folder / "solution.py"
    file.write_text(WRONG_BFS)
    argv, times = [judge, "run", file.name, "--watch"], []
    with subprocess.Popen(
        argv, cwd=folder, env=environment(folder), stdout=subprocess.PIPE, text=True
    ) as watcher:
        assert watcher.stdout
        for save in range(SAVES):
            next(line for line in watcher.stdout if "Waiting for a save" in line)
            time.sleep(PAUSE_SECONDS)
            start = time.perf_counter()
            file.write_text(f"{WRONG_BFS}attempt = {save}\n")
            next(line for line in watcher.stdout if "Wrong answer" in line)
            times.append(time.perf_counter() - start)
        watcher.terminate()  # a shell's background job ignores Ctrl-C
    peer = entrants.failing_pytest(folder / "pytest", WRONG_BFS, _examples(seed)[:1])
    return {WARM: statistics.median(times), peer.judge: cold_and_warm(peer, folder)[WARM]}


def _examples(seed: int) -> list[Example]:
    problem = load_problem("word-ladder")
    counted = [one for one in problem.case_specs if not problem.group_of(one).open]
    return [
        Example(json.loads(call), expected)
        for case in (case_for(problem, case_spec, seed) for case_spec in counted)
        for call, expected in zip(case.calls, case.expected, strict=True)
    ]


def default_suite(judge: str, folder: Path, seed: int) -> Timings:
    loop, before = entrants.bare_loop(folder / "loop", _examples(seed)), _childrens_seconds()
    loop.seconds(folder)
    own = (_childrens_seconds() - before) / usable_cores()
    argv = [judge, "run", str(entrants.PLAIN_BFS), "--seed", str(seed)]
    timings = cold_and_warm(Way(WARM, [Call(argv, folder, "Accepted")]), folder)
    return {"The solution's CPU time over the cores": own} | timings


def _childrens_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def repository(solutions: Path, files: int, judge: str, folder: Path, seed: int) -> Timings:
    """One Python file for each problem. Its own time is what the kernel counted for its cases,
    which includes reading their input and writing the answers."""
    root, chosen = folder / "repository", dict[str, Path]()
    for task in select([solutions], None, Settings()).tasks:
        if task.path.endswith(".py"):
            chosen.setdefault(task.job.problem.name, Path(task.path))
    for path in list(chosen.values())[:files]:
        (copy := root / path.relative_to(solutions)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    if not chosen:
        sys.exit(f"There is no Python solution in {solutions}")
    way = Way(WARM, [Call([judge, "run", "."], root, "Report: ", statuses=(0, 1))])
    cold, warm = way.seconds(folder), way.seconds(folder)
    judged = json.loads((root / "reports/results.json").read_bytes())["submissions"]
    own = sum(case["cpu_ms"] for one in judged for case in one["cases"]) / 1000 / usable_cores()
    accepted = sum(one["verdict"] == "accepted" for one in judged)
    return {
        "Target: 1.25 times that below, and 60 ms a file": 1.25 * own + FILE_SECONDS * len(judged),
        f"CPU time of {len(judged)} solutions ({accepted} accepted) over the cores": own,
        WARM: warm,
        COLD: cold,
    }
