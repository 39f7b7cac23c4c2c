"""One line of the ranking for each person, and the same as a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from judge.grading.people import Person
from judge.grading.transcript import Transcript
from judge.model import Points, Verdict
from judge.phrasing import clip
from judge.report.text import printable
from judge.report.wording import mistakes, tallies

# Where the list separator is a semicolon, a spreadsheet starts a cell after each one.
FORMULA_START = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff0b\uff0d\uff1d\uff20])""")


class Part(Struct, frozen=True):
    """One of an assignment's several problems."""

    problem: str
    score: float | None
    verdict: Verdict
    handed_in: bool
    language: str
    file: str


class Row(Struct, kw_only=True):
    """Where there are several problems, its texts cover them all, and `passed` is empty."""

    rank: int | None = None  # among those with the same problem
    name: str
    id: str
    late: bool
    score: float | None
    working: list[Points]
    parts: list[Part] = []
    verdict: Verdict
    problem: str
    language: str
    file: str
    passed: dict[str, tuple[int, int]]  # for each group: so many cases, of so many
    mistakes: dict[str, str]  # titles by id
    summary: str
    notes: list[str]
    page: str
    report: str
    owns: list[str] = []  # the person's files and folders in the pile
    decided: bool = False  # staff set a score, or chose a file
    check: str = ""  # why staff should look at the choice of file
    choices: list[str] = []  # lines for decisions.yaml, of which staff can write one

    @property
    def label(self) -> str:
        """The verdict, unless the only fault is a problem that was left out."""
        failed = [part for part in self.parts if part.verdict.failed]
        is_incomplete = failed and not any(part.handed_in for part in failed)
        return "Incomplete" if is_incomplete else self.verdict.label


def row_for(person: Person, transcript: Transcript, notes: list[str]) -> Row:
    """`notes` are on the choice of files."""
    results, parts, summary = transcript.staff, [], transcript.staff[0].summary
    if len(results) > 1:
        parts = [
            Part(r.problem, r.score, r.verdict, not r.is_left_out, r.language, r.path)
            for r in results
        ]
        summary = " ".join(
            f"{r.title}: {clip(r.summary, 150)}" for r in results if r.verdict.failed
        )
    return Row(
        name=person.name,
        id=person.id,
        late=person.late,
        score=transcript.score,
        working=transcript.working,
        parts=parts,
        verdict=transcript.verdict,
        problem=_listed(result.problem for result in results),
        language=_listed(result.language for result in results),
        file=_listed(result.path for result in results),
        passed={}
        if parts
        else {t.group.name: (t.passed, len(t.cases)) for t in tallies(results[0])},
        mistakes={f.id: f.title or f.id for result in results for f in mistakes(result)},
        summary=summary[: 300 * len(results)],
        notes=[*notes, *_decisions(person)],
        page=person.page,
        report=person.report,
        owns=person.owns,
        decided=bool(person.decisions),
    )


def _listed(texts: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, texts)))


def _decisions(person: Person) -> Iterator[str]:
    for part, decision in person.decisions.items():
        scope = f" for {part}" if part else ""
        if decision.file:
            yield f"Staff chose the file{scope}."
        if decision.score is not None:
            yield f"Staff set the score{scope} to {decision.score:g}: {decision.reason}"


def ranked(rows: list[Row]) -> list[Row]:
    """Equal scores share a rank, and are listed by name."""
    rows = sorted(rows, key=lambda row: (-(row.score or 0), row.name.casefold(), row.name))
    rows.sort(key=lambda row: (row.score is None, not row.problem, row.problem))
    ahead: Counter[str] = Counter()
    ranks: dict[tuple[str, float], int] = {}
    for row in rows:
        if row.score is not None and row.problem:
            ahead[row.problem] += 1
            row.rank = ranks.setdefault((row.problem, row.score), ahead[row.problem])
    return rows


def spreadsheet(rows: list[Row], partial: str) -> bytes:
    """CSV with a byte order mark, by which Excel knows UTF-8."""
    groups = list(dict.fromkeys(*row.passed for row in rows))
    header = ["rank", "name", "id", "score", "verdict", "late", "problem", "language", "file"]
    header += [f"{part.problem} score" for part in rows[0].parts]
    header += [f"{group} passed" for group in groups] + ["mistakes", "summary", "notes", "feedback"]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, [*header, "check"]))
    for row in rows:
        cells = [row.rank, row.name, row.id, row.score, row.verdict, "yes" if row.late else "no"]
        cells += [row.problem, row.language, row.file, *(part.score for part in row.parts)]
        # "3/8" would be read as a date.
        cells += ["{} of {}".format(*row.passed[g]) if g in row.passed else "" for g in groups]
        cells += [" ".join(row.mistakes), row.summary, " ".join([*row.notes, partial]).strip()]
        advice = f"{row.check} To choose, add to staff/decisions.yaml: {' or '.join(row.choices)}"
        writer.writerow(map(_cell, [*cells, f"candidates/{row.page}", row.check and advice]))
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    if isinstance(value, str):
        return FORMULA_START.sub(r"\1'", re.sub(r"[\t\n]", " ", printable(value)))
    return "" if value is None else f"{value:g}"
