"""Time each problem and language through each interface, for passing, wrong and slow solutions.

python benchmarks/interfaces.py [--only PATTERN]
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "submissions"
JUDGE = [sys.executable, "-m", "judge"]
API = "import judge, sys; judge.judge_file(sys.argv[1], quick=True)"


def examples() -> list[Path]:
    """One for each problem, verdict and language; the plain one, where there is one."""
    chosen: dict[tuple[Path, str], Path] = {}
    for verdict in ("accepted", "wrong_answer", "time_limit_exceeded"):
        files = sorted(EXAMPLES.glob(f"*/{verdict}/*.*"))
        for file in sorted(files, key=lambda file: not re.match("(?i)plain|list", file.name)):
            chosen.setdefault((file.parent, file.suffix), file)
    return sorted(chosen.values())


def seconds(argv: list[str], folder: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(argv, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        sys.exit(f"{' '.join(argv)} failed:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start


def after_a_save(file: Path) -> float:
    """From saving a change under --watch to the new report."""
    report = file.parent / "watched/index.html"
    argv = [*JUDGE, "run", file.name, "--quick", "--watch", "--out", "watched"]
    with subprocess.Popen(argv, cwd=file.parent, stdout=subprocess.DEVNULL) as watcher:
        for _ in range(2):
            start = time.perf_counter()
            while not report.exists() and watcher.poll() is None:
                time.sleep(0.005)
            elapsed = time.perf_counter() - start
            report.unlink()
            file.write_text(file.read_text() + "\n")
        watcher.terminate()  # a shell's background job ignores Ctrl-C
    return elapsed


def measure(example: Path, folder: Path) -> list[float]:
    file = Path(shutil.copy(example, folder / "pile"))
    pile, quick = file.parent, [*JUDGE, "run", file.name, "--quick"]
    seconds(quick, pile)  # fills the cache, and builds
    return [
        seconds([*JUDGE, "run", file.name], pile),
        seconds(quick, pile),
        seconds([sys.executable, "-c", API, file.name], pile),
        seconds([sys.executable, "-m", "pytest", "--judge", "--judge-quick", file.name], pile),
        seconds([*JUDGE, "grade", file.name, "--quick", "--seed", "1"], pile),
        after_a_save(file),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="PATTERN")
    pattern = parser.parse_args().only
    columns = ["run", "--quick", "API", "pytest", "grade", "--watch"]
    print(f"{'Seconds; all but the first with --quick':62}", *(f"{name:>7}" for name in columns))
    with tempfile.TemporaryDirectory() as history:
        os.environ["XDG_DATA_HOME"] = history
        for example in examples():
            if re.search(pattern, name := str(example.relative_to(EXAMPLES))):
                with tempfile.TemporaryDirectory() as folder:
                    Path(folder, "pile").mkdir()
                    times = measure(example, Path(folder))
                print(f"{name:62}", *(f"{value:7.2f}" for value in times), flush=True)


if __name__ == "__main__":
    main()
