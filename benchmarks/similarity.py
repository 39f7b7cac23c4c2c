"""How well, and how fast, similar submissions are ranked: beside Dolos, and as the pile grows.

python benchmarks/similarity.py --ir-plag IR-Plag-Dataset [--dolos FOLDER] [--tasks 4 5 6 7]
python benchmarks/similarity.py --sizes 60 1000 10000

docs/similarity.md says where to get the data set and Dolos.
"""

import argparse
import bisect
import itertools
import json
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from judge.grading.similarity import Work, compare
from judge.languages import SUFFIXES
from judge.problem.catalog import load_problem

HERE = Path(__file__).resolve().parent
# The counterpart of similarity_dolos.mjs.
OURS = """
import json, sys, time
from pathlib import Path
from judge.grading.similarity import Work, compare
start = time.perf_counter()
works = [Work(f, "", (), None, f, Path(f).read_text) for f in sys.argv[1:]]
pairs = [(pair.a, pair.b, pair.score) for pair in compare(works).pairs]
print(json.dumps({"pairs": pairs, "seconds": time.perf_counter() - start}))
"""


def auc(copies: list[float], others: list[float]) -> float:
    """The chance that a copy outscores another pair. A tie counts half."""
    others = sorted(others)
    below = sum(bisect.bisect_left(others, s) + bisect.bisect_right(others, s) for s in copies)
    return below / 2 / len(copies) / len(others)


def average_precision(copies: list[float], others: list[float]) -> float:
    """A copy ranks last among the pairs that it ties with."""
    copies, both = sorted(copies), sorted(copies + others)
    return statistics.mean(
        (len(copies) - bisect.bisect_left(copies, s)) / (len(both) - bisect.bisect_left(both, s))
        for s in copies
    )


def quality(files: list[Path], pairs: list[tuple[str, str, float]]) -> list[float]:
    """Of the original against each file, then of all pairs. A pair that is not listed scores 0.

    A pair counts as a copy if neither file is one of those that were written independently.
    """
    scores = {frozenset((Path(a), Path(b))): score for a, b, score in pairs}
    every = list(itertools.combinations(files, 2))
    with_original = [pair for pair in every if any(f.parent.name == "original" for f in pair)]
    figures = []
    for chosen in (with_original, every):
        copies, others = [], []
        for pair in chosen:
            independent = any("non-plagiarized" in file.parts for file in pair)
            (others if independent else copies).append(scores.get(frozenset(pair), 0))
        figures += [auc(copies, others), average_precision(copies, others)]
    return figures


def measure(command: list[str], folder: Path, files: list[Path], runs: int) -> list[float]:
    """The quality, then the median seconds of the whole process and of the comparison in it."""
    whole, inner = [], []
    for _ in range(runs):
        start = time.perf_counter()
        output = json.loads(subprocess.check_output([*command, *files], cwd=folder))
        whole.append(time.perf_counter() - start)
        inner.append(output["seconds"])
    return [*quality(files, output["pairs"]), statistics.median(whole), statistics.median(inner)]


def ir_plag(data: Path, dolos: Path | None, tasks: list[int], runs: int) -> None:
    tools = {"judge": ([sys.executable, "-c", OURS], HERE.parent)}
    if dolos:
        tools["Dolos"] = (["node", str(HERE / "similarity_dolos.mjs")], dolos)
    print("| Tool | Task | Original: AUC | AP | All pairs: AUC | AP | Process, s | Comparing, s |")
    print("|---" * 8 + "|")
    for tool, (command, folder) in tools.items():
        rows = {}
        for task in tasks:
            if not (files := sorted(data.resolve().glob(f"case-{task:02}/**/*.java"))):
                sys.exit(f"{data} has no Java files under case-{task:02}")
            rows[task] = measure(command, folder, files, runs)
        rows["mean"] = [statistics.mean(column) for column in zip(*rows.values(), strict=True)]
        for task, figures in rows.items():
            print(f"| {tool} | {task} | {' | '.join(f'{figure:.3f}' for figure in figures)} |")


def pile(size: int, files: list[Path]) -> list[Work]:
    """The files over and over, each time with some numbers changed and a function added."""
    problem, rng, works = load_problem("word-ladder"), random.Random(1), []
    for number, file in zip(range(size), itertools.cycle(files)):
        text = re.sub(r"\b2\b", lambda _: str(rng.randrange(size)), file.read_text())
        if file.suffix == ".py":
            text += f"\ndef extra(x):\n    return x * {number} + {rng.randrange(50)}\n"
        works.append(Work(str(number), f"{number}.html", (), problem, file.name, text.__str__))
    return works


def growth(sizes: list[int]) -> None:
    folder = HERE.parent / "submissions/word-ladder"
    kinds = {
        "mixed": sorted(file for file in folder.rglob("*") if file.suffix in SUFFIXES),
        "nearly all alike": [folder / "accepted/plain_bfs.py"],
    }
    print("| Pile | Files | Comparing, s | Page, s | Pairs | Page, KB |\n" + "|---" * 6 + "|")
    for (kind, files), size in itertools.product(kinds.items(), sizes):
        works, start = pile(size, files), time.perf_counter()
        comparison, compared = compare(works), time.perf_counter()
        page, done = comparison.page(kind), time.perf_counter()
        print(
            f"| {kind} | {size:,} | {compared - start:.2f} | {done - compared:.2f} "
            f"| {len(comparison.pairs):,} | {len(page.encode()) // 1000} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--ir-plag", type=Path, help="the folder that holds case-01 to case-07")
    parser.add_argument("--dolos", type=Path, help="a folder with @dodona/dolos-lib installed")
    parser.add_argument("--tasks", type=int, nargs="+", default=[4, 5, 6, 7])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sizes", type=int, nargs="+", default=[60, 1000, 10_000])
    options = parser.parse_args()
    if options.ir_plag:
        ir_plag(options.ir_plag, options.dolos, options.tasks, options.runs)
    else:
        growth(options.sizes)
