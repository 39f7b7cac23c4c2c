"""Time this judge beside others: whole-process wall time, the same solution and cases.

python benchmarks/speed.py [PART...] [--beside all|pytest|loop] [--rounds N]
python benchmarks/speed.py repository --solutions FOLDER [--files N]
"""

import argparse
import random
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from peers import entrants, waits
from peers.entrants import COLD, WARM, Call, Timings, Way, cold_and_warm
from peers.environments import installed_judge, program
from peers.workloads import WORKLOADS, Workload

PEERS = {"all": entrants.python_peers, "pytest": entrants.pytest_peers, "loop": entrants.loop_alone}


def beside_peers(workload: Workload, beside: str, judge: str, folder: Path, seed: int) -> Timings:
    examples = workload.examples(seed)
    way = entrants.ours(judge, folder / "ours", examples, workload.language)
    timings = cold_and_warm(way, folder)
    if workload.language == "java":
        # Builds are cached by content, so a changed file makes the warm run compile as well.
        with (folder / "ours/Solution.java").open("a") as file:
            file.write("// changed\n")
        timings["interview-judge, file unchanged"] = timings[WARM]
        timings[WARM] = cold_and_warm(way, folder)[COLD]
    peers = entrants.java_peers if workload.language == "java" else PEERS[beside]
    for peer in peers(folder, examples):
        timings[peer.judge] = min(peer.seconds(folder), timings.get(peer.judge, float("inf")))
    return timings


def extra_case(judge: str, folder: Path, seed: int) -> Timings:
    """From the difference between 200 and 5,200 written cases, less the solution's own time."""
    beyond = []
    for count in (200, 5200):
        timings = beside_peers(Workload("", tiny=count), "loop", judge, folder / str(count), seed)
        beyond.append(timings[WARM] - timings["The solution alone, in a loop"])
    return {WARM: (beyond[1] - beyond[0]) / 5000}


def start_up(judge: str, folder: Path, seed: int) -> Timings:
    calls = {
        "pytest --version": Call([program("pytest", "pytest"), "--version"], folder, "pytest"),
        "judge --help": Call([judge, "--help"], folder, "Usage"),
        "judge list": Call([judge, "list"], folder, "word-ladder"),
    }
    return {name: cold_and_warm(Way(name, [call]), folder)[WARM] for name, call in calls.items()}


def show(title: str, rounds: list[Timings]) -> None:
    """Ratios are to the first row, and taken within each round, since a machine's speed drifts."""
    times, ratios = defaultdict(list), defaultdict(list)
    for timings in rounds:
        for name, seconds in timings.items():
            times[name].append(seconds)
            ratios[name].append(seconds / next(iter(timings.values())))
    print(f"\n{title}")
    for name in times:
        milliseconds, ratio = 1000 * statistics.median(times[name]), statistics.median(ratios[name])
        print(f"  {name:56}{milliseconds:12,.2f} ms{ratio:9.2f}x", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = [*WORKLOADS, "suite", "extra", "start", "watch"]
    parser.add_argument("parts", nargs="*", default=names, help=", ".join([*names, "repository"]))
    parser.add_argument("--rounds", type=int, help="3 by default, or 1 for a repository")
    parser.add_argument("--beside", choices=PEERS, default="all", help="for Python's workloads")
    parser.add_argument("--solutions", type=Path, help="a folder to take the repository from")
    parser.add_argument("--files", type=int, default=100, help="the most to take")
    parser.add_argument("--judge", help="the command to time, in place of a new installation")
    options = parser.parse_args()
    if "repository" in options.parts and not options.solutions:
        parser.error("repository needs --solutions")
    parts: dict[str, tuple[str, Callable[[str, Path, int], Timings]]] = {
        name: (workload.title, partial(beside_peers, workload, options.beside))
        for name, workload in WORKLOADS.items()
    } | {
        "suite": ("The default suite", waits.default_suite),
        "extra": ("Each extra tiny case, beyond the solution's own time", extra_case),
        "start": ("Start-up", start_up),
        "watch": ("From a save to the verdict, on a case that still fails", waits.after_a_save),
        "repository": ("A repository", partial(waits.repository, options.solutions, options.files)),
    }
    judge = options.judge or installed_judge()
    for name in options.parts:
        title, measure = parts[name]
        rounds = []
        for _ in range(options.rounds or (1 if name == "repository" else 3)):
            with tempfile.TemporaryDirectory() as folder:
                rounds.append(measure(judge, Path(folder), random.randrange(2**31)))
        show(title, rounds)


if __name__ == "__main__":
    main()
