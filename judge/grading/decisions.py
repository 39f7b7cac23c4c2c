"""`staff/decisions.yaml`, in which staff overrule the judge for a person."""

import contextlib
import difflib
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.errors import UserError
from judge.files import as_text, read_limited
from judge.grading.documents import read_mapping
from judge.grading.people import Decision, Person
from judge.grading.uploads import find_file
from judge.problem.document import suggest

FILE_NAME = "decisions.yaml"
MAX_BYTES = 2**20
FORM = '"NAME OR ID": {file: "PATH"}'
SCORE_FORM = '"NAME OR ID": {score: 80, reason: "WHY"}'
HINT = f"Write a line for each person: {FORM} or {SCORE_FORM}"
BLANK = f"""\
# Add a line for a person, and grade again. The judge never changes this file.
# To choose which of their files is judged:
#   {FORM}
# To set their score, out of 100. They see the reason:
#   {SCORE_FORM}
# For one of several problems, begin the line with "NAME OR ID/PROBLEM".
"""


class Names:
    """The names and ids by which staff can mean a person."""

    def __init__(self, people: list[Person]) -> None:
        self._people = defaultdict(list)
        for person in people:
            for key in {_folded(person.name), _folded(person.id)} - {""}:
                self._people[key].append(person)

    def has(self, key: str) -> bool:
        return _folded(key) in self._people

    def find(self, key: str) -> Person:
        found = self._people.get(_folded(key), [])
        found = [person for person in found if person.name == key] or found
        if len(found) == 1:
            return found[0]
        if found:
            names = ", ".join(person.name for person in found)
            raise UserError(f"`{key}` fits {len(found)} people", f"Write one of: {names}.")
        close = difflib.get_close_matches(_folded(key), self._people, 1)
        guess = f"Did you mean `{self._people[close[0]][0].name}`? " if close else ""
        hint = f"{guess}Write a name or id from grades.csv, or remove the line."
        raise UserError(f"nobody in the pile has the name or id `{key}`", hint)

    def line(self, person: Person, file: str, part: str = "") -> str:
        """What to write to choose `file`. An id is best, as it outlasts a namesake's arrival."""
        key = person.id if len(self._people.get(_folded(person.id), [])) == 1 else person.name
        return f"{_quoted(f'{key}/{part}' if part else key)}: {{file: {_quoted(file)}}}"


def start_decisions(path: Path) -> None:
    with contextlib.suppress(FileExistsError), path.open("x") as file:
        file.write(BLANK)


def apply_decisions(path: Path, people: list[Person], problems: Sequence[str] = ()) -> None:
    """`problems` are the names of the assignment's."""
    text = as_text(read_limited(path, MAX_BYTES)) if path.exists() else ""
    if all(re.fullmatch(r"\s*(#.*|---|\.\.\.|\{\})?", line.rstrip()) for line in text.split("\n")):
        return
    document, names = read_mapping(path, text, HINT), Names(people)
    for key, value in document.root.items():
        try:
            decision = document.typed(value, Decision, (key,))
        except UserError as error:
            raise UserError(error.cause, error.hint or HINT, error.place) from None
        route: tuple[str, ...] = (key,)
        try:
            person, part = _subject(key, names, problems)
            _check(decision)
            if decision.file and len(problems) > 1 and not part:
                keys = " or ".join(_quoted(f"{key}/{problem}") for problem in problems)
                raise UserError("the line names no problem for the file", f"Begin it with {keys}.")
            route = (key, "file")
            origin = decision.file and find_file(person, decision.file)
            person.decisions[part] = replace(decision, file=origin)
        except UserError as error:
            raise document.error(route, error.cause, error.hint) from None
    _share_files(people)


def _subject(key: str, names: Names, problems: Sequence[str]) -> tuple[Person, str]:
    """Whom and which part a key such as `4711/word-ladder` means."""
    name, slash, last = key.rpartition("/")
    part = next((one for one in problems if slash and _folded(one) == _folded(last)), "")
    if slash and problems and not part and names.has(name) and not names.has(key):
        raise UserError(f"`{last}` is no problem of this assignment", suggest(last, [*problems]))
    person, part = names.find(name if part else key), part if len(problems) > 1 else ""
    if part in person.decisions:
        raise UserError(f"{person.name} already has a line", "Put both decisions on one line.")
    return person, part


def _check(decision: Decision) -> None:
    if not decision.file and decision.score is None:
        raise UserError("the line has neither a `file` nor a `score`", HINT)
    if decision.score is not None and not decision.reason.strip():
        raise UserError("a score needs a `reason`, which that person sees", f"Write {SCORE_FORM}")


def _share_files(people: list[Person]) -> None:
    """A file that is chosen for one member of a group holds for the others. A score does not."""
    by_group: defaultdict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for person in people:
        chosen = {part: one.file for part, one in person.decisions.items() if one.file}
        by_group[tuple(person.owns)] |= chosen
    for person in people:
        for part, file in by_group[tuple(person.owns)].items():
            own = person.decision(part)
            person.decisions[part] = replace(own, file=own.file or file)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _quoted(text: str) -> str:
    """In YAML's double quotes, with escapes for what a terminal or a page would not show."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)
