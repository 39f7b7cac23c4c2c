"""How `judge grade` compares with a pytest process for each file, and how it scales.

python benchmarks/grading.py pytest [--files 60] [--cases 30] [--rounds 3] [--problems NAME...]
python benchmarks/grading.py scaling [--sizes 100 1000] [--python-only] [--case tiny]
"""

import argparse
import contextlib
import csv
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import piles
import psutil
from peers.environments import installed_judge, program
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
SUITE = ["--problem=word-ladder", "--group=examples", "--group=edge"]
COMMENTS = {".py": "#", ".js": "//", ".java": "//", ".cpp": "//"}
OTHER_LANGUAGE_EVERY = 10
PROBLEMS = ["word-ladder", "coin-change", "number-of-islands", "longest-common-subsequence"]
AT_ONCE = 2
PLAIN = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "CI"))}
# In the page: how long an action takes, up to the next frame drawn.
TIMED = """async (action) => {
  const start = performance.now();
  const input = document.querySelector("[name=words]");
  if (action === "sort") document.querySelectorAll("th button")[1].click();
  else { input.value = "7"; input.dispatchEvent(new Event("input", {bubbles: true})); }
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - start;
}"""


def make_pile(path: Path, size: int, python_only: bool) -> None:
    """A Canvas zip of right, wrong, slow and broken files, no two alike."""
    folders = [ROOT / "problems/word-ladder", ROOT / "submissions/word-ladder"]
    files = sorted(file for f in folders for file in f.rglob("*") if file.suffix in COMMENTS)
    python = [file for file in files if file.suffix == ".py"]
    others = [file for file in files if file.suffix != ".py"]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(size):
            turn = number % 100  # each hundred is the same mix, so that sizes can be compared
            if turn % OTHER_LANGUAGE_EVERY or python_only:
                file = python[turn * len(python) // 100]
            else:
                file = others[turn * len(others) // 100]
            text = f"{file.read_text()}\n{COMMENTS[file.suffix]} {path.stem} {number}\n"
            name = f"candidate{number:04}_{number + 1}_{number + 5000}_solution{file.suffix}"
            archive.writestr(name, text)


def own_mb(grader: psutil.Process) -> float:
    """The grader, its workers and their sandbox helpers; not the solutions, which those fork."""
    with contextlib.suppress(psutil.Error):
        children = grader.children()
        processes = [grader, *children, *(p for child in children for p in child.children())]
        return sum(process.memory_info().rss for process in processes) / 2**20
    return 0


def grade(pile: Path, cores: int, suite: list[str]) -> tuple[float, float]:
    """Wall seconds, and the peak of the judge's own memory."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    start, peak = time.perf_counter(), 0.0
    with psutil.Popen(
        [sys.executable, "-m", "judge", "grade", pile.name, *suite],
        cwd=pile.parent,
        env=os.environ | {"XDG_CACHE_HOME": str(pile.parent / "cache")},
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, allowed),
    ) as grader:
        while grader.poll() is None:
            peak = max(peak, own_mb(grader))
            with contextlib.suppress(psutil.TimeoutExpired):
                grader.wait(0.5)
    if grader.returncode:
        sys.exit("judge grade failed")
    return time.perf_counter() - start, peak


def marks(staff: Path) -> list[tuple[str, str]]:
    with (staff / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return sorted((row["name"], row["score"]) for row in csv.DictReader(file))


def browse(index: Path) -> str:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(index.as_uri())
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        load = 1000 * (time.perf_counter() - start)
        sort, find = (page.evaluate(TIMED, action) for action in ("sort", "filter"))
    return f"{load:.0f} / {sort:.0f} / {find:.0f} ms"


def measure(folder: Path, size: int, python_only: bool, suite: list[str]) -> list[str]:
    seconds, peaks, scores = [], [], []
    for cores in (1, 2):
        pile = folder / f"pile-{size}-on-{cores}.zip"  # other text each time: no build is reused
        make_pile(pile, size, python_only)
        wall, peak = grade(pile, cores, suite)
        staff = folder / "reports/grades" / pile.stem / "staff"
        seconds.append(wall)
        peaks.append(peak)
        scores.append(marks(staff))
    one, two = seconds
    return [
        f"{size:,}",
        f"{one:.1f} s",
        f"{two:.1f} s",
        f"{one / two:.2f}x",
        f"{1000 * two / size:.0f} ms",
        f"{max(peaks):.0f} MB",
        f"{grade(pile, 2, suite)[0]:.1f} s",
        str(sum(a == b for a, b in zip(*scores, strict=True))),
        browse(staff / "index.html"),
    ]


def scaling(options: argparse.Namespace) -> None:
    suite = SUITE + [f"--case={name}" for name in options.case]
    header = ["Pile", "1 core", "2 cores", "Speed-up", "Each, on 2", "Own memory", "Regrade"]
    header += ["Same score on both seeds", "Page: load / sort / filter"]
    with tempfile.TemporaryDirectory() as name:
        warm_up = Path(name, "warm-up.zip")  # calibration and precompiled headers
        make_pile(warm_up, min(100, *options.sizes), options.python_only)
        grade(warm_up, 2, suite)
        print("|", " | ".join(header), "|\n" + "|---" * len(header) + "|")
        for size in options.sizes:
            row = measure(Path(name), size, options.python_only, suite)
            print("|", " | ".join(row), "|", flush=True)


def timed(work: Callable[[], set[str]]) -> tuple[float, set[str]]:
    start = time.perf_counter()
    passed = work()
    return time.perf_counter() - start, passed


def by_judge(judge: str, folder: Path, out: str) -> set[str]:
    argv = [judge, "grade", "pile", "--problem=spec.yaml", "--group=custom", f"--out={out}"]
    environment = PLAIN | {"XDG_CACHE_HOME": str(folder / "cache")}
    subprocess.run(
        [*argv, f"--jobs={AT_ONCE}"], cwd=folder, env=environment, capture_output=True, check=True
    )
    scores = marks(folder / out / "grades/pile/staff")
    return {name for name, score in scores if float(score) == 100}


def by_pytest(pytest: str, folder: Path) -> set[str]:
    def passes(file: Path) -> bool:
        environment = PLAIN | {"SOLUTION": str(file)}
        done = subprocess.run(
            [pytest, "-q"], cwd=folder, env=environment, capture_output=True, check=False
        )
        return done.returncode == 0

    files = sorted(folder.glob("pile/*.py"))
    with ThreadPoolExecutor(AT_ONCE) as pool:
        return {
            file.stem for file, passed in zip(files, pool.map(passes, files), strict=True) if passed
        }


def one_round(judge: str, folder: Path) -> list[float]:
    """Seconds for pytest, for the judge with an empty cache, and for the judge after that."""
    pytest = program("pytest", "pytest")
    runs = [
        timed(lambda: by_pytest(pytest, folder)),
        timed(lambda: by_judge(judge, folder, "first")),
        timed(lambda: by_judge(judge, folder, "second")),  # no saved result is found there
    ]
    seconds, passed = zip(*runs, strict=True)
    if disputed := set.union(*passed) - set.intersection(*passed):
        sys.exit(f"the judge and pytest disagree on {', '.join(sorted(disputed))}")
    return list(seconds)


def beside_pytest(options: argparse.Namespace) -> None:
    """Each round has a pile and cases of its own. Ratios are taken within a round."""
    judge = installed_judge()
    print(
        "| Problem | pytest | Empty cache | Speed-up | Warm cache | Speed-up |\n" + "|---" * 6 + "|"
    )
    for problem in options.problems:
        rounds = []
        for _ in range(options.rounds):
            with tempfile.TemporaryDirectory() as name:
                seed = random.randrange(2**31)
                piles.make(Path(name), problem, options.files, options.cases, seed)
                pytest, cold, warm = one_round(judge, Path(name))
            rounds.append([pytest, cold, pytest / cold, warm, pytest / warm])
        medians = map(statistics.median, zip(*rounds, strict=True))
        row = "{:.1f} s | {:.1f} s | {:.2f}x | {:.1f} s | {:.2f}x".format(*medians)
        print(f"| {problem} | {row} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = parser.add_subparsers(required=True)
    part = parts.add_parser("pytest")
    part.add_argument("--files", type=int, default=60)
    part.add_argument("--cases", type=int, default=30)
    part.add_argument("--rounds", type=int, default=3)
    part.add_argument("--problems", nargs="+", default=PROBLEMS)
    part.set_defaults(measure=beside_pytest)
    part = parts.add_parser("scaling")
    part.add_argument("--sizes", type=int, nargs="+", default=[100, 1000])
    part.add_argument("--python-only", action="store_true")
    part.add_argument("--case", action="append", default=[], help="beside examples and edge")
    part.set_defaults(measure=scaling)
    options = parser.parse_args()
    options.measure(options)


if __name__ == "__main__":
    main()
