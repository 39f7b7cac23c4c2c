"""Telling which problems a file solves. `Known.weigh` ranks them, and says how sure it is.

Its callers differ only in how sure they need to be: see `Sure`.
"""

import functools

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.discovery.code import Code
from judge.discovery.evidence import Evidence, Match, Sure, is_same
from judge.discovery.marks import Mark, Marks
from judge.discovery.vocabulary import (
    differs_in_parameters,
    is_shared,
    is_telling,
    vocabulary,
    words,
)
from judge.errors import UserError
from judge.languages.base import Source
from judge.languages.entry import plain_name
from judge.problem.catalog import catalog, some_names
from judge.problem.model import Catalog, Header

MAX_CANDIDATES = 3


class UnknownProblem(UserError):
    """The file is for a problem that the judge does not have, or does not say for which."""


class Ranking(Struct, frozen=True):
    matches: list[Match]  # the surest first
    doubt: str  # what to say if none is sure enough
    candidates: list[Header]  # those whose entry point it has, which the doubt names

    def chosen(self, least: Sure) -> list[Match]:
        """Every problem whose entry point the file has, or else the likeliest one."""
        enough = [match for match in self.matches if match.sure >= least]
        return [match for match in enough if match.sure >= Sure.VERSION] or enough[:1]


class Known:
    """The problems that a file may solve. `asked` is the one that the user named, if any."""

    def __init__(self, listed: Catalog, asked: Header | None) -> None:
        self.catalog, self._asked, self.problems = listed, asked, listed.headers
        if asked and not any(is_same(asked, problem) for problem in self.problems):
            self.problems = [*self.problems, asked]
        self.marks = Marks(self.problems)
        self.entry_names = [
            (plain_name(name), problem)
            for problem in self.problems
            for name in (problem.signature.name, *problem.signature.aliases)
        ]

    def weigh(self, source: Source, mark: Mark | None = None) -> Ranking:
        """`mark` stands in for the one that the source's own header and path would give."""
        code, mark = Code(source), mark or self.marks.read(source.path, source.text)
        marked = mark.problem if mark else None

        def evidence(problem: Header) -> Evidence:
            return Evidence(problem, code, source.path, mark, is_asked=self.is_asked(problem))

        names = plain_name("".join(f" {f.name} {f.owner}" for f in code.functions))
        mentioned = {p.path: p for name, p in self.entry_names if f" {name}" in names}
        matches = [match for p in mentioned.values() if (match := evidence(p).by_name())]
        matches = self._one_for_each_entry(matches, marked)
        leading = code.outer_names - code.helpers
        if any(match.entry in leading and match.sure >= Sure.VERSION for match in matches):
            # One problem's function may merely serve another's.
            matches = [
                m for m in matches if m.entry in code.outer_names or m.entry not in code.helpers
            ]
        if not any(match.sure >= Sure.POSSIBLE for match in matches):
            done = [match.problem for match in matches]
            rest = [evidence(p).by_shape() for p in self._others(code, marked) if p not in done]
            matches = _without_a_blind_guess(matches + [match for match in rest if match.sure])
        if mark and mark.is_other_series:
            matches = [match for match in matches if not match.problem.leetcode]
        matches.sort(key=lambda match: (-match.sure, match.problem != marked))
        return Ranking(matches, *_doubt(code, mark, matches))

    def problems_for(self, source: Source, mark: Mark | None = None) -> list[Header]:
        """For a file that the user named, which is judged or refused."""
        ranking = self.weigh(source, mark)
        if chosen := ranking.chosen(Sure.POSSIBLE):
            return [match.problem for match in chosen]
        names = ", ".join(problem.name for problem in ranking.candidates) or some_names(
            self.catalog
        )
        hint = f"Pass --problem with one of: {names}; or with a spec of your own."
        hints = [hint, *(fault.message for fault in self.catalog.faults)]
        raise UnknownProblem(ranking.doubt, "\n".join(hints), source.path)

    def decisive_names(self, mark: Mark | None) -> list[tuple[str, Header]]:
        """The entry points that can show a problem under this mark. `rob` alone cannot."""
        marked = mark.problem if mark else None
        return [
            (name, problem)
            for name, problem in self.entry_names
            if name not in self._needing_a_mark
            or self.is_asked(problem)
            or (marked and is_same(marked, problem))
        ]

    def is_asked(self, problem: Header) -> bool:
        return bool(self._asked and is_same(self._asked, problem))

    def _one_for_each_entry(self, matches: list[Match], marked: Header | None) -> list[Match]:
        """A function solves one problem. Where several have an equal claim, all are in doubt."""

        def claim(match: Match) -> tuple[int, ...]:
            one = match.problem
            return match.fits, match.sure, one == marked, self.is_asked(one), not one.is_variant

        kept = []
        for entry in dict.fromkeys(match.entry for match in matches):
            rivals = [match for match in matches if match.entry == entry]
            best = [match for match in rivals if claim(match) == max(map(claim, rivals))]
            is_tie = best[1:] and not self.is_asked(best[0].problem)
            kept += [replace(match, sure=Sure.FITS) for match in best] if is_tie else best[:1]
        return kept

    def _others(self, code: Code, marked: Header | None) -> list[Header]:
        """The problems that a file may solve without a function named for them."""
        declared = words(" ".join(code.parameters(function) for function in code.outermost))
        return [
            problem
            for problem, own_words in zip(self.problems, self._vocabularies, strict=True)
            if problem.fallback
            or self.is_asked(problem)
            or (marked and is_same(marked, problem))
            or (is_telling(declared & own_words) and not problem.is_variant)
        ]

    @functools.cached_property
    def _needing_a_mark(self) -> set[str]:
        names = (name for name, _ in self.entry_names)
        return {name for name in names if is_shared(name) and not differs_in_parameters(name)}

    @functools.cached_property
    def _vocabularies(self) -> list[set[str]]:
        return list(map(vocabulary, self.problems))


def known_problems(asked: Header | None = None) -> Known:
    return _known(catalog(), msgspec.json.encode(asked))


@functools.lru_cache(maxsize=4)  # grading asks for each file
def _known(listed: Catalog, asked: bytes) -> Known:
    return Known(listed, msgspec.json.decode(asked, type=Header | None))


def _without_a_blind_guess(matches: list[Match]) -> list[Match]:
    """A file is not taken for the fallback while it shows a sign of another problem."""
    if any(match.has_sign for match in matches):
        return [m if m.has_sign else replace(m, sure=min(m.sure, Sure.FITS)) for m in matches]
    return matches


def _doubt(code: Code, mark: Mark | None, matches: list[Match]) -> tuple[str, list[Header]]:
    if mark and not mark.problem:
        return f"this looks like {mark.name}, which the judge does not have", []
    if entry := next((match.entry for match in matches if match.entry), ""):
        likely = [match.problem for match in matches if match.entry == entry]
        shared = f", and several problems have `{entry}`" * is_shared(entry)
        doubt = f"this may solve {_either(likely)}, but its name and header do not say so{shared}"
        return doubt, likely
    label = f"`{code.outermost[0].label[:100]}`" if code.outermost else "this file"
    alike = [match.problem for match in matches if match.has_sign and not match.is_marked]
    likeness = f": its parameters are like those of {_either(alike)}" * bool(alike)
    return f"cannot tell which problem {label} solves{likeness}", []


def _either(problems: list[Header]) -> str:
    return " or ".join(problem.name for problem in problems[:MAX_CANDIDATES])
