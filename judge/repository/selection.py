"""From the paths that a user gave to the jobs that they mean."""

import os
from collections import Counter
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from judge.errors import UserError
from judge.languages import language_for
from judge.languages.base import Source, Unbuildable
from judge.languages.entry import equal_versions, plain_name
from judge.model import Unsupported, Verdict
from judge.phrasing import many
from judge.problem.catalog import catalog, load_problem, some_names
from judge.problem.model import Header, Problem
from judge.repository.baseline import Baseline, KnownFailure
from judge.repository.named import solutions_in_file
from judge.repository.project import configured_text, project_file
from judge.runner.job import Job
from judge.runner.settings import Settings
lazy from judge.repository.changes import Changes
lazy from judge.repository.config import Config
lazy from judge.repository.search import Search

MAX_VERSIONS = 20
NOT_FOUND_HINT = (
    "The judge knows {}. If a file solves one of them, name it on the command line, or map it "
    "under [tool.judge.problems] in pyproject.toml. Ignored and hidden files are not searched."
)


class Task(Struct, frozen=True):
    path: str
    job: Job
    expected: list[Verdict]
    is_found: bool = False  # in a folder, and not named by the user
    version: str = ""  # where each of a file's versions is judged
    known_failure: KnownFailure | None = None


class Selection(Struct):
    tasks: list[Task] = []
    errors: list[tuple[str, UserError]] = []  # files that were meant, but cannot be judged
    notes: list[str] = []
    searched: bool = False
    passed_over: int = 0  # source files in the searched folders that are no solutions
    source_files: int = 0  # named or searched, in any language; and notes that hold a solution
    unsupported: list[Unsupported] = []
    baseline: Baseline = field(default_factory=Baseline)

    def only_task(self, hint: str) -> Task:
        if self.errors:
            raise self.errors[0][1]
        if len(self.tasks) != 1:
            names = ", ".join(f"{t.job.name} ({t.job.problem.name})" for t in self.tasks[:10])
            raise UserError(f"there is more than one solution to judge: {names}", hint)
        return self.tasks[0]

    def require_some(self, paths: list[Path]) -> None:
        if not (self.tasks or self.errors):
            others = [
                f"Passed over {other.path}: the judge does not run {other.language}."
                for other in self.unsupported[:5]
            ]
            raise UserError(
                f"found no solution among {self.passed_over:,} source files",
                " ".join([*self.notes[1:], *others, NOT_FOUND_HINT.format(some_names(catalog()))]),
                ", ".join(map(str, paths)),
            )


def select(
    paths: list[Path],
    problem: str | None,
    settings: Settings,
    changes: Changes | None = None,
    *,
    each_version: bool = False,
) -> Selection:
    """A named file is judged or refused. A folder is searched. `changes` narrows both."""
    selection, config = Selection(), _project_config()
    asked = load_problem(problem) if problem else None
    wanted = asked.header if asked else None
    folders = [str(path) for path in paths if os.path.isdir(path)]
    found: list[tuple[str, Source, list[Header]]] = []
    for path in (path for path in paths if str(path) not in folders):
        try:
            found += [(str(path), *pair) for pair in solutions_in_file(path, wanted, config)]
        except UserError as error:
            selection.errors.append((str(path), error))
    named = {file for file, _, _ in found}
    if folders:
        found += _searched(folders, named, wanted, config, changes, selection)
    tasks: dict[tuple[str, ...], Task] = {}
    # A broken spec keeps only its own solutions from being judged.
    specs = {header.path for _, _, headers in found for header in headers}
    problems = {spec: _loaded(spec, asked) for spec in specs}
    for file, source, headers in found:
        for header in headers:
            if isinstance(solved := problems[header.path], UserError):
                selection.errors.append((file, solved))
                continue
            job = Job(Path(source.path).stem, source, solved, settings)
            whole = Task(file, job, config.expected(file) if config else [], file not in named)
            for task in _versions(whole) if each_version else [whole]:
                key = solved.name, language_for(source).name, task.version
                task = replace(task, known_failure=selection.baseline.find(file, *key))
                tasks.setdefault((os.path.abspath(file), solved.path, *key), task)
    chosen = _narrowed(_named_apart(list(tasks.values())), selection.notes)
    selection.tasks = [
        task
        for task in chosen
        if not changes or changes.bear_on(task.path, task.job.source, task.job.problem)
    ]
    if not asked:
        selection.notes += [f"Left out: {fault.message}" for fault in catalog().faults]
    if selection.searched or changes:
        selection.notes.insert(0, _account(selection, len(chosen)))
    return selection


def _versions(task: Task) -> list[Task]:
    """A task for each version of the solution, if the file prefers none."""
    job, signature = task.job, task.job.problem.signature
    if job.settings.entry or plain_name(job.source.text).count(plain_name(signature.name)) < 2:
        return [task]
    functions = language_for(job.source).functions(job.source)
    versions = [] if isinstance(functions, Unbuildable) else equal_versions(functions, signature)
    return [
        replace(
            task,
            version=one.label,
            job=replace(job, settings=replace(job.settings, entry=f"{one.label}:{one.line}")),
        )
        for one in versions[-MAX_VERSIONS:]
    ] or [task]


def _loaded(spec: str, asked: Problem | None) -> Problem | UserError:
    try:
        return asked if asked and asked.path == spec else load_problem(spec)
    except UserError as error:
        return error


def _account(selection: Selection, found: int) -> str:
    judged = len(selection.tasks)
    parts = [many(selection.passed_over, "other source file")]
    if found > judged:
        parts.insert(0, f"{found - judged:,} unchanged")
    return f"Found {many(judged, 'solution')}; passed over {' and '.join(parts)}."


def _project_config() -> Config | None:
    if (file := project_file()) and (text := configured_text(file)):
        return Config(file, text)
    return None


def _searched(
    folders: list[str],
    named: set[str],
    wanted: Header | None,
    config: Config | None,
    changes: Changes | None,
    selection: Selection,
) -> list[tuple[str, Source, list[Header]]]:
    search = Search(wanted, config)
    solutions = [*search.solutions_in(folder) for folder in folders]
    errors = dict(search.errors)
    selection.searched = True
    seen = set(map(os.path.abspath, search.seen))
    taken = set(map(os.path.abspath, [*named, *errors, *(found.path for found in solutions)]))
    selection.passed_over = len(seen - taken)
    selection.source_files = len(seen | taken) + len(search.other_code)
    selection.errors += [pair for pair in errors.items() if not changes or changes.touch(pair[0])]
    selection.notes += search.notes
    others = dict.fromkeys(search.unsupported)
    selection.unsupported = [one for one in others if not changes or changes.touch(one.path)]
    if config and any(config.root.samefile(folder) for folder in folders):
        selection.notes += [
            f"In [tool.judge.problems], `{pattern}` matches no source file."
            for pattern in config.idle_patterns(search.seen)
        ]
    return [(s.path, s.source, s.problems) for s in solutions]


def _named_apart(tasks: list[Task]) -> list[Task]:
    """Files that share a name, such as Solution.java, go by their paths."""
    uses = Counter(name for name, _ in {(task.job.name, task.path) for task in tasks})
    return [
        replace(task, job=replace(task.job, name=task.job.source.path))
        if uses[task.job.name] > 1
        else task
        for task in tasks
    ]


def _narrowed(tasks: list[Task], notes: list[str]) -> list[Task]:
    """Apply --group and --case. Each name must belong to one of the problems, not to all."""
    if not tasks:
        return []
    asked = tasks[0].job.settings
    problems = {task.job.problem.path: task.job.problem for task in tasks}
    if len(problems) == 1:
        asked.select(tasks[0].job.problem)
        return tasks
    case_specs = [*problem.case_specs for problem in problems.values()]
    asked.require_names_in(case_specs, "none of these solutions' problems has a")
    settings = {}
    for key, problem in problems.items():
        groups = tuple(
            name for name in asked.groups if any(p.group == name for p in problem.case_specs)
        )
        cases = tuple(
            name for name in asked.cases if any(p.name == name for p in problem.case_specs)
        )
        if groups or cases or not (asked.groups or asked.cases):
            settings[key] = replace(asked, groups=groups, cases=cases)
            settings[key].select(problem)
        else:
            notes.append(f"Left out the solutions to {problem.name}: it has no such case or group.")
    return [  # each version of a solution keeps its own entry point
        replace(task, job=replace(task.job, settings=replace(own, entry=task.job.settings.entry)))
        for task in tasks
        if (own := settings.get(task.job.problem.path))
    ]
