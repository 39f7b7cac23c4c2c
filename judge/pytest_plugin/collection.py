"""Finding solutions as `judge run` does, and keeping pytest from importing them."""

import os
from collections import defaultdict
from collections.abc import Generator, Sequence
from pathlib import Path

import pytest

from judge.discovery.sources import is_document
from judge.errors import UserError
from judge.languages import SUFFIXES
from judge.model import Results
from judge.phrasing import many
from judge.problem.model import PUBLIC_SEED
from judge.pytest_plugin.items import SolutionFile
from judge.report.coverage import unsupported
from judge.report.github import inert
from judge.report.text import printable
from judge.repository.search import Search, is_test
from judge.repository.selection import Selection, Task, select
from judge.runner.settings import Settings, trusted_by_environment, usable_cores

Collectors = Sequence[pytest.Collector]


class Solutions:
    def __init__(self) -> None:
        self._found: defaultdict[Path, list[Task | UserError]] = defaultdict(list)
        self._folders: set[Path] = set()  # those on the way to a solution
        self._test_places: list[Path] | None = None  # where other tests may be, if not anywhere
        self._header = ""

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        config = session.config
        if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
            # `testpaths` says where the tests are, and solutions lie elsewhere.
            self._test_places = [config.rootpath / place for place in config.args]
            config.args = [str(config.rootpath)]
        if config.getoption("judge_only"):
            self._test_places = []
        try:
            selection = _select(config)
        except UserError as error:
            raise pytest.UsageError(inert(printable(f"judge: {error}"))) from None
        for task in selection.tasks:
            self._found[_absolute(task.path)].append(task)
        for path, cause in selection.errors:
            if not selection.baseline.find(path):
                self._found[_absolute(path)].append(cause)
        self._folders = {*path.parents for path in self._found}
        self._header = _header(selection, quick=config.getoption("judge_quick"))

    def pytest_report_header(self) -> str:
        return self._header

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        wanted = collection_path in self._found or collection_path in self._folders
        return None if wanted or self._may_hold_tests(collection_path) else True

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, Collectors, Collectors]:
        """Other plugins' collectors are dropped before they can import a solution."""
        others = yield
        if found := self._found.get(file_path):
            # Under its own folder, it would have pytest run the `__init__.py` there.
            return [SolutionFile.from_parent(parent.session, path=file_path, found=found)]
        return others if self._may_hold_tests(file_path) else []

    def _may_hold_tests(self, path: Path) -> bool:
        return self._test_places is None or any(
            path.is_relative_to(place) or place.is_relative_to(path) for place in self._test_places
        )


def _header(selection: Selection, *, quick: bool) -> str:
    counts = (
        f"{many(len(selection.tasks), 'solution')}, "
        f"passed over {many(selection.passed_over, 'other source file')}"
    )
    lines = [counts + ", without the big groups" * quick]
    lines += selection.notes[selection.searched :]  # a search's first note has the same counts
    lines += unsupported(Results(submissions=[], unsupported=selection.unsupported))
    return "\n".join(f"judge: {inert(printable(line))}" for line in lines)


def _absolute(path: str) -> Path:
    return Path(os.path.abspath(path))


def _select(config: pytest.Config) -> Selection:
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    settings = Settings(
        quick=config.getoption("judge_quick"),
        seed=PUBLIC_SEED if (seed := config.getoption("judge_seed")) is None else seed,
        jobs=max(usable_cores() // workers, 1),
        trust=trusted_by_environment(),
    )
    given = [Path(os.path.relpath(argument.partition("::")[0] or ".")) for argument in config.args]
    paths = [path for path in given if path.is_dir() or _is_solution(path)]
    return select(paths, config.getoption("judge_problem"), settings, each_version=True)


def _is_solution(named: Path) -> bool:
    """A named file is taken for a solution, unless pytest's own tests are likelier."""
    if named.is_file() and is_document(named.name):
        return not is_test(str(named))
    if not named.is_file() or named.suffix.lower() not in SUFFIXES:
        return False
    return not is_test(str(named)) or bool(Search(None, None).solutions_among([str(named)], ""))
