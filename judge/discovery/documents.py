"""Finding the solutions among the blocks of a note or the cells of a notebook."""

import os
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from judge.discovery.evidence import Sure
from judge.discovery.marks import Mark
from judge.discovery.ranking import Known, known_problems
from judge.discovery.sources import NOTEBOOK, max_bytes, shown_path, text_from
from judge.errors import UserError
from judge.files import read_limited
from judge.languages import TITLES, language_for
from judge.languages.base import Source, Unbuildable
from judge.languages.entry import plain_name
from judge.model import Cause, Failure
from judge.problem.model import Header
lazy from judge.discovery.notebooks import Notebook
lazy from judge.discovery.notes import Note

SECONDS, LAST_FEW = 30, 20
ELISION = re.compile(r"(?m)^[ \t]*+(?:#|//|/\*)?[ \t]*+(?:\.{3}|…)")
Key = tuple[str, str]  # a problem's path, and a language


class Merit(NamedTuple):
    is_named: bool  # for its problem
    is_whole: bool


class Document:
    """Its `codes` are those of its blocks or cells. `source` gives one with what it needs."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name, text = name, text_from(name, data)
        parts = (Notebook if name.lower().endswith(NOTEBOOK) else Note)(shown_path(name), text)
        self.codes, self.source = parts.codes, parts.source

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(str(path), read_limited(path, max_bytes(path.name)))

    def named_solutions(self, wanted: Header | None) -> list[tuple[Source, Header]]:
        """Where the user named the document, which is then judged or refused."""
        known = known_problems(wanted)
        pairs = self._best_solutions(known, known.marks.read(os.path.abspath(self.name), ""))
        if pairs := [(s, wanted or one) for s, one in pairs if not wanted or known.is_asked(one)]:
            return pairs
        raise UserError(
            f"it holds no solution to {wanted.name if wanted else 'a problem that the judge has'}",
            f"The judge reads a notebook's Python cells, and a note's code blocks in "
            f"{', '.join(TITLES.values())}. Give the function LeetCode's name, or pass --problem.",
            self.name,
        )

    def whole_solutions(self, known: Known, mark: Mark | None) -> list[tuple[Source, Header]]:
        """For a document found in a folder: the last for each problem and language."""
        names, found = known.decisive_names(mark), dict[Key, tuple[Source, Header]]()
        for at, code in self._last_first():
            if mentioned := [problem for name, problem in names if name in code]:
                source = self.source(at)
                if all((problem.path, source.language) in found for problem in mentioned):
                    continue
                for match in known.weigh(_alone(source), mark).chosen(Sure.VERSION):
                    if match.fits and _is_whole(source):
                        key = match.problem.path, source.language
                        found.setdefault(key, (source, match.problem))
        return list(reversed(found.values()))

    def _best_solutions(self, known: Known, mark: Mark | None) -> list[tuple[Source, Header]]:
        """As `whole_solutions`, but an unfinished or unnamed one will do if none is better."""
        best: dict[Key, tuple[Merit, Source, Header]] = {}
        for at, code in self._last_first():
            is_near_end = at >= len(self.codes) - LAST_FEW
            if not (is_near_end or any(name in code for name, _ in known.entry_names)):
                continue
            source = self.source(at)
            for match in known.weigh(_alone(source), mark).chosen(Sure.POSSIBLE):
                merit = Merit(match.sure >= Sure.VERSION, match.fits and _is_whole(source))
                key = match.problem.path, source.language
                if (merit.is_named or match.fits) and (key not in best or merit > best[key][0]):
                    best[key] = merit, source, match.problem
        # A function that merely fits is a helper, if anything is named for its problem.
        chosen = [one for one in best.values() if one[0].is_named] or list(best.values())
        return [(source, problem) for _, source, problem in reversed(chosen)]

    def _last_first(self) -> Iterator[tuple[int, str]]:
        """Each block's place and its code as plain names. Attempts mostly precede the solution."""
        deadline = time.monotonic() + SECONDS
        for at in reversed(range(len(self.codes))):
            if time.monotonic() > deadline:
                raise UserError(f"reading it takes over {SECONDS} s", "Split it.", self.name)
            yield at, plain_name(self.codes[at])


def _alone(source: Source) -> Source:
    """Or every cell of a notebook would be parsed for each."""
    return replace(source, companions={})


def _is_whole(source: Source) -> bool:
    language, source = language_for(source), _alone(source)
    if ELISION.search(source.text) or isinstance(language.functions(source), Unbuildable):
        return False
    findings = language.findings(source, Failure(Cause.UNBUILT))
    return all(finding.id != "empty-template" for finding in findings)
