"""The bundled and registered problems: listing them, finding one, and loading it."""

import functools
import os
import re
from pathlib import Path
lazy from difflib import SequenceMatcher

from judge import cache
from judge.errors import UserError
from judge.files import read_limited
from judge.phrasing import MAX_NAMED, some_of
from judge.problem.model import Catalog, Fault, Header, Problem
from judge.problem.places import MAX_FILE_BYTES, SPEC_NAME, bundled_folder, is_bundled, stamp
from judge.problem.registered import registered_folders, settings_file
lazy from judge.problem.headers import read_catalog
lazy from judge.problem.resolve import resolve

_catalogs: dict[str, Catalog] = {}


@functools.cache
def bundled_names() -> list[str]:
    return [Path(spec).parent.name for spec in specs_in(str(bundled_folder()))]


def specs_in(folder: str, place: str = "") -> list[str]:
    """A folder is one problem, or holds a folder for each. `place` is where it is named."""
    forget = "Correct the line, or remove it." if place else ""
    if not os.path.isabs(folder):
        raise UserError(f"`{folder}` is not a full path", "Start it with / or ~/.", place)
    if os.path.isfile(own := os.path.join(folder, SPEC_NAME)):
        return [own]
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        raise UserError(f"cannot open {folder}: {error.strerror}", forget, place) from None
    if specs := list(filter(os.path.isfile, (f"{folder}/{name}/{SPEC_NAME}" for name in names))):
        return specs
    cause = f"there is no {SPEC_NAME} in {folder}, or in a folder directly inside it"
    raise UserError(cause, forget or "Make a problem with `judge new`.", place)


def catalog() -> Catalog:
    """It runs no problem's code and reads no case, so it stays quick with many problems."""
    specs, faults = specs_in(str(bundled_folder())), []
    try:
        folders = registered_folders()
    except UserError as error:
        folders, faults = {}, [Fault(str(error))]
    for folder, place in folders.items():
        try:
            specs += specs_in(folder, place)
        except UserError as error:
            faults.append(Fault(str(error)))
    key = ascii((specs, faults))
    found = _catalogs.get(key) or cache.load("catalogs", key, Catalog)
    if not found or any(stamp(file) != known for file, known in found.stamps.items()):
        found = read_catalog(specs, faults, locate)
        if not any(fault.spec for fault in found.faults):  # its cure may be a file not yet there
            cache.store("catalogs", key, found)
    _catalogs[key] = found
    return found


def slug_of(text: str) -> str:
    """As LeetCode makes one from a title."""
    return re.sub(r"[\s_-]+", "-", re.sub(r"[(),']", "", text.strip().lower()))


def header_named(name: str, headers: list[Header]) -> Header | None:
    """By its name, or else by its LeetCode number or slug."""
    number = int(name) if re.fullmatch(r"[0-9]{1,9}", name) else -1
    named = [header for header in headers if header.name == name] or [
        header
        for header in sorted(headers, key=lambda header: header.is_variant)
        if header.leetcode == number or (header.leetcode and slug_of(header.title) == name)
    ]
    return named[0] if named else None


def locate(name: str, start: Path = Path(), place: str = "", known: Catalog | None = None) -> Path:
    """A known name wins, so that a folder that merely lies about is never taken for it."""
    if name in bundled_names():
        return bundled_folder() / name / SPEC_NAME
    file = next(filter(os.path.isfile, (start / name, start / name / SPEC_NAME)), None)
    if file and ("/" in name or name.endswith((".yaml", ".yml"))):
        return file
    known = known or catalog()
    header = header_named(name, known.headers)
    if header and file and not is_bundled(Path(header.path)) and not file.samefile(header.path):
        cause = f"`{name}` is both a registered problem and {file}"
        raise UserError(cause, f"Write ./{name} or {header.path}.", place)
    if file and not (header and is_bundled(Path(header.path))):
        return file
    if header := header or header_named(slug_of(name), known.headers):
        return Path(header.path)
    for fault in known.faults:
        if fault.spec and Path(fault.spec).parent.name == name:
            return Path(fault.spec)  # loading it will say what is wrong
    hint = f"Give the path of a YAML spec, or one of: {some_names(known, near=name)}."
    hints = [hint, *(fault.message for fault in known.faults)]
    raise UserError(f"no problem or spec file named `{name}`", "\n".join(hints), place)


def some_names(known: Catalog, near: str = "") -> str:
    """For a message: those most like `near`, or else Word Ladder and the user's own first."""
    ranked = sorted(known.headers, key=lambda one: (not one.fallback, is_bundled(Path(one.path))))
    names = [header.name for header in ranked]
    if near := slug_of(near)[:100]:
        names.sort(key=lambda name: (near not in name, -SequenceMatcher(None, near, name).ratio()))
    return some_of(names) + " in `judge list`" * (len(names) > MAX_NAMED)


def load_problem(name: str) -> Problem:
    path = locate(name)
    # As typed too, for messages name it so. What `extends` means depends on what is registered.
    is_alone = is_bundled(path) or not os.path.exists(settings_file())
    key = repr((path, path.absolute(), is_alone or [one.path for one in catalog().headers]))
    problem = cache.load("problems", key, Problem)
    if problem is None or not _is_current(problem):
        problem = resolve(path, locate)
        cache.store("problems", key, problem)
    return problem


def _is_current(problem: Problem) -> bool:
    try:
        return all(
            cache.digest(read_limited(Path(file), MAX_FILE_BYTES)) == known
            for file, known in problem.sources.items()
        )
    except UserError:
        return False
