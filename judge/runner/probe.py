"""Proving that the sandbox holds, with a solution of the judge's own that tries to get out."""

import os
from pathlib import Path

import msgspec

from judge.errors import JudgeError
from judge.languages import language_named
from judge.languages.base import Source, Unbuildable
from judge.problem.model import Case
from judge.runner.session import Runnable, Session
from judge.values.signature import Parameter, Signature

SOLUTION = Path(__file__).with_name("probe_solution.py")
PARAMETERS = [Parameter("secrets", "string[]"), Parameter("folders", "string[]")]
SIGNATURE = Signature("breaches", [*PARAMETERS, Parameter("judge", "int")], "string[]")
MEMORY_MB, LIMIT_MS = 256, 20_000


def breaches(secrets: list[Path], folders: list[Path]) -> list[str]:
    """What a solution can do but must not, such as "read /autograder/source".

    It tries to read the `secrets`, and to write in the `folders`.
    """
    python = language_named("python")
    source = Source(SOLUTION.name, SOLUTION.read_text(encoding="utf-8"))
    functions = python.functions(source)
    assert not isinstance(functions, Unbuildable)
    program = python.build(source, functions[0], SIGNATURE, MEMORY_MB)
    assert not isinstance(program, Unbuildable)
    runnable = Runnable(
        command=program.command,
        language=python,
        memory_mb=MEMORY_MB,
        signature=SIGNATURE,
        check=lambda args, expected, actual: None,
    )
    call = msgspec.json.encode([list(map(str, secrets)), list(map(str, folders)), os.getpid()])
    with Session(runnable) as session:
        ruling = session.attempt(Case([call], [[]], 0), LIMIT_MS).ruling
    if failure := ruling.failure:
        cause = f"{failure.error or failure.cause} {failure.message}".strip()
        raise JudgeError(f"the probe did not finish: {cause}")
    return list(ruling.actual)
