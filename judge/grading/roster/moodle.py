"""Moodle's two exports: an assignment's offline grading worksheet, and the course's gradebook.

Moodle translates its headers, so where the English ones are missing, columns are told by what
they hold.
"""

import re
from collections import Counter

from judge.grading.roster.export import Column, Export, Ids
from judge.grading.roster.table import AGAIN, DELIMITERS, Table, number

PARTICIPANT = re.compile(r"\D+(\d+)")  # `Participant 71`, `Teilnehmer/in71`
ITEM = re.compile(r"(?P<title>.+) \((?P<display>[^()]+)\)")  # `Assignment: Ladder (Real)`
NOT_POINTS = ("percentage", "letter", "feedback")
ID_NAMES = ("id number", "username", "email address")
ID_SHAPE = re.compile(r"\S*[\d@]\S*")  # as no name is
TIMESTAMP = re.compile(r"\d{10}([.,]0+)?")
# In another language a locked grade is filled in, and Moodle skips it.
NO = {"no", "nein", "non", "não", "nee", "nej", "nei", "nie", "ne", "нет"}
SCALE = "it is graded on a scale, and not in points"


def read_worksheet(table: Table) -> Export | None:
    identifiers = table.cells(table.find("Identifier") or 0)
    found = [PARTICIPANT.fullmatch(cell) for cell in identifiers]
    people = [row for row, match in enumerate(found) if match]
    grade = table.find("Grade") if table.find("Identifier") is not None else None
    english = grade is not None
    if grade is not None:
        if not {"Identifier", "Grade", "Last modified (grade)"} <= set(table.header):
            cause = "Moodle needs `Identifier`, `Grade` and `Last modified (grade)`, spelt just so"
            raise table.error(cause, AGAIN)
        maximum, name = table.find("Maximum grade", "Scale"), table.find("Full name")
        changeable = table.cells(table.find("Grade can be changed"))
    elif 2 * len(people) > len(found) and (maximum := _maximum_column(table, people)):
        grade, name = maximum - 1, 1 if maximum > 3 else None  # blind marking leaves out names
        # A marking workflow puts its state before `Grade can be changed`.
        changeable = [" ".join(row[maximum + 1 : maximum + 3]) for row in table.rows]
    else:
        return None
    names, maxima = table.cells(name), table.cells(maximum)
    possible = next((maxima[row] for row in people if maxima[row]), "")
    obstacle = SCALE if possible and number(possible) is None else ""
    participants = Ids("Identifier", [match[1] if match else "" for match in found], "moodle")
    return Export(
        table=table,
        names={row: names[row] or identifiers[row] for row in people},
        ids=[participants, *_id_columns(table, grade)],
        columns=[Column(at=grade, title=table.names[grade], possible=possible, obstacle=obstacle)],
        advice=lambda _: (
            f"Upload it as the assignment's grading worksheet{_separator(table)}. To replace "
            "earlier grades, tick `Allow updating records that have been modified more recently`."
        ),
        locked=frozenset(row for row in people if NO & set(changeable[row].casefold().split())),
        one_assignment=True,
        capped=True,
        reads_commas=not english,
    )


def _maximum_column(table: Table, people: list[int]) -> int | None:
    """It follows the grades, and is the same number, or the same lines of a scale, for everyone."""
    found = []
    for at in range(3, len(table.header) - 2):
        first, following = (cell.strip() for cell in table.rows[people[0]][at : at + 2])
        same = all(table.rows[row][at].strip() == first for row in people)
        if same and (number(first) or "\n" in first) and following and number(following) is None:
            grades = filter(None, table.cells(at - 1))
            if all(number(cell) is not None or cell in first.splitlines() for cell in grades):
                found.append(at)
    # Moodle needs `Last modified (grade)` too, which is known only by its brackets.
    return found[0] if len(found) == 1 and any(map(ITEM.fullmatch, table.names)) else None


def read_gradebook(table: Table) -> Export | None:
    items = {at: match for at, name in enumerate(table.names) if (match := ITEM.fullmatch(name))}
    displays = Counter(match["display"].casefold() for match in items.values())
    english = not displays.keys().isdisjoint(("real", *NOT_POINTS))
    # The last column is `Last downloaded from this course`.
    stamped = bool(table.rows) and all(map(TIMESTAMP.fullmatch, table.cells(-1)))
    if not (items and (english or stamped)):
        return None
    # A person's field may end in brackets too, but with a word that no other column has.
    shown = {"real", items[max(items)]["display"].casefold()}
    shown |= {display for display, count in displays.items() if count > 1}
    items = {at: match for at, match in items.items() if match["display"].casefold() in shown}
    if not (ids := _id_columns(table, min(items))):
        raise table.error("it has no column of ID numbers, user names or emails", AGAIN)
    # Emails are best for the import, since a spreadsheet leaves them whole.
    key = max(ids, key=lambda column: (all(column.cells), "@" in "".join(column.cells)))
    if not all(key.cells):
        cause = f"this row has no `{key.name}`, so Moodle may give its grade to the person above"
        raise table.error(cause, "Remove the row.", key.cells.index(""))
    return Export(
        table=table,
        names={at: " ".join(map(str.strip, row[:2])) for at, row in enumerate(table.rows)},
        ids=ids,
        columns=[
            Column(at=at, title=match["title"])
            for at, match in items.items()
            if match["display"].casefold() not in NOT_POINTS
            and not match["title"].casefold().endswith(" total")
        ],
        advice=lambda column: (
            f"Import it in Moodle's gradebook as a CSV file{_separator(table)}. Identify users by "
            f"`{key.name}`, map `{column}` to its grade item, and ignore the other columns."
        ),
        no_grade=("", "-"),
        reads_commas=not english,
    )


def _id_columns(table: Table, before: int) -> list[Ids]:
    """With fields of the site's own, such as a matriculation number."""
    found = []
    for at, name in enumerate(table.names[:before]):
        cells = table.cells(at)
        distinct = set(cells) - {""}
        looks = all(map(ID_SHAPE.fullmatch, distinct)) and 2 * len(distinct) > sum(map(bool, cells))
        if name.casefold() in ID_NAMES or (looks and at > 1):
            found.append(Ids(name, cells))
    return found


def _separator(table: Table) -> str:
    return "" if table.delimiter == "," else f", with the separator `{DELIMITERS[table.delimiter]}`"
