"""A pile's own folder: its seed, each result as it ends, and its outputs."""

import contextlib
import fcntl
import itertools
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from judge.api import Feedback
from judge.errors import UserError
from judge.files import write_atomically
from judge.grading.decisions import FILE_NAME
from judge.grading.orders import Graded
from judge.grading.people import Person
from judge.grading.pile import shown
from judge.report.folder import MARK, check_writable, make_folder, write_output

STATE = "staff/pile.json"
SEEDS = range(10**14, 10**15)  # too many to try, and still exact in JavaScript and Excel
SAME_PILE = 0.5  # the share of a pile that must stay


class State(Struct, kw_only=True):
    generator: str = MARK
    pile: str  # relative to the output folder, so that the two can move together
    problem: str  # the names of those that were asked for
    seed: int
    people: list[str]
    entries: list[str] = []  # what they own, which stays the same when names are read otherwise
    pages: dict[str, str] = {}  # a digest of what each person's pages show

    def overlap(self, earlier: State) -> float:
        """The share of the earlier pile that is still here.

        A download saved over another class's is another pile, and not a regrade.
        """
        if (self.pile, self.problem) != (earlier.pile, earlier.problem):
            return 0
        shares = [_share(earlier.people, self.people), _share(earlier.entries, self.entries)]
        if not earlier.entries:
            # Version 0.1.0 kept only names, each of which began the name of a file or folder.
            names = [re.sub(r" \(.*\)( #\d+)?$", "", name) for name in earlier.people]
            starts = {
                part[: end.start()]
                for entry in self.entries
                for part in entry.split("/")
                for end in re.finditer(r"[_.]|$", part)
            }
            shares.append(sum(name in starts for name in names) / max(1, len(names)))
        return max(shares)


def _share(earlier: list[str], now: list[str]) -> float:
    """A pile from which people were only taken out is the same pile, however few are left."""
    stayed = len(set(earlier) & set(now))
    return max(stayed / max(1, len(earlier)), SAME_PILE if 0 < stayed == len(now) else 0)


class Store:
    def __init__(self, folder: Path, state: State) -> None:
        self.folder, self.state = folder, state
        self.staff, self.candidates = folder / "staff", folder / "candidates"
        self.reports, self.decisions = self.staff / "reports", self.staff / FILE_NAME
        self.graded_before = (self.staff / "saved").exists()
        self.retired: Path | None = None  # where this run puts the pages that it replaces

    def save_state(self) -> None:
        write_output(self.folder / STATE, msgspec.json.format(msgspec.json.encode(self.state)))

    def load(self, key: str) -> Graded | None:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self._record(key).read_bytes(), type=Graded)
        return None

    def save(self, key: str, graded: Graded) -> None:
        self._record(key).parent.mkdir(exist_ok=True)
        write_atomically(self._record(key), msgspec.json.encode(graded))
        self._record(key).with_suffix(".feedback").unlink(missing_ok=True)

    def load_feedback(self, key: str) -> Feedback | None:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            data = self._record(key).with_suffix(".feedback").read_bytes()
            return msgspec.json.decode(data, type=Feedback)
        return None

    def save_feedback(self, key: str, feedback: Feedback) -> None:
        """Kept until the submission has its score."""
        self._record(key).parent.mkdir(exist_ok=True)
        write_atomically(self._record(key).with_suffix(".feedback"), msgspec.json.encode(feedback))

    def _record(self, key: str) -> Path:
        return self.staff / "saved" / f"{key}.json"

    def pages_of(self, person: Person) -> tuple[Path, Path]:
        """Staff's report, and the feedback page."""
        return self.reports / person.report, self.candidates / person.page

    def keep_only(self, people: list[Person]) -> None:
        """Retire the pages of people who have left, or whose page has another name now."""
        current = {*self.pages_of(person) for person in people}
        for folder in (self.reports, self.candidates):
            for draft in folder.glob(".judge-*.tmp"):  # left by a run that was killed
                draft.unlink()
            for path in sorted(folder.glob("*.html")):
                if path not in current:
                    with contextlib.suppress(UserError):  # a file of staff's own stays
                        check_writable(path)
                        self._retire(path)

    def write_page(self, path: Path, data: bytes) -> None:
        check_writable(path)
        if path.exists() and path.read_bytes() != data:
            self._retire(path)
        write_output(path, data)

    def _retire(self, page: Path) -> None:
        if not self.retired:
            names = (self.staff / "earlier" / f"pages-{n}" for n in itertools.count(1))
            self.retired = next(name for name in names if not os.path.lexists(name))
        folder = self.retired / page.parent.name
        folder.mkdir(parents=True, exist_ok=True)
        shutil.move(page, folder / page.name)

    def write_sheet(self, sheet: Path, data: bytes) -> Path | None:
        """Gives the place of the sheet that this replaces, which may hold notes or other marks."""
        kept = self.keep_sheet(sheet) if sheet.exists() and sheet.read_bytes() != data else None
        write_atomically(sheet, data)
        return kept

    def keep_sheet(self, sheet: Path) -> Path:
        names = (self.staff / "earlier" / f"{sheet.stem}-{n}.csv" for n in itertools.count(1))
        kept = next(name for name in names if not name.exists())
        kept.parent.mkdir(exist_ok=True)
        write_atomically(kept, sheet.read_bytes())
        return kept


@contextlib.contextmanager
def open_store(
    out: Path, pile: Path, problems: list[str], people: list[Person], seed: int | None
) -> Iterator[Store]:
    """The folder of this pile's earlier grading, or else a new one."""
    pile = pile.resolve()
    name = re.sub(r"[^\w.-]+", "-", shown(pile.name if pile.is_dir() else pile.stem))
    name = name[:50].strip("-.") or "pile"
    place = shown(os.path.relpath(pile, out.resolve()))
    state = State(
        pile=place,
        problem=" ".join(sorted(problems)),
        seed=secrets.choice(SEEDS),
        people=[person.name for person in people],
        entries=sorted({*person.owns for person in people}),
    )
    check_writable(out / "grades" / f".{name}")
    make_folder(out)
    make_folder(out / "grades")
    with contextlib.ExitStack() as held:
        with _locked(out / "grades", wait=True):
            folder, earlier = _find(out / "grades", name, state)
            folder.mkdir(exist_ok=True)
            held.enter_context(_locked(folder, wait=False))
            if earlier:
                state.seed, state.pages = earlier.seed, earlier.pages
            state.seed = state.seed if seed is None else seed
            store = Store(folder, state)
            store.save_state()
        yield store


def _find(grades: Path, name: str, state: State) -> tuple[Path, State | None]:
    found = [
        (state.overlap(earlier), folder, earlier)
        for folder in sorted(grades.iterdir())
        if re.fullmatch(rf"{re.escape(name)}(-\d+)?", folder.name)
        and (earlier := _read_state(folder / STATE))
    ]
    if found and (best := max(found, key=lambda one: one[0]))[0] >= SAME_PILE:
        return best[1:]
    folders = (grades / (f"{name}-{n}" if n > 1 else name) for n in itertools.count(1))
    return next(folder for folder in folders if not os.path.lexists(folder)), None


def _read_state(path: Path) -> State | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=State) if path.is_file() else None
    except msgspec.DecodeError as error:
        hint = "Restore it, or remove it to grade afresh. The seed is in results.json too."
        raise UserError(f"this file is damaged: {error}", hint, str(path)) from None


@contextlib.contextmanager
def _locked(folder: Path, *, wait: bool) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            cause = "another `judge grade` is at work on this pile"
            raise UserError(cause, "Wait for it to end.", str(folder)) from None
        except OSError:
            pass  # some network disks have no locks
        yield
    finally:
        os.close(descriptor)
