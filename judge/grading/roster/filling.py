"""Putting scores into the assignment's column, and saying what was done."""

from collections import defaultdict
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal

from msgspec import Struct

from judge.grading.people import Person
from judge.grading.roster.export import Column, Export
from judge.grading.roster.matching import Matches
from judge.grading.roster.table import number
from judge.grading.tops import is_code
from judge.phrasing import some_of

CENT = Decimal("0.01")


class Filled(Struct, frozen=True, kw_only=True):
    data: bytes  # the file to import
    column: str
    points: float  # possible
    earned: dict[str, str]  # by page, as written in the file
    absent: list[str]  # rows with no hand-in
    unmatched: list[str]  # people who match no row
    notes: list[str]


class Roster(Struct, frozen=True):
    export: Export
    column: Column
    points: Decimal
    people: list[Person]
    matches: Matches

    def fill(self, scores: Mapping[str, float | None]) -> Filled:
        """`scores` run from 0 to 100, by each person's page. None leaves the cell as it is."""
        export, rows, table = self.export, self.matches.rows, self.export.table
        before, name = table.cells(self.column.at), table.names[self.column.at]
        mark, earned, replaced = self._decimal_mark(), {}, []
        kept: dict[str, list[str]] = defaultdict(list)
        with_code = {one.page for one in self.people if any(is_code(u.item) for u in one.uploads)}
        decided = {one.page for one in self.people if one.decisions}
        for page, row in rows.items():
            score, old = scores.get(page), before[row]
            reason = "locked" if row in export.locked else export.kept.get(old.upper())
            if score == 0 and number(old) and page not in with_code and page not in decided:
                reason = reason or "graded before, with no source file to judge"
            if reason or score is None:
                kept[reason or "no score yet"].append(export.names[row])
                continue
            exact = Decimal(str(score)) * self.points / 100
            grade = min(exact.quantize(CENT, ROUND_HALF_UP), self.points)
            earned[page] = f"{grade:f}".replace(".", mark)
            if old not in export.no_grade and number(old) != grade:
                change = grade - (number(old) or 0)
                replaced.append((change, f"{export.names[row]} ({old} to {earned[page]})"))
        notes = [*self.matches.notes, *self._cautions()]
        notes += [f"Left as it was, {why}: {some_of(names)}." for why, names in kept.items()]
        if replaced:
            changes = some_of([text for _, text in sorted(replaced)])
            notes.append(f"Earlier grades are replaced, the most lowered first: {changes}.")
        present = {*rows.values(), *self.matches.doubtful, *export.test_students}
        return Filled(
            data=table.written(self.column.at, {rows[page]: cell for page, cell in earned.items()}),
            column=name,
            points=float(self.points),
            earned=earned,
            absent=[
                who
                for row, who in export.names.items()
                if row not in present and before[row].upper() not in export.kept
            ],
            unmatched=[
                f"{one.name} ({one.id})" if one.id else one.name
                for one in self.people
                if one.page not in rows
            ],
            notes=[*notes, export.advice(name)],
        )

    def _decimal_mark(self) -> str:
        """The file's own, if the site can read it. Every site reads a point."""
        for cell in [self.column.possible, *self.export.table.cells(self.column.at)]:
            if number(cell) is not None and (marks := [c for c in cell if c in ".,"]):
                return marks[-1] if self.export.reads_commas else "."
        return "."

    def _cautions(self) -> list[str]:
        table, notes = self.export.table, []
        if (stated := number(self.column.possible)) and stated != self.points:
            notes.append(
                f"A score of 100 earns {float(self.points):g} points, as --points says. The "
                f"assignment stays out of {self.column.possible}."
            )
        if table.encoding == "windows-1252":
            notes.append("The export was not UTF-8, and was read as Windows-1252. Check its names.")
        if not self.export.reads_commas and "," in "".join(table.cells(self.column.at)):
            notes.append(
                "The export's grades have decimal commas, which Moodle misreads in English. "
                "Export it again before you import it."
            )
        return notes
