"""All reading of a submission's source happens here, within a bound on time, depth and memory."""

import functools
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from judge import cache
from judge.bounded import Bounded, Overrun
from judge.errors import UserError
from judge.languages.base import Function, Language, Source, Unbuildable

SECONDS = 5
HINT = "Keep only the solution in the file, and simplify its most deeply nested code."
read = Bounded(SECONDS).call


def read_cached[T](function: Callable[..., T], *args: object) -> T:
    """For a function of its arguments alone. An unchanged file then needs no parser."""
    key = cache.digest(sys.version, pickle.dumps((function, args)))
    kept = cache.cached("readings", key, bytes, lambda: pickle.dumps(read(function, *args)))
    return cast(T, pickle.loads(kept))


def too_intricate(overrun: Overrun) -> Unbuildable:
    return Unbuildable(f"The judge cannot read the file, which {overrun}. {HINT}")


def with_bounds(language: Language) -> Language:
    """What merely explains a verdict finds nothing in a file that it cannot read."""

    @functools.lru_cache(maxsize=8)  # a file is recognised first, and then built
    def remembered(
        text: str, path: str, *companions: tuple[str, str]
    ) -> list[Function] | Unbuildable:
        try:
            return read_cached(language.functions, Source(path, text, dict(companions)))
        except Overrun as overrun:
            return too_intricate(overrun)

    def companions(path: Path, text: str) -> dict[str, str]:
        try:
            return read(language.companions, path.absolute(), text)
        except Overrun as overrun:
            cause = f"reading it, with the files that it imports, {overrun}"
            raise UserError(cause, HINT, str(path)) from None

    return replace(
        language,
        functions=lambda source: remembered(source.text, source.path, *source.companions.items()),
        companions=companions,
        findings=_or_else(language.findings, list),
        hot_spots=_or_else(language.hot_spots, dict),
        without_prints=functools.partial(read, language.without_prints),
        habits=_or_else(language.habits, dict),
    )


def _or_else[T](function: Callable[..., T], nothing: Callable[[], T]) -> Callable[..., T]:
    def bounded(*args: object) -> T:
        try:
            return read(function, *args)
        except Overrun:
            return nothing()

    return bounded
