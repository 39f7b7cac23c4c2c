"""Measure how far Word Ladder's verdicts can be trusted. Exits 1 if any part falls short.

python benchmarks/soundness.py [PART...] [--only PATTERN] [--seeds N] [--runs N] [--quick]
"""

import argparse
import contextlib
import functools
import json
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import flaws
from msgspec.structs import replace

from judge.api import run_job
from judge.model import Verdict
from judge.problem.cases import case_for
from judge.problem.catalog import load_problem
from judge.repository.selection import select
from judge.runner.settings import Settings, usable_cores
from judge.runner.submission import prepare_confined

PROBLEM = "word-ladder"
EXAMPLES = Path(__file__).parents[1] / "submissions" / PROBLEM
MARGIN = 1.5
SMALL_WORDS = 100  # some flawed searches would take hours on a big case
# The sound example nearest its limit, and one for each way to fail.
REPEATED = [
    "accepted/letter_lists.py",
    "wrong_answer/meets_too_early.py",
    "time_limit_exceeded/all_pairs.py",
    "time_limit_exceeded/visited_at_dequeue.py",
    "memory_limit_exceeded/every_string.py",
    "run_time_error/early_exit.py",
]
CONDITIONS = ["idle", "busy", "cold", "jobs", "shared"]


def counted_cases(seed: int, quick: bool):
    problem = load_problem(PROBLEM)
    case_specs = [p for p in Settings(quick=quick).select(problem) if not problem.group_of(p).open]
    return [(case_spec.name, case_for(problem, case_spec, seed)) for case_spec in case_specs]


def _surviving_flaws(options, seed: int) -> list[str]:
    # Flawed hashes are the slowest to run, so the case that rejects them comes first.
    cases = sorted(counted_cases(seed, options.quick), key=lambda pair: pair[0] != "collisions")
    calls = [
        (*json.loads(call), expected)
        for _, case in cases
        for call, expected in zip(case.calls, case.expected, strict=True)
    ]
    solvers = flaws.SOUND | _chosen_flaws(options)
    survivors = []
    for name, solve in solvers.items():
        wrong = next((at for at, call in enumerate(calls) if solve(*call) != call[-1]), None)
        if wrong is None:
            survivors.append(name)
        elif len(calls[wrong][2]) <= SMALL_WORDS:
            # Neighbouring flaws are alike, so this call will likely reject the next one too.
            calls.insert(0, calls.pop(wrong))
    return survivors


def _chosen_flaws(options):
    return {name: solve for name, solve in flaws.flawed() if re.search(options.only, name)}


def check_flaws(options) -> bool:
    """Under every seed, each flawed search gives a wrong answer, and the flawless ones none."""
    seeds, count, sound = range(1, options.seeds + 1), len(_chosen_flaws(options)), True
    with ProcessPoolExecutor(usable_cores()) as pool:
        found = pool.map(functools.partial(_surviving_flaws, options), seeds)
        for seed, survivors in zip(seeds, found, strict=True):
            missed = [name for name in survivors if name not in flaws.SOUND]
            print(
                f"seed {seed}: {count - len(missed)} of {count} flaws rejected", *missed, sep="; "
            )
            sound &= survivors == list(flaws.SOUND)
    return sound and count > 0


def _worst_share(path: Path, quick: bool) -> tuple[float, str, Verdict]:
    """The greatest share of a limit that it uses, when allowed twice that limit."""
    built = prepare_confined(select([path], PROBLEM, Settings()).only_task("").job)
    worst = (0.0, "", Verdict.ACCEPTED)
    for name, case in counted_cases(1, quick):
        with built.session() as session:
            # One call may use all of a set's time here, so that the share is of that limit.
            attempt = session.attempt(replace(case, hardest=1), 2 * built.limit_ms(case))
        share = attempt.facts.cpu_ms / built.limit_ms(case)
        if attempt.verdict.failed:
            return share, name, attempt.verdict
        worst = max(worst, (share, name, attempt.verdict))
    return worst


def check_margins(options) -> bool:
    """Sound solutions stay well under every limit, and slow ones go well over some limit."""
    spec = load_problem(PROBLEM).spec
    sound = [*sorted(EXAMPLES.glob("accepted/*.py")), *(Path(r.file) for r in spec.references)]
    slow = sorted(EXAMPLES.glob("time_limit_exceeded/*.py"))
    for name, mistake in spec.mistakes.items():
        slow += map(Path, mistake.slow_files if name != "state-between-calls" else [])
    paths = [path for path in sound + slow if re.search(options.only, path.as_posix())]
    clear = bool(paths)
    with ThreadPoolExecutor(usable_cores()) as pool:
        shares = pool.map(functools.partial(_worst_share, quick=options.quick), paths)
        for path, (share, case, verdict) in zip(paths, shares, strict=True):
            fine = share <= 1 / MARGIN and not verdict.failed if path in sound else share >= MARGIN
            clear &= fine
            print(
                f"{path.parent.name + '/' + path.name:46} {'>' if verdict.exhausted else ' '}"
                f"{share:.2f} of the limit on {case}{'' if fine else f'  TOO CLOSE ({verdict})'}"
            )
    return clear


def _outcomes(cache: str, jobs: int) -> dict[str, str]:
    os.environ["XDG_CACHE_HOME"] = cache
    groups = ("examples", "edge", "random", "scale", "clarify")
    settings, outcomes = Settings(groups=groups, jobs=jobs, explain=False), {}
    for name in REPEATED:
        outcomes[name] = run_job(
            select([EXAMPLES / name], PROBLEM, settings).only_task("").job
        ).verdict.value
    return outcomes


@contextlib.contextmanager
def _busy_processes(count: int) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            stack.callback(process.kill)
        yield


def _repeat(condition: str, folder: str, count: int) -> list[dict[str, str]]:
    """Each run is a new process. Under `shared`, pairs of them start together on an empty cache."""
    together = 2 if condition == "shared" else 1
    runs = range(count)
    caches = [f"{folder}/{run // together * (condition in ('cold', 'shared'))}" for run in runs]
    jobs = [(1, 2, 3, 8)[run % 4] if condition == "jobs" else usable_cores() for run in runs]
    new = multiprocessing.get_context("spawn")
    with (
        _busy_processes(6 if condition == "busy" else 0),
        ProcessPoolExecutor(together, new, max_tasks_per_child=1) as pool,
    ):
        return list(pool.map(_outcomes, caches, jobs))


def check_stability(options) -> bool:
    """Each run gives each example the verdict that its folder is named after."""
    right, stable = {name: name.partition("/")[0] for name in REPEATED}, True
    for condition in filter(functools.partial(re.search, options.only), CONDITIONS):
        with tempfile.TemporaryDirectory() as folder:
            if condition == "busy":  # limits set on an idle machine are the hardest to meet
                _repeat("idle", folder, 1)
            runs = _repeat(condition, folder, options.runs)
        wrong = Counter(f"{n}: {v}" for run in runs for n, v in run.items() if v != right[n])
        print(f"{condition}: {runs.count(right)} of {len(runs)} runs right", *wrong.items())
        stable &= not wrong
    return stable


PARTS = {
    "flaws": check_flaws,
    "margins": check_margins,
    "stability": check_stability,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of: {', '.join(PARTS)}")
    parser.add_argument(
        "--only",
        default="",
        metavar="PATTERN",
        help=f"the flaws, files or conditions ({', '.join(CONDITIONS)}) that match",
    )
    parser.add_argument("--seeds", type=int, default=10, help="for flaws")
    parser.add_argument("--runs", type=int, default=20, help="for each condition of stability")
    parser.add_argument(
        "--quick", action="store_true", help="leave out the big groups, but not in stability"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part named {unknown.pop()}")
    sys.stdout.reconfigure(line_buffering=True)
    short = []
    for part in options.parts or PARTS:
        print(f"== {part}")
        short += [] if PARTS[part](options) else [part]
    print(f"Falls short: {', '.join(short)}" if short else "All hold.")
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
