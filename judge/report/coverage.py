"""How much of a repository was checked, by language and by problem."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages import TITLES
from judge.model import Results, Verdict
from judge.phrasing import many, some_of
from judge.report.terminal import Pen

HEADINGS = ["Solutions", "Accepted", "Failing", "Not judged"]


class Row(NamedTuple):
    name: str
    accepted: int
    failing: int
    not_judged: int

    @property
    def judged(self) -> int:
        return self.accepted + self.failing

    @property
    def solutions(self) -> int:
        return self.judged + self.not_judged

    @property
    def cells(self) -> list[str]:
        return [self.name, *(f"{count:,}" for count in (self.solutions, *self[1:]))]


def by_language(results: Results) -> list[Row]:
    return sorted(_rows(results, 0), key=lambda row: -row.solutions)


def by_problem(results: Results) -> list[Row]:
    return _rows(results, 1)


def _rows(results: Results, grouping: int) -> list[Row]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for *names, outcome in _solutions(results):
        counts[names[grouping] or "unknown"][outcome] += 1
    return [
        Row(name, count["accepted"], count["failing"], count["not judged"])
        for name, count in sorted(counts.items())
    ]


def _solutions(results: Results) -> Iterator[tuple[str, str, str]]:
    outcomes = {Verdict.ACCEPTED: "accepted", Verdict.JUDGE_ERROR: "not judged"}
    for result in results.submissions:
        language = TITLES.get(result.language, result.language)
        yield language, result.problem, outcomes.get(result.verdict, "failing")
    for file in results.unjudged:
        yield TITLES.get(file.language, file.language), file.problem, "not judged"
    for other in results.unsupported:
        yield other.language, other.problem, "not judged"


def share(results: Results) -> str:
    """Empty unless a folder was searched."""
    if not (searched := results.searched):
        return ""
    files = len({result.path for result in results.submissions})
    problems = len({result.problem for result in results.submissions})
    return (
        f"Checked {files:,} of {many(searched.source_files, 'source file')}, "
        f"on {problems:,} of the {many(searched.problems, 'problem')} that the judge has."
    )


def unsupported(results: Results) -> list[str]:
    """A sentence for each language. The index and the JSON name every file."""
    paths = defaultdict(list)
    for other in results.unsupported:
        paths[other.language].append(other.path)
    return [
        f"Not judged, since the judge does not run {language}: {many(len(own), 'solution')} "
        f"({some_of(own)})."
        for language, own in sorted(paths.items())
    ]


def lines(results: Results, pen: Pen) -> Iterator[str]:
    for sentence in [*unsupported(results), share(results)]:
        yield from pen.prose(sentence, 0)
    if len(languages := by_language(results)) > 1:
        yield from pen.table([["", *HEADINGS], *(row.cells for row in languages)], "<>>>>", 2)
    if len(problems := [row for row in by_problem(results) if row.judged]) > 1:
        # A space that does not break keeps each problem with its count.
        counts = (f"{row.name}\N{NO-BREAK SPACE}{row.accepted}/{row.judged}" for row in problems)
        wrapped = Pen(pen.colour, pen.width or 100).prose(", ".join(counts), 2)
        yield "Accepted, by problem:"
        yield from (line.replace("\N{NO-BREAK SPACE}", " ") for line in wrapped)
