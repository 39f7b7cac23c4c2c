"""What a solution finds around it in the sandbox: LeetCode's names, and no debugger."""

import builtins
import functools
import importlib
import importlib.util
import random
import sys
import types
from collections.abc import Iterable, Iterator
from typing import Any

from judge.python_harness.nodes import SUPPLIED

# All that these modules export. Later ones win, their own names win over those, and built-ins
# win over all: `random` is the module, and `pow` takes three arguments.
STARRED = """
    typing string re collections heapq bisect copy math random itertools functools operator io json
"""
FROM_SYS = "maxsize stdin stdout stderr exit intern getsizeof setrecursionlimit getrecursionlimit"
# These are slower to import, so only a solution that mentions one pays for it.
ON_DEMAND = {
    "datetime": "date timedelta",
    "queue": "Queue PriorityQueue LifoQueue SimpleQueue",
    "sortedcontainers": "SortedList SortedDict SortedSet SortedKeyList",
    "statistics": "mean fmean median mode multimode",
    "time": "",
}
_BUILT_IN = frozenset(vars(builtins))
_drawing: set[str] = set()  # the names from `random` that the solution mentions


def _starred() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in STARRED.split()}
    exported = {
        name: getattr(module, name)
        for module in modules.values()
        for name in getattr(module, "__all__", dir(module))
        if not name.startswith("_")
    }
    return exported | modules


IMPLICIT = _starred() | SUPPLIED | {"sys": sys, "quit": sys.exit}


def names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from names_in(constant)


def supply_missing_nodes() -> None:
    """`from common.tree import TreeNode` works, though a repository's helpers stay out of reach."""
    usual = builtins.__import__

    def forgiving(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        try:
            return usual(name, globals, locals, fromlist, level)
        except ImportError:
            if {*SUPPLIED, "*"}.isdisjoint(fromlist or ()):
                raise
        module = types.ModuleType(name)
        vars(module).update(SUPPLIED)
        return module

    vars(builtins)["__import__"] = forgiving


@functools.cache
def provide_usual() -> None:
    """The implicit names that are the same in every process."""
    caches = {"cache": functools.cache, "lru_cache": functools.lru_cache}  # see `recursion`
    _add_built_ins(IMPLICIT | caches)


def provide(mentioned: Iterable[str]) -> None:
    """Add the implicit names to the built-ins, where a solution's own names hide them."""
    provide_usual()
    names = {name: getattr(sys, name) for name in FROM_SYS.split()}
    wanted = set(mentioned)
    for lazy, members in ON_DEMAND.items():
        if wanted.intersection([lazy, *members.split()]):
            names[lazy] = module = importlib.import_module(lazy)
            names |= {
                name: value for name, value in vars(module).items() if name in members.split()
            }
    _add_built_ins(names)
    random.seed(0)
    _drawing.update(wanted.intersection(["random", *random.__all__]))


def _add_built_ins(names: dict[str, Any]) -> None:
    vars(builtins).update({name: names[name] for name in names.keys() - _BUILT_IN})


def seed_for(call: bytes) -> None:
    """What a solution draws then depends on its input alone, and not on the calls before it."""
    if _drawing:
        random.seed(call)


class Breakpoint(BaseException):
    """Not an `Exception`, so that a solution's own handler lets it through."""


def refuse_debuggers() -> None:
    """A debugger would find no input and quit, with an error on the line after the breakpoint."""

    def stop(*args: object, **options: object) -> None:
        raise Breakpoint("only `judge debug` can stop here. Use that, or remove this call.")

    sys.breakpointhook = stop
    # pdb is slow to import, so it loads only if it is used. What is set on it now stays.
    if (spec := importlib.util.find_spec("pdb")) and spec.loader:
        spec.loader = importlib.util.LazyLoader(spec.loader)
        sys.modules["pdb"] = pdb = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(pdb)
        setattr(pdb, "set_trace", stop)  # noqa: B010
