"""Canvas's gradebook export: `Student`, `ID`, ..., `Section`, then each assignment's `Title (id)`.

Under the header come a row of posting policies, if any are manual, and `Points Possible`.
"""

import re

from msgspec.structs import replace

from judge.grading.roster.export import Column, Export, Ids
from judge.grading.roster.table import AGAIN, Table, number

# Canvas imports no other order of these columns, and never translates them.
HEADER = re.compile(
    r"(Student[^|]*|LastName\|FirstName)\|[^|]*ID\|(SIS Login ID\|"
    r"|SIS User ID\|SIS Login ID\|(Integration ID\|)?(Root Account\|)?)?Section\|"
)
OTHER_IDS = ("SIS User ID", "SIS Login ID", "Integration ID")
ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)")
TOTAL = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)|read only")
USER_ID = re.compile(r"(\d+([.,]00?)?)?")
THOUSAND = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# Its name is translated, but its login is always a hash.
TEST_STUDENT = re.compile(r"Student, Test|Test Student|[0-9a-f]{40}")
HIDDEN = "it is graded anonymously, and Canvas imports no grades for it until they are posted"


def read(table: Table) -> Export | None:
    user = table.find("ID", "Student ID")
    if user is None or table.find("Student", "Student Name", "LastName") is None:
        return None
    if not (start := HEADER.match("|".join([*table.names, ""]))):
        cause = (
            "Canvas imports only a file that starts with its own columns, `Student` to `Section`"
        )
        raise table.error(cause, AGAIN)
    ids = [Ids("ID", table.cells(user), "canvas")]
    ids += [Ids(name, table.cells(table.find(name))) for name in OTHER_IDS if table.find(name)]
    for row, cell in enumerate(ids[0].cells):
        # Canvas would read `4.7E+11` or `4,711` as user 4.
        if not USER_ID.fullmatch(cell):
            raise table.error(f"`{cell[:40]}` is no Canvas id", AGAIN, row)
    names = {
        at: ", ".join(cell.strip() for cell in row[:user])
        for at, row in enumerate(table.rows)
        if any(column.cells[at] for column in ids)
    }
    logins = table.cells(table.find("SIS Login ID"))
    return Export(
        table=replace(table, delimiter=",") if table.delimiter == "\t" else table,
        names=names,
        ids=ids,
        columns=_columns(table, start[0].count("|"), names),
        advice=lambda _: (
            "Import it in Canvas's gradebook, and read the list of changes before you save: it "
            "undoes whatever was graded since the export, in any column."
        ),
        test_students=frozenset(
            at for at in names if any(map(TEST_STUDENT.fullmatch, (names[at], logins[at])))
        ),
        kept={"EX": "excused", "N/A": "not given the assignment"},
    )


def _columns(table: Table, first: int, names: dict[int, str]) -> list[Column]:
    about = [row for at, row in enumerate(table.rows) if at not in names]
    points = next((row for row in about if "Points Possible" in row[0]), [""] * len(table.header))
    columns = []
    for at, name in list(enumerate(table.names))[first:]:
        match, possible = ASSIGNMENT.fullmatch(name), points[at].strip()
        # A column with points but no id was added by staff, and becomes a new assignment.
        if TOTAL.search(f"{name} {possible}") or not (match or number(possible)):
            continue
        if THOUSAND.fullmatch(possible):
            cause = f"Canvas would read the points of `{name}`, {possible}, as a decimal fraction"
            raise table.error(cause, AGAIN, table.rows.index(points))
        title, known_id = match.groups() if match else (name, "")
        obstacle = HIDDEN if any("Manual Posting (" in row[at] for row in about) else ""
        columns.append(
            Column(at=at, title=title, id=known_id, possible=possible, obstacle=obstacle)
        )
    return columns
