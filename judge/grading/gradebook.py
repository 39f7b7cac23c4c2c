"""A pile's outputs, for staff and for candidates, written as the outcomes come in."""

import functools
from collections import defaultdict
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from judge import cache
from judge.files import write_atomically
from judge.grading.choice import Choice
from judge.grading.decisions import Names, start_decisions
from judge.grading.doubts import Doubt, doubt_about_nothing
from judge.grading.grader import Grade
from judge.grading.layouts import PLAIN
from judge.grading.orders import Graded
from judge.grading.people import Person, Roll
from judge.grading.person_page import person_page
from judge.grading.roster import Filled, Roster
from judge.grading.rows import Row, ranked, row_for, spreadsheet
from judge.grading.similarity import Pair, Work, compare
from judge.grading.spool import Place, Spool
from judge.grading.staff_page import SIMILAR, staff_page
from judge.grading.store import Store
from judge.grading.transcript import Transcript, transcript_of
from judge.model import Results, SubmissionResult
from judge.phrasing import MAX_NAMED, clip, some_of
from judge.report.folder import check_writable, write_output
from judge.version import build


class Pending(Struct, frozen=True):
    """A grade that waits for the rest of its person's."""

    graded: Place
    choice: Choice | None
    doubt: Doubt | None
    reused: bool


class Gradebook:
    """Full results wait in `spool`, so that memory holds only a short row for each person.

    `problems` are the names of those that were asked for.
    """

    def __init__(self, store: Store, spool: Spool, roll: Roll, problems: list[str]) -> None:
        self._store, self._spool, self._roll = store, spool, roll
        self._names, self._parts = Names(roll.people), problems if problems[1:] else [""]
        self._pending: defaultdict[str, dict[str, Pending]] = defaultdict(dict)  # by page and part
        self._results: dict[str, list[Place]] = {}  # by page
        self._works: list[Work] = []
        self._stamps, store.state.pages = store.state.pages, {}
        store.save_state()  # if this run is cut short, no page is taken to be current
        self.index, self.results_file = store.staff / "index.html", store.staff / "results.json"
        self.similar_page, self.import_file = store.staff / SIMILAR, store.staff / "import.csv"
        self.rows: list[Row] = []
        self.notes: list[str] = []
        self.similar: list[Pair] = []
        self.filled: Filled | None = None
        self.partial = ""
        self.reused = 0
        pages = [*store.pages_of(person) for person in roll.people]
        for path in [self.index, self.results_file, self.similar_page, *pages]:
            check_writable(path)
        store.keep_only(roll.people)

    def add(self, grade: Grade) -> Transcript | None:
        """With a person's last grade, their pages are written and their transcript is given."""
        person, choice = grade.slot.person, grade.choice and grade.choice.without_text()
        pending = self._pending[person.page]
        place = self._spool.put(grade.graded)
        pending[grade.slot.part] = Pending(place, choice, grade.doubt, grade.reused)
        if len(pending) < len(self._parts):
            return None
        del self._pending[person.page]
        parts = {part: pending[part] for part in self._parts}
        graded = {part: self._spool.get(one.graded, Graded) for part, one in parts.items()}
        transcript = transcript_of(person, graded)
        self._add_row(person, transcript, parts)
        self._keep_results(person, transcript, parts)
        self._write_pages(person, transcript)
        return transcript

    def _add_row(self, person: Person, transcript: Transcript, parts: dict[str, Pending]) -> None:
        notes = [*one.choice.notes for one in parts.values() if one.choice]
        row, reasons = row_for(person, transcript, notes), []
        for part, one in parts.items():
            if doubt := one.doubt or doubt_about_nothing(person):
                reasons.append(f"{part}: {doubt.reason}" if part else doubt.reason)
                row.choices += [self._names.line(person, file, part) for file in doubt.files]
        row.check = " ".join(reasons)
        self.rows.append(row)
        self.partial = self.partial or next((r.partial for r in transcript.staff if r.partial), "")
        self.reused += {one.reused for one in parts.values() if one.choice} == {True}

    def _keep_results(
        self, person: Person, transcript: Transcript, parts: dict[str, Pending]
    ) -> None:
        self._results[person.page] = list(map(self._spool.put, transcript.staff))
        for result, one in zip(transcript.staff, parts.values(), strict=True):
            if choice := one.choice:
                read = functools.partial(self._spool.get, self._spool.put(result.source), str)
                work = Work(
                    person.name,
                    person.report,
                    tuple(person.owns),
                    choice.problem,
                    result.path,
                    read,
                    choice.source.language,
                )
                self._works.append(work)

    def _write_pages(self, person: Person, transcript: Transcript) -> None:
        shown = msgspec.json.encode([transcript, person.id, person.late])
        stamp = self._store.state.pages[person.page] = cache.digest(build(), shown)
        for path, private in zip(self._store.pages_of(person), (True, False), strict=True):
            if stamp != self._stamps.get(person.page) or not path.exists():
                page = person_page(person, transcript, private=private)
                self._store.write_page(path, page.encode())

    def close(self, roster: Roster | None) -> None:
        store, self.rows = self._store, ranked(self.rows)
        self.notes = _notes(self.rows, self._roll, self.partial)
        start_decisions(store.decisions)
        comparison = compare(self._works)
        self.similar = comparison.pairs
        write_output(self.similar_page, comparison.page(store.folder.name).encode())
        self.filled = roster.fill({row.page: row.score for row in self.rows}) if roster else None
        write_atomically(self.results_file, self.results_json())
        kept = store.write_sheet(store.staff / "grades.csv", spreadsheet(self.rows, self.partial))
        page = staff_page(store, self.rows, self.notes, self.similar, self.filled)
        write_output(self.index, page.encode())
        store.save_state()
        if kept:
            self.notes.append(f"The grades have changed. The earlier sheet is kept as {kept}.")
        if self.filled:
            store.write_sheet(self.import_file, self.filled.data)
        elif kept and self.import_file.exists():  # which must not be imported by mistake
            self.notes.append(
                f"The old import.csv was moved to {store.keep_sheet(self.import_file)}. "
                "Pass --roster for a new one."
            )
            self.import_file.unlink()
        if store.retired:
            self.notes.append(f"Pages that no longer hold were moved to {store.retired}.")

    def _places(self) -> Iterator[Place]:
        return (*self._results[row.page] for row in self.rows)

    def results(self) -> Results:
        results = [self._spool.get(place, SubmissionResult) for place in self._places()]
        return Results(submissions=results, notes=self.notes)

    def results_json(self) -> Iterator[bytes]:
        """The usual results record, in pieces, with the ranking added as `grades`."""
        fields = msgspec.to_builtins(Results(submissions=[], notes=self.notes, private=True))
        del fields["submissions"]
        fields |= {"layout": self._roll.layout, "ignored": self._roll.ignored, "grades": self.rows}
        fields["similar"] = self.similar
        if filled := self.filled:
            listed = ("column", "points", "absent", "unmatched")
            fields["roster"] = {name: getattr(filled, name) for name in listed}
        head = msgspec.json.format(msgspec.json.encode(fields), indent=1)
        yield head.removesuffix(b"\n}") + b',\n "submissions": ['
        for position, place in enumerate(self._places()):
            yield (b",\n  " if position else b"\n  ") + self._spool.json(place)
        yield b"\n ]\n}\n"


def _notes(rows: list[Row], roll: Roll, partial: str) -> list[str]:
    notes = [f"{partial} Scores are out of those alone."] if partial else []
    notes += [roll.summary, *roll.notes]
    if len(problems := sorted({row.problem for row in rows} - {""})) > 1:
        notes.append(
            f"The files solve different problems ({', '.join(problems)}), each with its own "
            "ranks. To hold everyone to one, pass --problem."
        )
    is_split = all(sum(part.handed_in for part in row.parts) == 1 for row in rows)
    if is_split and roll.layout == PLAIN and rows[1:]:
        notes.append(
            "Nobody handed in more than one problem. In a plain pile, put all of a person's files "
            "in one folder."
        )
    if roll.ignored:
        shown = some_of([f"{clip(one.path, 60)} ({one.reason})" for one in roll.ignored])
        rest = ", which results.json lists" * (len(roll.ignored) > MAX_NAMED)
        notes.append(f"Not taken for anyone's work: {shown}{rest}.")
    return notes
