"""Finding each person's row, by id alone. In doubt, a person has no row."""

import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import PurePosixPath

from msgspec import Struct

from judge.grading import canvas
from judge.grading.layouts import MOODLE_NAME, PLAIN
from judge.grading.people import Person, Roll
from judge.grading.roster.export import Export, Ids
from judge.grading.roster.table import AGAIN
from judge.grading.tops import bare_name
from judge.phrasing import some_of

OWN_IDS = ("canvas", "moodle")  # their downloads bear numbers that mean nothing elsewhere
# A spreadsheet writes the number 4711 as `4711.0`, and marks text with `'` or `="`.
RESPELT = re.compile(r"""'(.+)|="(.*)"|(\d+)[.,]00?""")
ROUNDED = re.compile(r"\d([.,]\d+)?E\+?\d+", re.IGNORECASE)


class Matches(Struct, frozen=True):
    rows: dict[str, int]  # by page
    doubtful: set[int]  # rows that may be those of people who were not matched
    notes: list[str]


class Index:
    """The rows that have an id in one column."""

    def __init__(self, ids: Ids, export: Export) -> None:
        self.ids = ids
        self._exact, self._unpadded = defaultdict(set), defaultdict(set)
        for row in export.names:
            if key := _key(ids.cells[row]):
                self._exact[key].add(row)
                if key.isdigit() and not ids.site:
                    self._unpadded[key.lstrip("0")].add(row)
        self._keeps_zeros = any(key.startswith("0") for key in self._exact)

    def rows(self, key: str) -> set[int]:
        """A spreadsheet strips leading zeros from a whole column, or from none of it."""
        if key in self._exact or (self._keeps_zeros and key.startswith("0")):
            return self._exact.get(key, set())
        return self._unpadded.get(key.lstrip("0"), set())


def match(export: Export, roll: Roll) -> Matches:
    """Raises UserError if nobody has a row."""
    indexes = [Index(ids, export) for ids in export.ids]
    # Numbers, emails and user names cannot be mistaken for each other, so a pile may mix them.
    alike: dict[tuple[str, bool, bool], dict[str, str]] = defaultdict(dict)
    for person in roll.people:
        source, key = _identity(person, roll.layout)
        if key and not ROUNDED.fullmatch(key):
            alike[source, key.isdigit(), "@" in key][person.page] = key
    rows: dict[str, int] = {}
    doubts: dict[str, set[int]] = {}
    used: dict[str, None] = {}
    for (source, is_number, _), keys in alike.items():
        usable = [index for index in indexes if _may_hold(index.ids, source)]
        fits = [{page: index.rows(key) for page, key in keys.items()} for index in usable]
        counts = [sum(map(bool, fit.values())) for fit in fits]
        # An id that fits only another column than the rest may be a stranger's, by chance.
        # So may the few numbers that fit, among file names that mostly fit nothing.
        best = [at for at, count in enumerate(counts) if count == max(counts)]
        by_chance = source == PLAIN and is_number and 2 * max(counts, default=0) < len(keys)
        for page in keys:
            possible = {*fit[page] for fit in fits}
            if len(possible) == 1 and all(fits[at][page] for at in best) and not by_chance:
                rows[page] = min(possible)
                used[f"`{usable[best[0]].ids.name}`"] = None
            elif possible:
                doubts[page] = possible
    claims = Counter(rows.values())
    shared = {page: row for page, row in rows.items() if claims[row] > 1}
    rows = {page: row for page, row in rows.items() if page not in shared}
    notes = _doubts(export, roll, doubts, shared)
    if len(rows) < len(roll.people):
        notes += _rounded(export)
    if not rows:
        hint = "\n".join([*notes, _what_to_bring(export, roll)])
        raise export.table.error("nobody in the pile matches a row by id", hint)
    notes = [f"People were matched by {' and '.join(used)}.", *notes, *_groups(export, roll, rows)]
    return Matches(rows, set(shared.values()).union(*doubts.values()), notes)


def _key(text: str) -> str:
    respelt = RESPELT.fullmatch(text.strip())
    bare = "".join(respelt.groups("")) if respelt else text.strip()
    return unicodedata.normalize("NFKC", bare).casefold()


def _identity(person: Person, layout: str) -> tuple[str, str]:
    """Where a person's id comes from, and the id. A pile may mix downloads and loose files."""
    entry = PurePosixPath(person.owns[0]).name if person.owns else person.name
    from_canvas, from_moodle = canvas.NAME.fullmatch(entry), MOODLE_NAME.fullmatch(entry)
    if not person.id:
        if layout == "gradescope" or (from_canvas and from_canvas["anonymous"]):
            return layout, ""
        # Namesakes, such as `4711.py` and `4711.java`, have their files added to their names.
        is_folder = f"{person.name} (".startswith(f"{entry} (")
        return PLAIN, _key(entry if is_folder else bare_name(entry))
    if from_moodle and from_moodle[2] == person.id:
        return "moodle", person.id
    if from_canvas and from_canvas["user"] == person.id:
        return "canvas", person.id
    return "institution", _key(person.id)  # Gradescope and Blackboard bear the school's ids


def _may_hold(ids: Ids, source: str) -> bool:
    """Staff may name files by Canvas's ids, which they see. Nobody knows a participant id."""
    if source in OWN_IDS:
        return ids.site == source
    return not ids.site or (source == PLAIN and ids.site == "canvas")


def _doubts(
    export: Export, roll: Roll, doubts: dict[str, set[int]], shared: dict[str, int]
) -> list[str]:
    names = {person.page: person.name for person in roll.people}
    notes = []
    if doubts:
        listed = [
            f"{names[page]} (perhaps {' or '.join(export.names[row] for row in sorted(rows)[:3])})"
            for page, rows in doubts.items()
        ]
        notes.append(
            "No grade is entered where an id fits several rows, or a column that the pile's other "
            f"ids do not: {some_of(listed)}."
        )
    if shared:
        listed = [f"{names[page]} (as {export.names[row]})" for page, row in shared.items()]
        notes.append(f"No grade is entered where hand-ins share a row: {some_of(listed)}.")
    return notes


def _rounded(export: Export) -> list[str]:
    return [
        f"A spreadsheet has rounded ids in `{ids.name}`, as to {cell}. {AGAIN}"
        for ids in export.ids
        if (cell := next(filter(ROUNDED.fullmatch, ids.cells), ""))
    ]


def _groups(export: Export, roll: Roll, rows: dict[str, int]) -> list[str]:
    """Canvas names a group's files for the group, with the id of one member."""

    def letters(name: str) -> list[str]:
        return sorted(filter(str.isalpha, unicodedata.normalize("NFKD", name).casefold()))

    groups = [
        f"{person.name} (as {export.names[rows[person.page]]})"
        for person in roll.people
        if person.page in rows
        and _identity(person, roll.layout)[0] == "canvas"
        and letters(person.name) != letters(export.names[rows[person.page]])
    ]
    note = (
        f"Some hand-ins bear another name than their row: {some_of(groups)}. If they are groups', "
        "the other members are listed as handing in nothing, since the download does not name them."
    )
    return [note] if groups else []


def _what_to_bring(export: Export, roll: Roll) -> str:
    identities = [_identity(person, roll.layout) for person in roll.people]
    if roll.layout == "moodle":
        return (
            "A Moodle download bears participant ids, which only the same assignment's grading "
            "worksheet has. Turn on `Offline grading worksheet` in its settings, and bring that."
        )
    if roll.layout == "canvas":
        if any(person.id for person in roll.people):
            return (
                "A Canvas download bears Canvas's user ids. Bring that course's gradebook export."
            )
        return "An anonymous download bears no ids. Post the grades in Canvas, and download again."
    usable = [ids for ids in export.ids if any(_may_hold(ids, source) for source, _ in identities)]
    columns = ", ".join(f"`{ids.name}`" for ids in usable if any(ids.cells))
    keys = some_of([key for _, key in identities if key]) or "none"
    return (
        f"The pile's ids are: {keys}. The export's columns that could hold them are: "
        f"{columns or 'none'}. Bring an export with those ids, or name the files by ids."
    )
