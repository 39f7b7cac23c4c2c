"""A pile of distinct Python files, half of them wrong, with small cases for it and for pytest."""

import itertools
import json
import random
import runpy
from collections.abc import Callable, Iterator
from pathlib import Path

from one_edit import slips

import judge
from judge.languages.python.mutations import mutations
from judge.model import Verdict
from judge.problem.cases import case_for
from judge.problem.catalog import load_problem
from judge.problem.model import Problem, Recipe

ROOT = Path(__file__).parents[1]
# LeetCode's implicit imports, which pytest does not supply.
MODULES = ["collections", "functools", "heapq", "itertools", "string", "typing"]
IMPORTS = "".join(f"import {name}; from {name} import *\n" for name in MODULES)
IMPORTS += "import math; from math import inf\n"
SMALL_BYTES = 200
WRONG = (Verdict.WRONG_ANSWER, Verdict.RUN_TIME_ERROR)  # one that hangs would time only the limit
TEST = """
import json, os, runpy, pytest
scope = runpy.run_path(os.environ["SOLUTION"])
@pytest.mark.timeout(10)
@pytest.mark.parametrize("args, expected", json.load(open("cases.json")))
def test_case(args, expected):
    solve = scope.get({function!r}) or getattr(scope["Solution"](), {function!r})
    assert solve(*args) == expected
"""


def make(folder: Path, name: str, files: int, cases: int, seed: int) -> None:
    """Writes `pile/`, `spec.yaml` and `test_pile.py`. The problem must take and give plain data."""
    problem, rng = load_problem(name), random.Random(seed)
    (folder / "pile").mkdir(parents=True)
    _write_cases(folder, problem, cases, rng)

    def verdict(text: str) -> Verdict:
        (file := folder / "trial.py").write_text(IMPORTS + text)
        spec = folder / "spec.yaml"
        return judge.judge_file(file, problem=spec, groups="custom", explain=False).verdict

    sound = [Path(one.file) for one in problem.spec.references]
    sound += sorted((ROOT / "submissions" / name / "accepted").glob("*.py"))
    sound = [file for file in sound if f"def {problem.signature.function}(" in file.read_text()]
    wrong = (text for text in _spoilt(problem, sound, rng) if verdict(text) in WRONG)
    texts = [file.read_text() for file in rng.choices(sound, k=files - files // 2)]
    texts += itertools.islice(itertools.cycle(wrong), files // 2)
    rng.shuffle(texts)
    for number, text in enumerate(texts):
        (folder / f"pile/candidate-{number:03}.py").write_text(f"{IMPORTS}{text}\n# {number}\n")


def _write_cases(folder: Path, problem: Problem, count: int, rng: random.Random) -> None:
    generated = [
        case_for(problem, case_spec, 1)
        for case_spec in problem.case_specs
        if isinstance(case_spec.content, Recipe) and not problem.group_of(case_spec).big
    ]
    answers = {
        call: expected
        for case in generated
        for call, expected in zip(case.calls, case.expected, strict=True)
        if len(call) <= SMALL_BYTES
    }
    calls = filter(_is_shallow(problem), rng.sample(sorted(answers), len(answers)))
    chosen = [(json.loads(call), answers[call]) for call in itertools.islice(calls, count)]
    keys = [parameter.key for parameter in problem.signature.parameters]
    cases = [
        {"name": f"c{at}", **dict(zip(keys, args, strict=True))}
        for at, (args, _) in enumerate(chosen)
    ]
    spec = {"extends": problem.name, "name": "screening", "cases": cases}
    (folder / "spec.yaml").write_text(json.dumps(spec))
    (folder / "cases.json").write_text(json.dumps(chosen))
    (folder / "test_pile.py").write_text(TEST.format(function=problem.signature.function))


def _is_shallow(problem: Problem) -> Callable[[bytes], bool]:
    """Under pytest, a sound solution fails if it recurses deeper than Python's default allows."""
    solutions = [runpy.run_path(one.file)["Solution"] for one in problem.spec.references]

    def is_shallow(call: bytes) -> bool:
        try:
            for solution in solutions:
                getattr(solution(), problem.signature.function)(*json.loads(call))
        except RecursionError:
            return False
        return True

    return is_shallow


def _spoilt(problem: Problem, sound: list[Path], rng: random.Random) -> Iterator[str]:
    """By turns a known mistake, a learner's slip and a mutant, for as long as each kind lasts."""
    known = [Path(file) for mistake in problem.spec.mistakes.values() for file in mistake.files]
    kinds = [
        [file.read_text() for file in known],
        [slip.text for slip in slips() if slip.file in sound],
        [edit.text for file in sound for edit in mutations(file.read_text())],
    ]
    shuffled = (rng.sample(texts, len(texts)) for texts in kinds)
    return filter(None, itertools.chain(*itertools.zip_longest(*shuffled)))
