"""`judge grade`"""

import contextlib
import functools
from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import replace

from judge.cli.grade_output import progress_of, report_of
from judge.cli.options import SEED, shared_options
from judge.cli.outputs import Outputs, check_places, deliver, is_stream
from judge.cli.problem_names import complete_problem, warn_of_faults
from judge.errors import JudgeError, UserError
from judge.files import write_atomically
from judge.grading.choice import solves
from judge.grading.cluster import cluster_pool
from judge.grading.container import confinement
from judge.grading.decisions import apply_decisions
from judge.grading.gradebook import Gradebook
from judge.grading.grader import Grader
from judge.grading.gradescope import gradescope_json, gradescope_note
from judge.grading.layouts import LAYOUTS, PLAIN
from judge.grading.people import Roll, find_people, one_person
from judge.grading.pile import Item, open_pile, shown
from judge.grading.pool import local_pool
from judge.grading.roster import read_roster
from judge.grading.spool import open_spool
from judge.grading.store import open_store
from judge.grading.tops import is_code
from judge.languages import SUFFIXES
from judge.phrasing import clip, many
from judge.problem.catalog import catalog, load_problem
from judge.problem.model import Problem
from judge.report.folder import check_writable, write_output
from judge.report.junit import junit_xml
from judge.runner.settings import Settings
from judge.sandbox import READ_ONLY_MOUNTS, memory
from judge.sandbox.launch import abilities

WITHOUT_MOUNTS = (
    "This system allows no read-only mounts, so an earlier upload could have left hidden cases in "
    "files' access times for a new one to print. Read new pages before you send them."
)
FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("grade")
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--problem",
    "asked",
    multiple=True,
    metavar="SLUG|SPEC.yaml",
    shell_complete=complete_problem,
    help="The problem. Repeat it for several.  [default: recognised from each file]",
)
@shared_options
@click.option(
    "--seed",
    type=SEED,
    metavar="N",
    help="For generated cases.  [default: a private one, kept with the pile's grades]",
)
@click.option(
    "--roster",
    "roster_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Canvas's or Moodle's gradebook export, to fill in.",
)
@click.option("--assignment", metavar="NAME", help="The roster's column for these grades.")
@click.option(
    "--points",
    type=float,
    metavar="N",
    help="What the assignment is worth.  [default: as the roster says]",
)
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS, case_sensitive=False),
    help="Where the pile comes from.  [default: told from its names]",
)
@click.option("--growth", is_flag=True, help="Also measure how each solution's time grows.")
@click.option("--gradescope", type=FILE, help="Take PATH as one submission, and write its results.")
@click.option("--cluster", metavar="ADDRESS", help="Judge on the workers of this Dask scheduler.")
def command(
    path: Path,
    asked: tuple[str, ...],
    groups: tuple[str, ...],
    cases: tuple[str, ...],
    quick: bool,
    seed: int | None,
    jobs: int,
    out: Path,
    json_file: str | None,
    junit: Path | None,
    trust: bool,
    roster_file: Path | None,
    assignment: str | None,
    points: float | None,
    layout: str | None,
    growth: bool,
    gradescope: Path | None,
    cluster: str | None,
) -> None:
    """Score a folder or zip of submissions on private cases.

    Staff's results go to OUT/grades/PILE/staff, and a page for each person to
    OUT/grades/PILE/candidates. The same command again judges only what is new.
    """
    if cluster and trust:
        raise UserError("a cluster's workers never judge without a sandbox", "Leave out --trust.")
    if gradescope and (layout or roster_file):
        hint = f"Leave out {'--layout' if layout else '--roster'}."
        raise UserError("--gradescope takes one person's work, not a pile", hint)
    if (assignment or points is not None) and not roster_file:
        raise UserError("--assignment and --points are about a roster", "Pass --roster FILE too.")
    outputs = Outputs(out, json_file, junit)
    check_places((Path(file), object()) for file in (json_file, junit, gradescope) if file)
    if gradescope:
        check_writable(gradescope)
    problems = _problems(asked)
    names = [problem.name for problem in problems]
    settings = Settings(
        groups=tuple(sorted(set(groups))),
        cases=tuple(sorted(set(cases))),
        quick=quick,
        stop_after="exhaustion",
        trust=trust,
        growth=growth,
    )
    _check_selection(settings, problems)
    with contextlib.ExitStack() as held:
        if gradescope and not (trust or cluster):
            held.enter_context(confinement(path, gradescope, out, problems))
            jobs = 1 if memory.is_tight() else jobs
        items = held.enter_context(open_pile(path, out))
        roll = (
            _one(path, items, problems, gradescope)
            if gradescope
            else _roll(path, items, problems, layout)
        )
        hints = [path.resolve().stem, *(problem.spec.title for problem in problems)]
        roster = None
        if roster_file:
            roster = read_roster(
                roster_file, roll, assignment=assignment, points=points, hints=hints
            )
        pool = held.enter_context(
            cluster_pool(cluster) if cluster else local_pool(jobs, trust=trust)
        )
        store = held.enter_context(open_store(out, path, names, roll.people, seed))
        apply_decisions(store.decisions, roll.people, names)
        book = Gradebook(store, held.enter_context(open_spool(store.staff)), roll, names)
        slots = len(roll.people) * max(1, len(problems))
        share = 1 if cluster else max(1, jobs // slots)
        grader = Grader(problems, replace(settings, seed=store.state.seed, jobs=share), store)
        with progress_of(slots) as (prepared, scored):
            for grade in grader.run(roll.people, pool, prepared):
                transcript = book.add(grade)
                scored(grade.reused)
                if gradescope and transcript and transcript.score is not None:
                    write_output(gradescope, gradescope_json(transcript))
        book.close(roster)
        is_anew = book.reused < len(roll.people)
        judged_anew = store.graded_before and is_anew and not (cluster or trust or gradescope)
        if judged_anew and READ_ONLY_MOUNTS not in abilities()[0]:
            book.notes.append(WITHOUT_MOUNTS)
        if json_file and is_stream(Path(json_file)):
            deliver(Path(json_file), b"".join(book.results_json()))
        elif json_file:
            Path(json_file).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(Path(json_file), book.results_json())
        if junit:
            deliver(junit, junit_xml(book.results()))
    outputs.say(report_of(book, store))
    if failed := [row for row in book.rows if row.score is None]:
        raise JudgeError(
            f"no score yet for {many(len(failed), 'submission')}. {failed[0].summary}\n"
            "Once that is mended, the same command judges only those."
        )


def _problems(asked: tuple[str, ...]) -> list[Problem]:
    problems = [load_problem(one) for one in asked if one]
    names = [problem.name for problem in problems]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UserError(f"--problem names {twice} twice", "Give each problem once.")
    return problems


def _check_selection(settings: Settings, problems: list[Problem]) -> None:
    """A mistyped group or case is the caller's mistake, and no candidate's."""
    for problem in problems:
        settings.select(problem)
    if problems:
        return
    warn_of_faults(known := catalog())
    if not (settings.groups or settings.cases):
        return
    errors = []
    for header in sorted(known.headers, key=lambda one: not one.fallback):
        try:
            settings.select(load_problem(header.path))
            return
        except UserError as error:
            errors.append(error)
    raise errors[0]


def _roll(path: Path, items: list[Item], problems: list[Problem], layout: str | None) -> Roll:
    def is_solution(item: Item, *, named: bool = False) -> bool:
        # Two `named` solutions suggest two authors, which holds only within one problem.
        among: Sequence[Problem | None] = (problems[:1] if named else problems) or [None]
        return any(solves(item, problem, named=named) for problem in among)

    roll = find_people(items, is_solution, shown(path.resolve().stem), layout)
    if not any(is_code(upload.item) for person in roll.people for upload in person.uploads):
        hint = f"Give a folder or zip with files that end in {', '.join(SUFFIXES)}."
        raise UserError("no submissions were found", hint, str(path))
    return roll


def _one(path: Path, items: list[Item], problems: list[Problem], gradescope: Path) -> Roll:
    among: Sequence[Problem | None] = problems or [None]
    for problem in among:
        is_solution = functools.partial(solves, problem=problem)
        solvers = [
            person.name
            for person in find_people(items, is_solution, shown(path.resolve().stem), PLAIN).people
            if any(is_solution(upload.item, named=True) for upload in person.uploads)
        ]
        if len(solvers) > 1:
            cause = f"there are {len(solvers):,} solutions ({clip(', '.join(solvers), 200)})"
            write_output(gradescope, gradescope_note(f"Hand in one solution: {cause}.", 0, []))
            raise UserError(cause, "--gradescope takes one person's file or folder.", str(path))
    return one_person(shown(path.resolve().stem), items)
