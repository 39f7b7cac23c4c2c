"""The files and folders at the top of a pile, each of which is one person's at most."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from judge.grading.pile import CLUTTER, LEADS_OUT, Item
from judge.languages import SUFFIXES

PAPERWORK = re.compile(
    r"((README|LICEN[CS]E|Makefile|requirements|conftest|__init__)(\.\w+)?|index\.html"
    r"|.*\.(ya?ml|toml|ini|cfg|json|csv|tsv|xlsx?|lock))~?",
    re.IGNORECASE,
)
BUILT_FROM = {".class": ".java", ".pyc": ".py", ".o": ".cpp"}
# Canvas adds `-1` to a re-upload, and a browser ` (1)`. The 127 of `leetcode-127` is no such mark.
COPY_MARK = re.compile(r"(?:-([1-9]\d?)| ?\((\d{1,3})\))(?=(\.[A-Za-z]\w*)*$)")


class Solves(Protocol):
    """Whether a file looks like a whole solution; with `named`, by its function's name too."""

    def __call__(self, item: Item, *, named: bool = False) -> bool: ...


class Top(Struct, frozen=True):
    path: PurePosixPath  # in the pile, with any folder around the whole
    is_folder: bool
    items: list[Item]  # a folder's, with paths inside it; or the file itself

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def may_hold_code(self) -> bool:
        return self.is_folder or is_code(self.items[0])

    def inside(self) -> list[Top]:
        return tops_of(self.items, self.path) if self.is_folder else []


class Claim(Struct, frozen=True, kw_only=True):
    """What a course site says of a file or folder: whose it is, and when it came."""

    top: Top
    name: str
    id: str = ""
    late: bool = False
    original: str = ""  # the name that its author gave it
    serial: int = 0  # greater for a later upload
    attempt: int = 0  # greater for a later hand-in, which replaces the earlier ones whole
    is_receipt: bool = False


def tops_of(items: Iterable[Item], folder: PurePosixPath) -> list[Top]:
    files, folders = [], defaultdict[str, list[Item]](list)
    for item in items:
        first, *rest = item.parts
        if rest:
            folders[first].append(replace(item, parts=tuple(rest)))
        elif item.is_folder and not item.ignored:
            folders.setdefault(first, [])
        elif not item.ignored:
            files.append(Top(folder / first, False, [item]))
    return files + [Top(folder / name, True, inside) for name, inside in folders.items()]


def is_code(item: Item) -> bool:
    return not item.is_folder and item.suffix in (*SUFFIXES, ".zip")


def why_nobodys(top: Top, solves: Solves) -> str:
    """Why this is no person's work, if it is not. A name alone never rules out a solution."""
    if not top.is_folder:
        hidden = top.name.startswith(".") and top.items[0].obstacle != LEADS_OUT
        suspect = hidden or PAPERWORK.fullmatch(top.name)
        return "paperwork" if suspect and not solves(top.items[0]) else ""
    if top.name.startswith("."):
        return "" if any(map(is_code, top.items)) else CLUTTER
    marks = {"pyvenv.cfg", "site-packages", "activate"}
    if top.name in ("venv", "env") and any(item.parts[-1] in marks for item in top.items):
        return "" if any(solves(item, named=True) for item in top.items) else CLUTTER
    return ""


def bare_name(file_name: str) -> str:
    """`a` of `a.py`, and also of `a.py.txt` and `a.py~`."""
    stem = PurePosixPath(PurePosixPath(file_name).stem)
    return stem.stem if stem.suffix.lower() in SUFFIXES else stem.name


def is_variant(name: str, base: str) -> bool:
    """As `solution_final` and `solution2` are of `solution`, but not `anna` of `ann`."""
    rest = name.casefold().removeprefix(base.casefold())
    continues = rest[:1].isalpha() or (rest[:1].isdigit() and base[-1:].isdigit())
    return name.casefold().startswith(base.casefold()) and not continues


def count_bases(names: list[str]) -> int:
    """How many of these names are no variant of another."""
    bases: list[str] = []
    for name in sorted(names, key=str.casefold):
        if not (bases and is_variant(name, bases[-1])):
            bases.append(name)
    return len(bases)
