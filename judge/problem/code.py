"""Imports a problem's own Python. It is trusted, so it comes only from a spec's own paths."""

import builtins
import contextlib
import functools
import importlib
import importlib.machinery
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn
lazy import traceback

from judge import cache
from judge.errors import JudgeError, UserError
from judge.problem.places import is_bundled
from judge.problem.rules import Invalid, Rules
from judge.problem.spec import Spec
lazy from judge.python_harness.prelude import IMPLICIT

PACKAGE = "judge_problem_"
generation = 0  # counts the times that imported code was forgotten


@contextlib.contextmanager
def authors_code(place: str, subject: str = "") -> Iterator[None]:
    """Turn a failure of the problem's code into a message for its author."""
    try:
        yield
    except Invalid as error:
        raise UserError(f"{subject}: {error}" if subject else str(error), place=place) from None
    except UserError, JudgeError:
        raise
    except SyntaxError as error:
        where = f"{error.filename}:{error.lineno}" if error.filename else place
        raise UserError(f"not valid Python: {error.msg}", place=where) from None
    except (Exception, SystemExit) as error:
        hint = f"It was working on {subject} ({place})." if subject else ""
        if isinstance(error, ModuleNotFoundError):
            hint = "A file in the same folder is imported as `from . import name`."
        raise UserError(_raised(error), hint, _authors_line(error) or place) from None


def authors_error(error: BaseException) -> UserError | None:
    """The message for its author, if the problem's code raised this."""
    place = _authors_line(error)
    return UserError(_raised(error), place=place) if place else None


def _raised(error: BaseException) -> str:
    return f"the problem's code raised {type(error).__name__}: {error}"


def _authors_line(error: BaseException) -> str:
    lines = [
        f"{frame.f_code.co_filename}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith(PACKAGE)
    ]
    return lines[-1] if lines else ""


class _SourceOnly(importlib.machinery.SourceFileLoader):
    """Bytecode would litter an author's folder, and can miss an edit made within a second."""

    def path_stats(self, path: str) -> NoReturn:
        raise OSError

    def exec_module(self, module: ModuleType) -> None:
        """Rules may import a reference, which counts on LeetCode's implicit imports."""
        vars(module)["__builtins__"] = IMPLICIT | vars(builtins)
        super().exec_module(module)


def forget() -> None:
    """Import each problem's code afresh, as it may have been edited."""
    for name in [name for name in list(sys.modules) if name.startswith(PACKAGE)]:
        del sys.modules[name]
    _rules_class.cache_clear()
    global generation
    generation += 1


def import_file(file: str, compiled: CodeType | None = None) -> dict[str, Any]:
    """The file's folder acts as a package, so that it can use relative imports.

    `compiled` is run in place of the file's own text.
    """
    path = Path(file)
    if path.suffix != ".py" or "." in path.stem:
        raise UserError("a problem's code must be in a file named like `name.py`", place=file)
    package = f"{PACKAGE}{cache.digest(str(path.parent))}"
    if package not in sys.modules:
        outline = importlib.machinery.ModuleSpec(package, None, is_package=True)
        folder = f"{path.parent}/"  # spelt unlike an entry of sys.path, to have its own finder
        outline.submodule_search_locations = [folder]
        if not is_bundled(path):
            finder = importlib.machinery.FileFinder(folder, (_SourceOnly, [".py"]))
            sys.path_importer_cache[folder] = finder
        sys.modules.setdefault(package, importlib.util.module_from_spec(outline))
    name = f"{package}.{path.stem}"
    if not compiled:
        return vars(importlib.import_module(name))
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(__file__=file, __package__=package)
    exec(compiled, vars(module))
    return vars(module)


def rules_of(spec: Spec) -> Rules:
    return (_rules_class(spec.rules) if spec.rules else Rules)(spec.settings)


@functools.cache
def _rules_class(file: str) -> type[Rules]:
    with authors_code(file):
        module = import_file(file)
    own = [
        value
        for value in module.values()
        if isinstance(value, type)
        and issubclass(value, Rules)
        and value.__module__ == module["__name__"]
    ]
    if len(own) != 1:
        raise UserError("it must define one subclass of judge.problem.rules.Rules", place=file)
    return own[0]
