"""Which solutions a change bears on."""

import os
import re
from pathlib import Path

from judge.errors import UserError
from judge.files import as_text
from judge.languages.base import Source
from judge.problem.model import Problem
from judge.repository.git import answer, git, names
from judge.repository.project import project_file
lazy from judge.repository.config import table_of


class Changes:
    def __init__(self, paths: set[str]) -> None:
        self._paths = {os.path.realpath(path) for path in paths}
        self._removed = [Path(path) for path in self._paths if not os.path.lexists(path)]
        self._settings = bool((file := project_file()) and str(file.resolve()) in self._paths)

    def touch(self, path: str) -> bool:
        """Whether it changed, or a folder above it did: git lists a submodule as its folder."""
        real = Path(os.path.realpath(path))
        return any(str(part) in self._paths for part in (real, *real.parents))

    def bear_on(self, path: str, source: Source, problem: Problem) -> bool:
        """Through the file, one that it imports or used to, its spec, or `[tool.judge]`."""
        folder = Path(os.path.realpath(path)).parent
        imported = [str(folder / name) for name in source.companions]
        if self._settings or any(map(self.touch, [path, *imported, *problem.sources])):
            return True
        removed_modules = {
            gone.relative_to(folder).parts[0].split(".")[0]
            for gone in self._removed
            if gone.is_relative_to(folder) and gone.suffix == Path(path).suffix
        }
        code = "\n".join([source.text, *source.companions.values()])
        return any(re.search(rf"\b{re.escape(name)}\b", code) for name in removed_modules)


def changed_since(ref: str, paths: list[Path]) -> Changes:
    """What was committed, edited or added since this branch left `ref`."""
    folders = {path if path.is_dir() else path.parent for path in paths if path.exists()}
    tops = {_top(folder) for folder in folders}
    return Changes({*_changed_in(top, ref) for top in tops})


def _top(folder: Path) -> Path:
    try:
        return Path(os.fsdecode(git(folder, "rev-parse", "--show-toplevel")).removesuffix("\n"))
    except UserError as error:
        cause = f"--changed needs a git repository, and {error.cause}"
        raise UserError(cause, "Run without --changed to judge everything.", str(folder)) from None


def _changed_in(top: Path, ref: str) -> set[str]:
    commit = answer(top, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    if not commit:
        raise _unknown(top, ref)
    # A shallow clone may lack the common ancestor. The ref itself then misses no change.
    base = answer(top, "merge-base", commit, "HEAD") or commit
    listing = git(top, "diff", "--name-only", "--no-renames", "--no-ext-diff", "-z", base, "--")
    listing += git(top, "ls-files", "-z", "--others", "--exclude-standard")
    changed = {str(top / name) for name in names(os.fsdecode(listing))}
    if (file := project_file()) and str(file) in changed and not _settings_differ(top, file, base):
        changed.remove(str(file))
    return changed


def _settings_differ(top: Path, file: Path, base: str) -> bool:
    before = os.fsencode(answer(top, "cat-file", "blob", f"{base}:{file.relative_to(top)}"))
    try:
        return bool(table_of(as_text(before)) != table_of(as_text(file.read_bytes())))
    except ValueError:
        return True


def _unknown(top: Path, ref: str) -> UserError:
    if answer(top, "rev-parse", "--is-shallow-repository") == "true":
        return UserError(
            f"--changed: this clone is shallow, and does not have `{ref}`",
            "Fetch the history: `fetch-depth: 0` for actions/checkout, `GIT_DEPTH: 0` on GitLab, "
            "or `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`.",
        )
    remote = answer(top, "rev-parse", "--verify", f"refs/remotes/origin/{ref}")
    return UserError(
        f"--changed: git knows no branch, tag or commit `{ref}`",
        f"Did you mean origin/{ref}?" if remote else "Check the name, or fetch it first.",
    )
