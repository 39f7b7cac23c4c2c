"""Telling which of a person's files is for which of an assignment's several problems."""

import re
from collections.abc import Set
from enum import IntEnum

from msgspec.structs import replace

from judge.discovery.evidence import Sure
from judge.discovery.ranking import known_problems
from judge.discovery.sources import is_document
from judge.errors import UserError
from judge.grading.choice import Choice, choose, fit_of, solves
from judge.grading.doubts import Doubt
from judge.grading.people import Person, Upload
from judge.grading.uploads import (
    NOT_THE_ANSWER,
    first_name,
    labels_of,
    readable_code,
    text_of,
    undisguised,
    unzipped,
    without_hidden,
)
from judge.languages import SUFFIXES
from judge.languages.entry import is_named_for
from judge.phrasing import some_of
from judge.problem.model import Problem

IMPORT = re.compile(r"\b(?:from|import|include|require)\b.{0,200}")
CALLED = re.compile(r"\b(\w++)\s*+[(:{=]")


class Sign(IntEnum):
    """How clearly a file is for a problem."""

    NONE = 0
    MENTIONS = 1  # the entry point's name is there, as in a note, or a file that cannot be parsed
    FITS = 2  # one of its functions could be called for the problem
    MARKED = 3  # its path or header names the problem
    NAMED = 4  # it defines the entry point


class LeftOut(Exception):
    """Nothing that a person handed in is for this problem."""

    def __init__(self, doubt: Doubt | None) -> None:
        self.doubt = doubt


class OwnFiles:
    """One person's files. Each is for the problems of which it shows the clearest sign."""

    def __init__(self, person: Person, problems: list[Problem]) -> None:
        self._person, uploads = person, unzipped(person.uploads)
        self._labels = labels_of(uploads)
        uploads = without_hidden(uploads, lambda item: any(solves(item, p) for p in problems))
        readable_code(uploads)  # which refuses too many, before any is read
        self._code = {upload.origin for upload in uploads if upload.item.suffix in SUFFIXES}
        self._signs = _signs(uploads, problems)
        self._strays = [
            self._labels[upload.origin]
            for upload in uploads
            if undisguised(upload).item.suffix in SUFFIXES or upload.item.obstacle
            if upload.origin not in self._signs
        ]

    def choose(self, problem: Problem) -> Choice:
        """Raises LeftOut, or UserError if what they handed in cannot be judged."""
        decided = self._person.decision(problem.name).file
        own = {origin: s[problem.name] for origin, s in self._signs.items() if problem.name in s}
        others = self._signs.keys() - own.keys()
        try:
            choice = choose(self._person, problem, decided, among=own.keys(), others=others)
        except UserError:
            has_work = self._code or any(self._signs.values())
            if has_work and not (decided or self._code & own.keys()):
                raise LeftOut(self._doubt_about_nothing()) from None
            raise
        if set(own.values()) == {Sign.FITS} and not (decided or choice.doubt):
            reason = f"Judged {choice.source.path}, which fits the problem but does not name it."
            return replace(choice, doubt=Doubt(reason, self._some(own.keys())))
        return choice

    def _doubt_about_nothing(self) -> Doubt | None:
        reason = f"Nothing was judged, and no problem was found for {some_of(self._strays)}."
        return Doubt(reason, self._strays[:4]) if self._strays else None

    def _some(self, origins: Set[str]) -> list[str]:
        return sorted(self._labels[origin] for origin in origins)[:4]


def _signs(uploads: list[Upload], problems: list[Problem]) -> dict[str, dict[str, Sign]]:
    """By origin, the problems that a file is for. A test or a helper is listed with none."""
    files = [u for u in uploads if u.item.suffix in SUFFIXES or is_document(u.item.suffix)]
    imported = {
        *re.findall(r"\w+", " ".join(IMPORT.findall(text_of(upload.item) or "")))
        for upload in files
    }
    found: dict[str, dict[str, Sign]] = {}
    for upload in files:
        signs = {problem.name: _sign(upload, problem) for problem in problems}
        best, path = max(signs.values()), first_name(upload)
        is_helper = path.stem in imported and best < Sign.MARKED
        if best < Sign.NAMED and (is_helper or NOT_THE_ANSWER.search(str(path))):
            found[upload.origin] = {}
        elif best:
            found[upload.origin] = {name: best for name in signs if signs[name] is best}
    # A file that merely fits two problems is for the one that has no clearer file.
    clear = {name for signs in found.values() for name in signs if signs[name] > Sign.FITS}
    for origin, signs in found.items():
        if Sign.FITS in signs.values() and (open_problems := signs.keys() - clear):
            found[origin] = dict.fromkeys(open_problems, Sign.FITS)
    return found


def _sign(upload: Upload, problem: Problem) -> Sign:
    fit = fit_of(upload.item, problem) if upload.item.suffix in SUFFIXES else Sure.NO
    if fit >= Sure.VERSION:
        return Sign.NAMED
    known, text = known_problems(problem.header), text_of(upload.item) or ""
    mark = known.marks.read(str(first_name(upload)), text)
    if mark and mark.strength and mark.problem and known.is_asked(mark.problem):
        return Sign.MARKED
    if fit:
        return Sign.FITS
    is_mentioned = any(is_named_for(name, problem.signature) for name in set(CALLED.findall(text)))
    return Sign.MENTIONS if is_mentioned else Sign.NONE
