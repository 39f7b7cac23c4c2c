"""Finding the solutions among a folder's files. Most are passed over without being parsed."""

import os
import re
import stat
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.discovery.documents import Document
from judge.discovery.evidence import Sure, is_same
from judge.discovery.marks import OPENING, Mark, Strength, firm_mark
from judge.discovery.ranking import Ranking, known_problems
from judge.discovery.sources import is_document, max_bytes, read_source, shown_path
from judge.discovery.vocabulary import is_shared
from judge.errors import UserError
from judge.files import as_text
from judge.languages import SUFFIXES
from judge.languages.base import Source
from judge.model import Unsupported
from judge.phrasing import some_of
from judge.problem.model import Header
from judge.repository.listing import source_files, suffix_of
from judge.repository.other_languages import OTHER_CODE, OtherLanguages
from judge.repository.sieve import Sieve, definitions_in, is_about, words_in
lazy from judge.repository.config import Config

TEST_PATH = re.compile(
    r"(^|/)(tests?|__tests__)/|(^|/)(conftest\.|tests?[_.-]|Test[A-Z0-9])[^/]*$"
    r"|([_.-](tests?|spec)|Tests?)\.\w+$"
)


class Solution(Struct, frozen=True):
    path: str
    source: Source
    problems: list[Header]
    sure: Sure


class Search:
    """With `wanted`, only solutions to that problem are found."""

    def __init__(self, wanted: Header | None, config: Config | None) -> None:
        self._wanted, self._config = wanted, config
        self._known = known_problems(wanted)
        self._sieve = Sieve([name for name, p in self._known.entry_names if self._is_sought(p)])
        self._here = os.getcwd()
        self._doubtful: list[str] = []
        self.seen: list[str] = []
        self.other_code: set[str] = set()
        self.unsupported: list[Unsupported] = []
        self._other = OtherLanguages(self._known.entry_names)
        self.errors: list[tuple[str, UserError]] = []
        self.notes: list[str] = []

    def solutions_in(self, folder: str) -> list[Solution]:
        paths = source_files(folder, self.notes)
        self._doubtful = []
        code = [path for path in paths if suffix_of(path) in SUFFIXES]
        found = self.solutions_among(code, folder)
        rest = [p for p in paths if suffix_of(p) not in SUFFIXES and not self._is_excluded(p)]
        self.other_code.update(path for path in rest if not is_document(path))
        for path in rest:
            if is_test(path.removeprefix(f"{folder}/")):
                continue
            if is_document(path):
                found += self._in_document(path)
            else:
                self.unsupported += self._in_other_language(path)
        found = sorted(_without_copies(found), key=lambda solution: solution.path)
        if self._doubtful:
            self.notes.append(
                f"Passed over, as the problem is in doubt: {some_of(self._doubtful)}. To have such "
                "a file judged, put its problem's name in its path, or map it in pyproject.toml."
            )
        return found

    def solutions_among(self, paths: list[str], folder: str) -> list[Solution]:
        found = []
        for path in paths:
            self.seen.append(path)
            if not self._is_excluded(path):
                try:
                    found.append(self._examine(path, folder))
                except UserError as error:
                    self.errors.append((path, error))
        return _without_helpers([solution for solution in found if solution and solution.problems])

    def _in_document(self, path: str) -> list[Solution]:
        """Notes are full of sketches, so only a whole solution counts."""
        data = _start_of(path) or b""
        words, mark = definitions_in(data), self._mark(path, data)
        names = {name.encode() for name, _ in self._known.decisive_names(mark)}
        if not (self._sieve.has_own_name(words) or self._sieve.has_shared_name(words & names)):
            return []
        try:
            pairs = Document.read(Path(path)).whole_solutions(self._known, mark)
        except UserError as error:
            self.notes.append(f"Passed over {path}: {error.cause}.")
            return []
        return [
            Solution(path, source, [self._wanted or problem], Sure.NAMED)
            for source, problem in pairs
            if self._is_sought(problem)
        ]

    def _in_other_language(self, path: str) -> list[Unsupported]:
        data = _start_of(path) or b""
        problem = self._other.problem_of(words_in(data), self._mark(path, data))
        if not (problem and self._is_sought(problem)):
            return []
        return [Unsupported(shown_path(path), OTHER_CODE[suffix_of(path)], problem.name)]

    def _is_sought(self, problem: Header) -> bool:
        return not self._wanted or is_same(self._wanted, problem)

    def _is_called_after(self, mark: Mark | None) -> bool:
        return bool(mark and mark.problem and mark.is_whole_name and self._is_sought(mark.problem))

    def _is_excluded(self, path: str) -> bool:
        return bool(self._config and self._config.excludes(path))

    def _examine(self, path: str, folder: str) -> Solution | None:
        rule, exactly = self._config.problem(path) if self._config else (None, False)
        mapped = rule.header if rule else None
        chosen = self._wanted or mapped
        if mapped and exactly and self._is_sought(mapped):
            return Solution(path, read_source(Path(path)), [chosen or mapped], Sure.CERTAIN)
        data = _start_of(path)
        mark = firm_mark(mapped, path) if mapped else self._mark(path, data or b"")
        # Nothing shows that a file which may not be opened is not a solution.
        closed = data == b"" and not os.access(path, os.R_OK)
        if not ((closed and _marked(mark)) or self._may_solve(data or b"", mark)):
            self.notes += [f"Passed over {path}: no permission to read it."] * closed
            return None
        in_tests = is_test(path.removeprefix(f"{folder}/"))
        is_meant = self._is_called_after(mark) and not in_tests
        if data is None:
            self.notes += [f"Passed over {path}: it is a link, or no ordinary file."] * is_meant
            return None
        try:
            source = read_source(Path(path))
        except UserError:
            if (self._sieve.has_own_name(words_in(data)) or is_meant or closed) and not in_tests:
                raise
            return None
        ranking = self._known.weigh(replace(source, path=self._full(path)), mark)
        matches = ranking.chosen(Sure.CERTAIN if in_tests else Sure.LIKELY)
        if not matches:
            if not in_tests:
                self._explain(source, ranking, mark)
            return None
        found = [m.problem for m in matches if self._is_sought(m.problem)]
        found = [chosen if chosen and is_same(chosen, problem) else problem for problem in found]
        return Solution(path, source, found, matches[0].sure)

    def _may_solve(self, data: bytes, mark: Mark | None) -> bool:
        """Whether the file is worth parsing."""
        words, marked = words_in(data), _marked(mark)
        if self._sieve.has_own_name(words) or (mark and marked and mark.strength is Strength.FIRM):
            return True
        if mark and not mark.problem and not self._wanted:
            return False
        hinted = filter(None, (marked, self._wanted))
        return self._sieve.has_shared_name(words) or any(is_about(one, words) for one in hinted)

    def _explain(self, source: Source, ranking: Ranking, mark: Mark | None) -> None:
        """A file that may well be missed is not passed over in silence."""
        if mark and not mark.problem and mark.strength is Strength.FIRM:
            return
        if why := self._uncallable(source.text):
            self.notes.append(f"Passed over {source.path}: {why}.")
        elif mark and mark.problem and self._is_called_after(mark):
            if f".{mark.problem.signature.name}(" not in source.text:  # or it drives a solution
                why = f"it names {mark.name}, but has no function that looks like a solution"
                self.notes.append(f"Passed over {source.path}: {why}.")
        else:
            named = [m.problem for m in ranking.matches if m.entry and self._is_sought(m.problem)]
            self._doubtful += [f"{source.path} ({problem.name}?)" for problem in named[:1]]

    def _uncallable(self, text: str) -> str:
        for entry in (p.signature.name for p in self._known.problems if self._is_sought(p)):
            if entry in text and f".{entry}(" not in text and not is_shared(entry):
                assigned = (
                    rf"(?m)^(?![ \t]{{5}})[^#/*\n]{{0,200}}\b(?:{entry}\s*=(?!=)|as {entry}\b)"
                )
                if re.search(assigned, text):
                    return f"it defines {entry}, but not in a way that the judge can call"
        return ""

    def _mark(self, path: str, data: bytes) -> Mark | None:
        text = as_text(data if b"@lc" in data else data[:OPENING])
        return self._known.marks.read(self._full(path), text)

    def _full(self, path: str) -> str:
        """The folder that is searched may name the problem, too."""
        return os.path.normpath(path if path.startswith("/") else f"{self._here}/{path}")


def is_test(path: str) -> bool:
    return bool(TEST_PATH.search(path))


def _marked(mark: Mark | None) -> Header | None:
    """The problem of ours that it names, unless only faintly."""
    return mark.problem if mark and mark.strength else None


def _start_of(path: str) -> bytes | None:
    """Empty if it cannot be read. None for a link or a device, which may lead out of the folder."""
    try:
        if not stat.S_ISREG((found := os.lstat(path)).st_mode):
            return None
        descriptor = os.open(path, os.O_RDONLY)  # in half the time that `open` takes
        try:
            return os.read(descriptor, min(found.st_size, max_bytes(path)))
        finally:
            os.close(descriptor)
    except OSError:
        return b""


def _without_copies(solutions: list[Solution]) -> list[Solution]:
    """A note that repeats a file, or another note, adds no solution. Files come first."""
    seen, kept = set[tuple[str, str]](), []
    for solution in solutions:
        code = "".join(solution.source.text.split())
        keys = {(code, problem.path) for problem in solution.problems}
        if not (is_document(solution.path) and keys <= seen):
            kept.append(solution)
        seen |= keys
    return kept


def _without_helpers(solutions: list[Solution]) -> list[Solution]:
    """Where one file imports another, the one that is less sure only serves or drives it."""
    by_file = {os.path.normpath(solution.path): solution for solution in solutions}
    lesser = set()
    for importer in solutions:
        for name in importer.source.companions:
            path = os.path.normpath(os.path.join(os.path.dirname(importer.path), name))
            if not (imported := by_file.get(path)):
                continue
            if importer.sure <= Sure.LIKELY < imported.sure:
                lesser.add(importer.path)
            elif imported.sure < importer.sure or imported.sure <= Sure.LIKELY:
                lesser.add(imported.path)
    return [solution for solution in solutions if solution.path not in lesser]
