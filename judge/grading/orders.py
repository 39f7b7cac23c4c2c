"""What passes between the grader and a worker. An order needs nothing of the grader's disk."""

import functools
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.api import Feedback
from judge.languages.base import Source
from judge.model import SubmissionResult
from judge.problem.making import make_case
from judge.problem.model import Case, CaseSpec, Problem
from judge.problem.places import bundled_folder
from judge.problem.spec import Spec
from judge.runner.settings import Settings
from judge.sandbox import launch


class PackedProblem(Struct, frozen=True):
    """A problem, with the files of its own that it names. Bundled ones are on every worker."""

    problem: Problem
    bundled: str
    files: dict[str, bytes]


class Order(Struct, frozen=True):
    source: Source
    packed: bytes
    settings: Settings
    feedback: bytes = b""  # for the second round; JSON, which holds an integer of any size


class Graded(Struct, frozen=True):
    staff: SubmissionResult
    candidate: SubmissionResult  # holds nothing that is hidden


class Reply(Struct, frozen=True):
    feedback: Feedback | None = None
    graded: Graded | None = None
    failure: str = ""  # the cause, which is the judge's own and never the candidate's


def pack(problem: Problem) -> bytes:
    named = {*problem.sources, problem.path}

    def note(path: str) -> str:
        named.add(path)
        return path

    _with_paths(problem.spec, lambda text: note(text) if os.path.isfile(text) else text)
    own = sorted(file for file in named if not Path(file).is_relative_to(bundled_folder()))
    files = {file: Path(file).read_bytes() for file in own}
    return msgspec.msgpack.encode(PackedProblem(problem, str(bundled_folder()), files))


@functools.lru_cache(maxsize=8)
def unpack(data: bytes) -> Problem:
    packed = msgspec.msgpack.decode(data, type=PackedProblem)
    home = launch.new_folder()

    def moved(path: str) -> str:
        if path in packed.files:
            return home + os.path.normpath(path)
        if Path(path).is_relative_to(packed.bundled):
            return str(bundled_folder() / Path(path).relative_to(packed.bundled))
        return path

    for path, content in packed.files.items():
        Path(moved(path)).parent.mkdir(parents=True, exist_ok=True)
        Path(moved(path)).write_bytes(content)
    spec = _with_paths(packed.problem.spec, moved)
    return replace(
        packed.problem,
        spec=spec,
        case_specs=[_timed_here(spec, case_spec) for case_spec in packed.problem.case_specs],
        sources={moved(path): digest for path, digest in packed.problem.sources.items()},
    )


def with_original_paths(reply: bytes) -> bytes:
    """A message must name the author's own file, and not the copy that `unpack` made of it."""
    return re.sub(
        re.escape(os.fsencode(launch.fork_server().workspace)) + rb"/\w+(?=/)", b"", reply
    )


def _with_paths(spec: Spec, change: Callable[[str], str]) -> Spec:
    """A resolved spec names its files by absolute paths, in whichever field."""

    def visit(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: visit(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(visit, value))
        return change(value) if isinstance(value, str) and value.startswith("/") else value

    return msgspec.convert(visit(msgspec.to_builtins(spec)), Spec)


def _timed_here(spec: Spec, case_spec: CaseSpec) -> CaseSpec:
    """Where a limit rests on the reference's time, that must be its time on this machine."""
    case = case_spec.content
    if not isinstance(case, Case) or not case.reference_ms:
        return case_spec
    again = make_case(spec, map(msgspec.json.decode, case.calls))
    return replace(case_spec, content=replace(case, reference_ms=again.reference_ms))
