"""Choosing the file to judge among those that one person handed in."""

import contextlib
import re
import tempfile
from collections.abc import Set
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from judge.discovery.documents import Document
from judge.discovery.evidence import Sure
from judge.discovery.ranking import UnknownProblem, known_problems
from judge.discovery.sources import MAX_SOURCE_BYTES, is_document, max_bytes, read_source
from judge.errors import JudgeError, UserError
from judge.grading.doubts import Doubt, doubt_about
from judge.grading.people import Person, Upload
from judge.grading.pile import Item
from judge.grading.tops import bare_name, is_variant
from judge.grading.uploads import (
    NOT_THE_ANSWER,
    age_of,
    first_name,
    labels_of,
    order_of,
    readable_code,
    text_of,
    undisguised,
    unzipped,
    without_hidden,
)
from judge.languages import SUFFIXES
from judge.languages.base import STAGED_STEM, Source
from judge.phrasing import some_of
from judge.problem.catalog import load_problem
from judge.problem.model import Problem

MAX_SAMPLED = 200  # of a zip's files, to tell whether it holds a solution
MAX_DOCUMENTS = 5
OUTLINE_SIZE = 50_000
FINAL = re.compile(r"final|fixed|latest", re.IGNORECASE)
# A file and a folder of one name cannot both be copied. Any other error is the machine's.
ODD_NAME = (FileExistsError, NotADirectoryError, IsADirectoryError)


class Choice(Struct, frozen=True):
    source: Source
    problem: Problem
    notes: list[str]  # which the author sees too
    doubt: Doubt | None = None

    def without_text(self) -> Choice:
        """Small enough to keep for everyone in a pile."""
        return replace(self, source=replace(self.source, text="", companions={}))


def choose(
    person: Person,
    problem: Problem | None,
    decided_on: str = "",
    *,
    among: Set[str] | None = None,
    others: Set[str] = frozenset(),
) -> Choice:
    """Raises UserError, with the cause, if they handed in nothing that can be judged.

    Files go by origin. `decided_on` is staff's choice. Where there are several problems, the source
    files `among` may be for this one, and `others` are known not to be.
    """
    uploads = unzipped(person.uploads)
    labels = labels_of(uploads)
    decided = [undisguised(upload) for upload in uploads if upload.origin == decided_on]
    uploads = without_hidden(uploads, lambda item: solves(item, problem))
    code = [
        u for u in uploads if u.item.suffix in SUFFIXES and (among is None or u.origin in among)
    ]
    if not any(upload.item.suffix in SUFFIXES for upload in decided or code):
        if choice := _from_documents(decided or uploads, problem, labels):
            return choice
        raise _no_code(decided or uploads)
    readable = readable_code(uploads)
    fit = {u.origin: fit_of(u.item, problem) if uploads[1:] else Sure.NO for u in code}
    current = _current(code, fit)
    best = decided[0] if decided else max(current, key=lambda one: _merit(one, fit[one.origin]))
    source = _read(best, [upload for upload in readable if upload.origin != best.origin])
    unjudged = [
        labels[upload.origin]
        for upload in code
        if upload.origin != best.origin and fit[upload.origin] >= Sure.VERSION
    ]
    notes = [f"Judged {labels[best.origin]}, and not {some_of(unjudged)}."] if unjudged else []
    rivals = [one for one in current if _rivals(one, best, fit, source)]
    rest = [u for u in uploads if not (u is best or fit.get(u.origin) or u.origin in others)]
    doubt = None if decided else doubt_about(best, rivals, rest, labels)
    return Choice(source, problem or _problem_of(source), notes, doubt)


def _from_documents(
    uploads: list[Upload], problem: Problem | None, labels: dict[str, str]
) -> Choice | None:
    """The solution in the latest notebook or note that holds one."""
    found, documents = [], [upload for upload in uploads if is_document(upload.item.suffix)]
    for upload in sorted(documents, key=lambda one: _merit(one, Sure.NO))[-MAX_DOCUMENTS:]:
        with contextlib.suppress(UserError):
            name = str(upload.item.path)
            document = Document(name, upload.item.read(max_bytes(name)))
            found.append(
                (upload, *document.named_solutions(problem.header if problem else None)[-1])
            )
    if not found:
        return None
    best, source, header = found.pop()
    others = some_of([labels[upload.origin] for upload, _, _ in found])
    notes = [f"Judged {labels[best.origin]}, and not {others}."] * bool(found)
    doubt = doubt_about(best, [upload for upload, _, _ in found], [], labels)
    return Choice(source, problem or load_problem(header.path), notes, doubt)


def solves(item: Item, problem: Problem | None, *, named: bool = False) -> bool:
    """Whether this looks like a whole solution, as a helper or a test does not."""
    files = [upload.item for upload in unzipped([] if item.ignored else [Upload(item, "")])]
    return any(
        fit_of(file, problem) >= (Sure.VERSION if named else Sure.FITS)
        for file in files[:MAX_SAMPLED]
        if file.suffix in SUFFIXES and not NOT_THE_ANSWER.search(str(file.path))
    )


def _current(code: list[Upload], fit: dict[str, Sure]) -> list[Upload]:
    """Without those that a re-upload or a later attempt replaced. Only a solution replaces one."""
    newest: dict[PurePosixPath, tuple[int, int]] = {}
    attempt = 0
    for upload in code:
        if fit[upload.origin]:
            name = first_name(upload)
            newest[name] = max(newest.get(name, (0, 0)), order_of(upload))
        if fit[upload.origin] >= Sure.VERSION and not NOT_THE_ANSWER.search(str(upload.item.path)):
            attempt = max(attempt, upload.attempt)
    return [
        upload
        for upload in code
        if upload.attempt >= attempt and order_of(upload) >= newest.get(first_name(upload), (0, 0))
    ]


def _merit(upload: Upload, fit: Sure) -> tuple[object, ...]:
    path = upload.item.path
    likely = not NOT_THE_ANSWER.search(str(path))
    final = bool(FINAL.search(path.name))
    return (
        fit >= Sure.VERSION,
        likely,
        fit,
        order_of(upload),
        final,
        age_of(upload),
        -len(path.parts),
    )


def _rivals(upload: Upload, best: Upload, fit: dict[str, Sure], source: Source) -> bool:
    """A function that merely takes the right arguments may be a helper, or a driver's."""
    if upload is best or not fit[upload.origin]:
        return False
    if fit[upload.origin] >= Sure.VERSION:
        return True
    is_imported = any(first_name(upload).name == Path(path).name for path in source.companions)
    is_alike = is_variant(bare_name(upload.item.parts[-1]), bare_name(first_name(best).name))
    is_as_good = fit[upload.origin] == fit.get(best.origin)
    return not is_imported and (is_as_good or is_alike or order_of(upload) > order_of(best))


def _no_code(uploads: list[Upload]) -> UserError:
    for upload in uploads:
        if upload.item.obstacle:
            return UserError(upload.item.obstacle, place=str(upload.item.path))
    if not uploads:
        return UserError("no file was handed in")
    return UserError(
        f"there is no source file, only {some_of([str(upload.item.path) for upload in uploads])}",
        f"The judge reads {', '.join(SUFFIXES)}.",
    )


def fit_of(item: Item, problem: Problem | None) -> Sure:
    """One of these files will be judged, so any sign of the problem counts for something."""
    known = known_problems(problem.header if problem else None)
    try:
        ranking = known.weigh(_outline(Source(str(item.path), text_of(item) or "")))
    except UserError, JudgeError:
        return Sure.NO
    matches = [m for m in ranking.matches if not problem or known.is_asked(m.problem)]
    if any(match.entry for match in matches):
        return Sure.NAMED if matches[0].sure >= Sure.NAMED else Sure.VERSION
    return Sure.FITS if any(match.fits for match in matches) else Sure.NO


def _problem_of(source: Source) -> Problem:
    found = known_problems().problems_for(_outline(source))
    header = max(found, key=lambda one: one.fallback)
    try:
        return load_problem(header.path)
    except UserError as error:  # the author's fault, which must not cost the candidate anything
        cause = f"{header.name} cannot be loaded: {error.place}: {error.cause}"
        raise UnknownProblem(cause, error.hint, source.path) from None


def _outline(source: Source) -> Source:
    """Parsing takes far more memory than the text, so only the ends of a huge file are used."""
    text = source.text
    return replace(source, text=text[:OUTLINE_SIZE] + text[OUTLINE_SIZE:][-OUTLINE_SIZE:])


def _read(chosen: Upload, beside: list[Upload]) -> Source:
    """Read from a copy of this person's files alone, so that no import can reach another's."""
    main = chosen.item
    with tempfile.TemporaryDirectory(prefix="judge-") as folder:
        own = Path(folder, f"{STAGED_STEM}{main.suffix}")
        own.write_bytes(main.read(MAX_SOURCE_BYTES))
        # Of two helpers of one name the later is kept, unless it came with a later attempt.
        for upload in sorted(beside, key=lambda one: (one.attempt <= chosen.attempt, age_of(one))):
            path = upload.item.path
            # A re-uploaded helper is still imported by its first name.
            if upload.serial and len(path.parts) == 1:
                path = first_name(upload)
            nameable = all(len(part.encode()) < 256 and "\0" not in part for part in path.parts)
            if nameable and path.is_relative_to(main.path.parent) and path.name != own.name:
                with contextlib.suppress(UserError, *ODD_NAME):
                    copy = Path(folder, path.relative_to(main.path.parent))
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    copy.write_bytes(upload.item.read(MAX_SOURCE_BYTES))
        try:
            return replace(read_source(own), path=str(main.path))
        except UserError as error:
            raise UserError(error.cause, error.hint, str(main.path)) from None
