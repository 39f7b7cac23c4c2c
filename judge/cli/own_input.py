"""`judge run FILE --input ARGUMENTS`"""

import sys

import msgspec
from msgspec.structs import replace

from judge.api import run_job
from judge.cli.outputs import Outputs, exit_status
from judge.cli.progress import watching_progress
from judge.errors import UserError
from judge.files import as_text
from judge.model import MALFORMED, Results, SubmissionResult, Verdict
from judge.phrasing import clip
from judge.practice.arguments import parse_arguments
from judge.practice.statement import examples
from judge.problem.code import authors_code, rules_of
from judge.problem.making import make_case
from judge.problem.model import Case, CaseSpec, Problem
from judge.problem.spec import Group
from judge.report.terminal import Pen, describe_for
from judge.report.wording import answers, literal, returned
from judge.runner.job import Job
from judge.runner.settings import OUTPUT_CHARACTERS
from judge.values.notation import format_arguments

NAME = "--input"  # of the case and its group
MAX_BYTES = 8 * 2**20


def try_input(job: Job, text: str, outputs: Outputs) -> int:
    """Judge the one case that `text` describes."""
    job, case, why = with_own_case(job, text)
    with watching_progress(outputs.to_stderr) as watcher:
        result = run_job(job, watcher)
    result = replace(result, partial="Only your own case was tried.", follow_ups=[])

    stream = outputs.stream
    arguments = format_arguments(job.problem.signature, msgspec.json.decode(case.calls[0]))
    outputs.say(_trial(result, arguments, case, why, Pen.for_stream(stream)))
    outputs.say(describe_for(stream, result, prints=False))
    named = replace(result.cases[0], about=clip(arguments, 1000), about_input=True)
    results = Results(submissions=[replace(result, cases=[named])])
    outputs.write(results)
    return exit_status(results)


def with_own_case(job: Job, text: str) -> tuple[Job, Case, str]:
    """A job with only the case that `text` describes, or standard input if it is `-`.

    Also gives that case, and why its answer is right.
    """
    problem = job.problem
    case, why, note = _read_case(problem, _standard_input() if text == "-" else text)
    groups = problem.spec.groups | {NAME: Group(about="Your own case", hidden=False)}
    problem = replace(
        problem,
        spec=replace(problem.spec, groups=groups),
        case_specs=[*problem.case_specs, CaseSpec(name=NAME, group=NAME, content=case)],
        notes=[note] if note else [],
    )
    settings = replace(
        job.settings, groups=(NAME,), cases=(), quick=False, output_bytes=OUTPUT_CHARACTERS
    )
    return replace(job, problem=problem, settings=settings), case, why


def _standard_input() -> str:
    data = sys.stdin.buffer.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError(f"the limit is {MAX_BYTES:,} bytes", "Try a smaller case.", NAME)
    return as_text(data)


def _read_case(problem: Problem, text: str) -> tuple[Case, str, str]:
    """The case, why its answer is right, and what was changed to make it valid."""
    example = next((arguments for arguments, _ in examples(problem)), "")
    typed = parse_arguments(problem.signature, text, example)
    with authors_code(NAME):
        rules = rules_of(problem.spec)
        args, note = rules.tidy(typed, False)
        case = make_case(problem.spec, [args])
        return case, rules.explain(args, case.expected[0]), note and f"Your case: {note}"


def _trial(result: SubmissionResult, arguments: str, case: Case, why: str, pen: Pen) -> str:
    [tried] = result.cases
    lines = [pen.heading("Your case"), *pen.code(clip(arguments, 1000), fg="cyan")]
    lines.append(f"    Expected  {pen.ink(literal(case.expected[0]))}")
    if tried.verdict in (Verdict.ACCEPTED, Verdict.WRONG_ANSWER):
        is_structure = tried.failure and tried.failure.cause in MALFORMED
        got = answers(tried)[1] if is_structure else returned(tried)
        lines.append(f"    Got       {pen.ink(got)}")
    lines += pen.prose(why)
    if tried.output:
        lines += ["", pen.heading("Printed"), *pen.quoted(tried.output, tried.output_cut, None)]
    return "\n".join([*lines, ""])
