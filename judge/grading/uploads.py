"""One person's files: their order, their names, and what their zips hold."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import PurePosixPath

from msgspec.structs import replace

from judge.discovery.sources import MAX_SOURCE_BYTES
from judge.errors import UserError
from judge.files import as_text
from judge.grading.people import Person, Upload
from judge.grading.pile import Item, inner_items
from judge.grading.tops import COPY_MARK
from judge.languages import SUFFIXES
from judge.phrasing import some_of

MAX_FILES = 5000
MAX_BYTES = 32 * 2**20
MAX_INNER_ZIPS = 10
HIDDEN = re.compile(r"(^|/)(\.|venv/)")
HEADERS = (".h", ".hpp", ".hh")
NOT_THE_ANSWER = re.compile(
    r"(^|/)(tests?|starter|template|old)([/_.-])|[_.-](tests?|spec|old)\.\w+$", re.IGNORECASE
)


def find_file(person: Person, path: str) -> str:
    """The origin of the file that staff mean: by its path in the pile, or as its author had it."""
    labels = labels_of(unzipped(person.uploads))
    wanted = PurePosixPath(unicodedata.normalize("NFC", path).replace("\\", "/"))
    for names in ({origin: origin for origin in labels}, labels):
        for origin, name in names.items():
            if name == path or PurePosixPath(unicodedata.normalize("NFC", name)) == wanted:
                return origin
    hint = f"They handed in: {some_of(list(labels.values())) or 'nothing'}."
    raise UserError(f"`{path}` names no one file of {person.name}", hint)


def labels_of(uploads: list[Upload]) -> dict[str, str]:
    """What to call each file, by origin: its author's name for it, unless two have that name."""
    uses = Counter(upload.item.path for upload in uploads)
    return {u.origin: u.origin if uses[u.item.path] > 1 else str(u.item.path) for u in uploads}


def undisguised(upload: Upload) -> Upload:
    """`a.py.txt` as `a.py`."""
    path = upload.item.path
    inner = PurePosixPath(COPY_MARK.sub("", path.stem))
    if upload.item.suffix in SUFFIXES or inner.suffix.lower() not in SUFFIXES:
        return upload
    return replace(upload, item=replace(upload.item, parts=(*path.parts[:-1], inner.name)))


def unzipped(uploads: list[Upload]) -> list[Upload]:
    """Files alone, with the contents of each zip in its place."""
    files = [upload for upload in uploads if not upload.item.is_folder]
    zips = [upload for upload in files if upload.item.suffix == ".zip"]
    found = [upload for upload in files if upload.item.suffix != ".zip"]
    for count, upload in enumerate(sorted(zips, key=age_of, reverse=True)):
        try:
            if count >= MAX_INNER_ZIPS:
                raise UserError(f"only {MAX_INNER_ZIPS} zips of one person are opened")
            inner = [e for e in inner_items(upload.item) if not (e.ignored or e.is_folder)]
            if not inner:
                raise UserError("the zip is empty")
        except UserError as error:
            inner = []
            found.append(replace(upload, item=replace(upload.item, obstacle=error.cause)))
        # Source files come first, so that no number of other files can crowd them out.
        for item in sorted(inner, key=lambda e: e.suffix not in SUFFIXES)[: MAX_FILES + 1]:
            placed = replace(item, parts=(*upload.item.parts, *item.parts))
            found.append(replace(upload, item=placed, origin=f"{upload.origin}/{item.path}"))
    return found


def without_hidden(uploads: list[Upload], solves: Callable[[Item], bool]) -> list[Upload]:
    """Hidden folders and environments are searched only if the solution is nowhere else."""
    visible = [upload for upload in uploads if not HIDDEN.search(str(upload.item.path))]
    is_enough = len(visible) < len(uploads) and any(solves(upload.item) for upload in visible)
    return visible if is_enough else uploads


def readable_code(uploads: list[Upload]) -> list[Upload]:
    """Source files and headers. Raises UserError if there are too many."""
    code = [u for u in uploads if u.item.suffix in SUFFIXES or u.item.suffix in HEADERS]
    readable = [upload for upload in code if upload.item.size <= MAX_SOURCE_BYTES]
    if len(readable) > MAX_FILES or sum(upload.item.size for upload in readable) > MAX_BYTES:
        raise UserError(f"there are over {MAX_FILES:,} source files, or {MAX_BYTES >> 20} MB")
    return readable


def order_of(upload: Upload) -> tuple[int, int]:
    """The order that the course site gave. Times on files say when they were copied."""
    return upload.attempt, upload.serial


def age_of(upload: Upload) -> tuple[int, ...]:
    mark = COPY_MARK.search(upload.item.parts[-1])
    return *order_of(upload), int(mark[1] or mark[2]) if mark else 0


def first_name(upload: Upload) -> PurePosixPath:
    """Canvas marks each re-upload of `a.py`: `a-1.py`, `a-2.py`."""
    first, *rest = upload.item.parts
    return PurePosixPath(COPY_MARK.sub("", first), *rest)


def text_of(item: Item) -> str | None:
    try:
        text = as_text(item.read(MAX_SOURCE_BYTES))
    except UserError:
        return None
    return None if "\0" in text else text
