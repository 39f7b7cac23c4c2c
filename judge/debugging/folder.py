"""Putting a standalone file in a folder of its own, without losing anything of the user's.

The folder's `.gitignore` keeps it from git and from a search for solutions. It also lists a digest
of each file that was written, which tells whether the user has edited one since.
"""

import hashlib
import itertools
import os
import re
import textwrap
from pathlib import Path

from judge.bounded import Overrun
from judge.debugging.target import Target
from judge.errors import UserError
from judge.files import write_atomically
from judge.languages import part_of
from judge.languages.bounds import HINT, read
from judge.languages.standalone import Reproduction, Standalone
from judge.report.wording import what_counts

HOME = Path("judge-debug")
IGNORE = "# Written by `judge debug`. Delete this folder when you are done.\n*\n"


def write_standalone(target: Target, out: Path | None) -> tuple[Path, dict[str, str]]:
    """The file that makes the call, and the commands to run in its folder."""
    made, built = _standalone(target), target.built
    if out and (obstacle := _obstacle(out, made.files)):
        raise UserError(obstacle, "Name a new folder with --out.", str(out))
    name = re.sub(r"[^\w-]", "-", f"{built.problem.name}-{built.language.name}")
    folders = (HOME / (name + f"-{number}" * (number > 1)) for number in itertools.count(1))
    try:
        folder = out or next(one for one in folders if not _obstacle(one, made.files))
        _replace_files(folder, made.files)
    except OSError as error:
        hint = "Name another folder with --out."
        raise UserError(f"cannot write there: {error.strerror}", hint, str(out or HOME)) from None
    return folder / next(iter(made.files)), made.commands


def _standalone(target: Target) -> Standalone:
    built, result = target.built, target.result
    about = (
        f"A copy of {result.path} that makes one call of {result.title or result.problem}. "
        f"It was written by `judge debug`. {what_counts(result.matching)}"
    )
    repro = Reproduction(
        source=built.source,
        entry=built.entry,
        signature=built.declared,
        earlier=target.earlier,
        args=target.args,
        expected=target.question.case.expected[0],
        about=textwrap.fill(about, 96),
        runtime=result.runtime,
    )
    try:
        made: Standalone = read(part_of(built.language.name, "standalone").write, repro)
    except Overrun as overrun:
        raise UserError(f"copying it {overrun}", HINT, result.path) from None
    return made


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _unedited(folder: Path) -> list[Path] | None:
    """The files that are still as they were written, or None if the folder is not the judge's."""
    listing = folder / ".gitignore"
    text = listing.read_text(encoding="utf-8", errors="replace") if listing.is_file() else ""
    if not text.startswith(IGNORE):
        return None
    return [
        path
        for digest, name in re.findall(r"(?m)^# (\w{16}) (.+)", text)
        if _is_inside(path := folder / name, folder) and path.is_file()
        if _digest(path.read_bytes()) == digest
    ]


def _is_inside(path: Path, folder: Path) -> bool:
    """Whether the path leads into the folder, through no link."""
    if not path.is_relative_to(folder):
        return False
    return path.resolve() == folder.resolve() / path.relative_to(folder)


def _obstacle(folder: Path, files: dict[str, str]) -> str:
    """Why the files cannot be written there, or nothing if they can."""
    if not os.path.lexists(folder) or (folder.is_dir() and not any(folder.iterdir())):
        return ""
    if (unedited := _unedited(folder)) is None:
        return "this folder holds other files"
    for path in (folder / name for name in files):
        if (os.path.lexists(path) and path not in unedited) or not _is_inside(path, folder):
            return f"{path.name} was changed there, and would be lost"
    return ""


def _replace_files(folder: Path, files: dict[str, str]) -> None:
    for path in _unedited(folder) or []:
        path.unlink(missing_ok=True)
    digests = "".join(f"# {_digest(text.encode())} {name}\n" for name, text in files.items())
    for name, text in {".gitignore": IGNORE + digests, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, text.encode())
