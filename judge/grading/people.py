"""Telling from names and folders who handed in which files."""

import contextlib
import itertools
import re
import unicodedata
from collections import Counter
from pathlib import PurePosixPath
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from judge import cache
from judge.errors import UserError
from judge.grading.gradescope_export import FOLDER
from judge.grading.layouts import PLAIN, count_marked, read_layout
from judge.grading.pile import CLUTTER, LEADS_OUT, Item, inner_items
from judge.grading.tops import (
    BUILT_FROM,
    Claim,
    Solves,
    Top,
    bare_name,
    count_bases,
    tops_of,
    why_nobodys,
)


class Upload(Struct, frozen=True):
    """A file, with its path as its author named it."""

    item: Item
    origin: str  # its path in the pile
    serial: int = 0  # greater for a later upload
    attempt: int = 0  # greater for a later hand-in, which replaces the earlier ones whole


class Decision(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What staff chose in place of the judge."""

    file: str = ""
    score: Annotated[float, Meta(ge=0, le=100)] | None = None
    reason: Annotated[str, Meta(max_length=1000)] = ""


class Person(Struct, kw_only=True):
    name: str
    id: str = ""
    late: bool = False
    uploads: list[Upload] = []
    owns: list[str] = []  # their files and folders at the top of the pile
    # By part: one of several problems by its name, or "" for the whole. A `file` is an origin.
    decisions: dict[str, Decision] = {}
    page: str = ""  # the file name of their feedback page, the same in each regrade

    @property
    def report(self) -> str:
        """The file name of staff's report on them, which nobody could take for their own page."""
        return self.page.removesuffix(".html") + ".private.html"

    def decision(self, part: str = "") -> Decision:
        return self.decisions.get(part, Decision())

    def take(self, claim: Claim) -> None:
        top = claim.top
        self.late |= claim.late
        self.owns.append(str(top.path))
        for item in [] if claim.is_receipt else top.items:
            inside = item.parts if top.is_folder else ()
            parts = (claim.original, *inside) if claim.original else inside or item.parts
            if not item.ignored:
                origin = str(top.path.joinpath(*inside))
                upload = Upload(replace(item, parts=parts), origin, claim.serial, claim.attempt)
                self.uploads.append(upload)


class Ignored(Struct, frozen=True):
    path: str
    reason: str


class Roll(Struct, frozen=True):
    """Each entry of the pile is, or lies in, something that a person owns or that is ignored."""

    people: list[Person]
    ignored: list[Ignored]
    layout: str = PLAIN
    notes: list[str] = []

    @property
    def summary(self) -> str:
        count = "1 person" if len(self.people) == 1 else f"{len(self.people):,} people"
        if self.layout == PLAIN:
            return f"Found {count} in a plain pile, with a file or folder each."
        return f"Found {count} in a {self.layout.title()} download."


def find_people(
    items: list[Item], solves: Solves, pile: str = "", layout: str | None = None
) -> Roll:
    """Each file or folder at the top of the pile is one person's, or a course site says whose."""
    tops = tops_of(items, PurePosixPath())
    tops = _unwrapped(tops, solves, pile) or tops
    reading = read_layout(tops, solves, layout)
    ignored, strays = _left_out(items), []
    loose = {top.items[0].suffix for top in tops if not top.is_folder}
    for top in reading.unclaimed(tops):
        reason = why_nobodys(top, solves)
        if not top.is_folder and BUILT_FROM.get(top.items[0].suffix) in loose:
            reason = CLUTTER
        elif reading.claims and not top.may_hold_code:
            reason = reason or "no source file, and not from the download"
        elif not (reason or layout) and (count := _count_inside(top, solves, pile)) > 1:
            # As a folder for each section of a course, it would make many people one.
            if top.is_folder or not reading.claims:
                raise UserError(
                    f"{top.path} seems to be a download with {count:,} people's work",
                    f"Grade it by itself, or pass --layout {reading.layout} if it is one person's.",
                )
            reason = "a whole download, zipped"
        if reason:
            ignored.append(Ignored(str(top.path), reason))
        else:
            strays.append(top)
    notes = []
    if reading.layout == "gradescope" and (
        unnamed := [top.name for top in strays if FOLDER.fullmatch(top.name)]
    ):
        notes.append(f"The metadata names nobody for {len(unnamed):,}, such as {unnamed[0]}.")
    everyone = _claimed_people(reading.claims) + _plain_people(strays)
    ignored.sort(key=lambda one: (one.reason == CLUTTER, one.path))
    return Roll(_told_apart(everyone), ignored, reading.layout, notes)


def one_person(name: str, items: list[Item]) -> Roll:
    person = Person(name=name)
    person.take(Claim(top=Top(PurePosixPath(), True, items), name=name))
    return Roll(_told_apart([person]), _left_out(items))


def _left_out(items: list[Item]) -> list[Ignored]:
    return [Ignored(str(item.path), item.ignored) for item in items if item.ignored]


def _unwrapped(tops: list[Top], solves: Solves, pile: str) -> list[Top] | None:
    """With a lone folder's contents in its place, if it is the pile and not one person's work."""
    owned = [top for top in tops if not why_nobodys(top, solves)]
    folders = [top for top in owned if top.is_folder]
    if len(folders) != 1 or count_marked(tops, solves):
        return None
    [folder] = folders
    inner, beside = folder.inside(), [top for top in tops if top is not folder]
    alone = all(top is folder or top.items[0].obstacle == LEADS_OUT for top in owned)
    if count_marked(inner, solves) >= (1 if alone else 2):
        return inner + beside
    no_other_code = not any(top.may_hold_code for top in owned if top is not folder)
    if (alone or no_other_code) and _count_solutions(inner, solves) >= (2 if alone else 3):
        return inner + beside
    if alone and (deeper := _unwrapped(inner, solves, pile)):
        return deeper + beside
    if folder.name == "submissions" or (alone and folder.name == pile):
        return inner + beside if inner else None
    return None


def _count_solutions(tops: list[Top], solves: Solves) -> int:
    """Up to ten. `solution.py` and `solution_final.py` count as one."""
    solving = (top for top in tops if any(e.suffix == ".zip" or solves(e) for e in top.items))
    found = list(itertools.islice(solving, 10))
    files = [bare_name(top.name) for top in found if not top.is_folder]
    return len(found) - len(files) + count_bases(files)


def _count_inside(top: Top, solves: Solves, pile: str) -> int:
    """How many people a download's names mark within this folder or zip."""
    inner = top.inside()
    if not top.is_folder and top.items[0].suffix == ".zip":
        with contextlib.suppress(UserError):
            inner = tops_of(inner_items(top.items[0]), top.path)
    return count_marked(_unwrapped(inner, solves, pile) or inner, solves)


def _claimed_people(claims: list[Claim]) -> list[Person]:
    people: dict[tuple[str, str], Person] = {}
    for claim in claims:
        # Without an id, two Gradescope submissions under one name may be namesakes'.
        key = claim.name, claim.id or str(claim.attempt)
        people.setdefault(key, Person(name=claim.name, id=claim.id)).take(claim)
    return list(people.values())


def _plain_people(tops: list[Top]) -> list[Person]:
    """`a-1.py` and `a-2.py` are two people, but `a.pdf` goes with `a.py`."""
    people: list[Person] = []
    by_name: dict[str, Person] = {}
    for top in sorted(tops, key=lambda top: not top.may_hold_code):
        name = top.name if top.is_folder else bare_name(top.name)
        if top.may_hold_code or name not in by_name:
            by_name[name] = Person(name=name)
            people.append(by_name[name])
        by_name[name].take(Claim(top=top, name=name))
    return people


def _told_apart(people: list[Person]) -> list[Person]:
    """Give each their own name and page, also where a disk ignores letter case."""
    names = Counter(person.name for person in people)
    taken: Counter[str] = Counter()
    for person in people:
        person.page = _page_name(f"{person.name} {person.id}")
        if names[person.name] > 1:
            files = [upload.item.parts[-1] for upload in person.uploads]
            person.name += f" ({person.id or next(iter(files), 'folder')})"
        while taken[person.name]:
            taken[person.name] += 1
            person.name += f" #{taken[person.name]}"
        taken[person.name] = 1
    pages = Counter(person.page.casefold() for person in people)
    for person in people:
        if pages[person.page.casefold()] > 1 or person.page.casefold() in ("", "index"):
            person.page += f"_{cache.digest(person.name, person.id)[:12]}"
        person.page += ".html"
    return sorted(people, key=lambda person: person.name.casefold())


def _page_name(text: str) -> str:
    """Accents and Hindi vowels are marks, which the class of word characters leaves out."""

    def kept(match: re.Match[str]) -> str:
        return match[0] if unicodedata.category(match[0]).startswith("M") else " "

    spaced = re.sub(r"[^\w.@-]", kept, unicodedata.normalize("NFC", text))
    return re.sub(" +", "-", spaced)[:50].strip("-.")
