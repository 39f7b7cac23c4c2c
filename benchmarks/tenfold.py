"""Time each command, language and problem at a usual size, and at ten times that.

python benchmarks/tenfold.py [commands|languages|problems ...] [--only PATTERN]

Each figure is one run, on input that the cache has not seen. Memory is that of the largest process.
"""

import argparse
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from judge import judge_file
from judge.practice.events import note_attempts
from judge.problem.catalog import bundled_names, load_problem
from judge.problem.model import Recipe

ACCEPTED = Path(__file__).parents[1] / "submissions/word-ladder/accepted"
WRONG = ACCEPTED.with_name("wrong_answer") / "meets_too_early.py"
BFS = ACCEPTED / "plain_bfs.py"
# By language: a solution, and one more function to put beside it.
LANGUAGES = {
    "python": ("plain_bfs.py", "def extra{0}(n):\n    return n * {0} + 1\n"),
    "java": ("PlainBfs.java", "class Extra{0} {{ int of(int n) {{ return n * {0} + 1; }} }}\n"),
    "cpp": ("plain_bfs.cpp", "int extra{0}(int n) {{ return n * {0} + 1; }}\n"),
    "javascript": ("plain_bfs.js", "function extra{0}(n) {{ return n * {0} + 1; }}\n"),
    "typescript": ("plain_bfs.js", "function extra{0}(n: number) {{ return n * {0} + 1; }}\n"),
    "go": ("plain_bfs.go", "func extra{0}(n int) int {{ return n * {0} + 1 }}\n"),
}
OWN_CASES = ["--problem", "spec.yaml", "--group", "custom"]
JUDGE = [sys.executable, "-m", "judge"]
# In a small process, since a child's peak memory starts at that of its parent.
MEASURE = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print([time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status)])
"""

Make = Callable[[int], list[str]]  # fills the working folder for a size, and gives the arguments
Job = tuple[str, int, Make]  # its title, and its usual size


def _ladder(words: int, letters: str = "abcdefghij") -> dict[str, object]:
    length = len(str(words)) + 1
    every = map("".join, itertools.product(letters, repeat=length))
    listed = list(itertools.islice(every, words))
    random.shuffle(listed)
    return {"begin": listed[0], "end": listed[-1], "words": listed}


def _spec(cases: list[dict[str, object]], extends: str = "word-ladder") -> None:
    Path("spec.yaml").write_text(json.dumps({"extends": extends, "cases": cases}))


def _solution(language: str, extras: int = 0) -> str:
    name, extra = LANGUAGES[language]
    text = (ACCEPTED / name).read_text()
    text += "".join(extra.format(random.randrange(10**9)) for _ in range(extras + 1))
    file = Path(name).with_suffix(".ts") if language == "typescript" else Path(name)
    file.write_text(text)
    return str(file)


def long_file(language: str, functions: int) -> list[str]:
    return ["run", _solution(language, functions), "--group", "examples"]


def many_cases(language: str, count: int) -> list[str]:
    _spec([_ladder(8) for _ in range(count)])
    return ["run", _solution(language), *OWN_CASES]


def long_case(language: str, words: int) -> list[str]:
    _spec([_ladder(words)])
    return ["run", _solution(language), *OWN_CASES]


def long_wrong_file(functions: int) -> list[str]:
    extras = "".join(map(LANGUAGES["python"][1].format, range(functions)))
    Path("wrong.py").write_text(WRONG.read_text() + extras)
    return ["run", "wrong.py"]


def long_wrong_case(words: int) -> list[str]:
    _spec([_ladder(words)])
    Path("wrong.py").write_text(BFS.read_text().replace("(beginWord, 1)", "(beginWord, 0)"))
    return ["run", "wrong.py", *OWN_CASES]


def own_input(command: str, words: int) -> list[str]:
    given = ", ".join(map(json.dumps, _ladder(words).values()))
    return [command, _solution("python"), "--input", given, *["--write"] * (command == "debug")]


def _copies(count: int) -> None:
    Path("files").mkdir()
    for number, file in zip(range(count), itertools.cycle([BFS, WRONG])):
        Path(f"files/{number}_word_ladder.py").write_text(f"{file.read_text()}# {number}\n")


def many_files(command: str, count: int) -> list[str]:
    _copies(count)
    return [command, "files", "--group", "examples"]


def saved_results(count: int) -> list[str]:
    subprocess.run([*JUDGE, "run", WRONG, "--edit-seconds=0"], capture_output=True, check=False)
    results = json.loads(Path("reports/results.json").read_bytes())
    results["submissions"] *= count
    Path("results.json").write_text(json.dumps(results))
    return ["report", "results.json", "--out", "again"]


def long_history(arguments: list[str], attempts: int) -> list[str]:
    results = [judge_file(file, quick=True, explain=False) for file in (WRONG, BFS)]
    note_attempts([random.choice(results) for _ in range(attempts)])
    return arguments


def own_problems(arguments: list[str], count: int) -> list[str]:
    for number in range(count):
        (folder := Path(f"own/problem-{number}")).mkdir(parents=True)
        (folder / "problem.yaml").write_text("extends: two-sum\n")
    if arguments[0] != "register":
        subprocess.run([*JUDGE, "register", "own"], capture_output=True, check=True)
    return arguments


def own_cases_to_verify(count: int) -> list[str]:
    subprocess.run([*JUDGE, "new", "pairs"], capture_output=True, check=True)
    spec = Path("pairs/problem.yaml")
    cases = "".join(f"  - {{numbers: [{n}, 1, 2], target: 3}}\n" for n in range(count))
    spec.write_text(spec.read_text().replace("\ncases:\n", f"\ncases:\n{cases}"))
    return ["verify", "pairs"]


def more_calls(name: str, times: int) -> list[str]:
    """The problem's first small generated set, with so many times its calls."""
    problem = load_problem(name)
    recipes = (one.content for one in problem.case_specs if not problem.group_of(one).big)
    recipe = next(one for one in recipes if isinstance(one, Recipe))
    request = {"shape": recipe.shape, **recipe.parameters, "count": recipe.count * times}
    if request.get("values") == "every":  # each allowed input is there already
        request |= {"values": "spread"}
    _spec([{"name": f"unseen-{random.randrange(10**9)}", "generate": request}], name)
    return ["run", shutil.copy(problem.spec.references[0].file, "."), *OWN_CASES]


def commands() -> Iterator[Job]:
    yield "run: solutions in a folder", 100, partial(many_files, "run")
    yield "run: functions in a wrong file", 30, long_wrong_file
    yield "run: words in a case that fails", 5000, long_wrong_case
    yield "run --input: words", 500, partial(own_input, "run")
    yield "debug --write: words", 500, partial(own_input, "debug")
    yield "grade: files", 100, partial(many_files, "grade")
    yield "report: results", 100, saved_results
    yield "verify: written cases", 50, own_cases_to_verify
    for arguments in (
        *(["next"], ["history"], ["history", "--out", "page"], ["list"]),
        *([command, "word-ladder"] for command in ("start", "hint", "solution")),
        ["run", str(BFS), "--group", "examples"],
    ):
        title = " ".join(word for word in arguments[:2] if word == arguments[0] or word == "--out")
        yield f"{title}: attempts in the history", 1000, partial(long_history, arguments)
    for arguments in (["register", "own"], ["list"], ["next"], ["show", "problem-1"]):
        yield f"{arguments[0]}: registered problems", 100, partial(own_problems, arguments)


def languages() -> Iterator[Job]:
    for language in LANGUAGES:
        yield f"{language}: functions in the file", 100, partial(long_file, language)
        yield f"{language}: written cases", 200, partial(many_cases, language)
        yield f"{language}: words in a case", 5000, partial(long_case, language)


def problems() -> Iterator[Job]:
    for name in bundled_names():
        yield f"{name}: times the calls of a small set", 1, partial(more_calls, name)


def measure(make: Make, size: int) -> tuple[float, float]:
    """Wall seconds and peak MB. The user's own history and settings are left alone."""
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_DATA_HOME=f"{folder}/.data", XDG_CONFIG_HOME=f"{folder}/.config")
        arguments = make(size)
        done = subprocess.run(
            [sys.executable, "-Sc", MEASURE, *JUDGE, *arguments], capture_output=True, text=True
        )
        seconds, peak_kb, status = json.loads(done.stdout.splitlines()[-1])
        if status not in (0, 1):
            sys.exit(f"judge {arguments[0]} failed: {done.stderr[-1000:]}")
        os.chdir("/")
    return seconds, peak_kb / 1024


PARTS = {"commands": commands, "languages": languages, "problems": problems}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--only", default="", metavar="PATTERN")
    options = parser.parse_args()
    print("| Size of | Usual size | Time | At ten times | Ratio | Memory | At ten times |")
    print("|---" * 7 + "|")
    for title, size, make in (job for part in options.parts for job in PARTS[part]()):
        if re.search(options.only, title):
            measure(make, size)  # what is built once on a machine would flatter the ratio
            (usual, usual_mb), (tenfold, tenfold_mb) = measure(make, size), measure(make, 10 * size)
            times = f"{usual:.2f} s | {tenfold:.2f} s | {tenfold / usual:.1f}"
            memory = f"{usual_mb:.0f} MB | {tenfold_mb:.0f} MB"
            print(f"| {title} | {size:,} | {times} | {memory} |", flush=True)


if __name__ == "__main__":
    main()
