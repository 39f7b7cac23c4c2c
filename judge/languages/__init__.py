"""The languages that can be judged. Each is a package here whose `LANGUAGE` describes it."""

import functools
import importlib
import os
from types import ModuleType
from typing import Literal

from judge.errors import UserError
lazy from judge.languages.base import Language, Source
lazy from judge.languages.bounds import with_bounds

SUFFIXES = {
    ".py": "python",
    ".py3": "python",
    ".python3": "python",
    ".java": "java",
    ".cpp": "cpp",
    ".cc": "cpp",
    ".cxx": "cpp",
    ".js": "javascript",
    ".cjs": "javascript",
    ".mjs": "javascript",
    ".ts": "typescript",
    ".mts": "typescript",
    ".cts": "typescript",
    ".go": "go",
}
TITLES = {
    "python": "Python",
    "java": "Java",
    "cpp": "C++",
    "javascript": "JavaScript",
    "typescript": "TypeScript",
    "go": "Go",
}
NAMES = list(TITLES)
# For a block of code in a note: its labels, beside names and suffixes; and how one without a label
# shows its language. The first match wins.
LABELS = {"c++": "cpp", "node": "javascript", "golang": "go"}
SIGNS = {
    r"(?m)^\s*def \w+[(\[].*:": "python",
    r"\bpublic:|\bvector<|#include\b": "cpp",
    r"\bpublic [\w<>\[\], ]{1,80}\(": "java",
    r"\bfunction \w+\(\w+: ": "typescript",
    r"\b(var|const|let) \w+ = (function\b|\()|\bfunction \w+\([\w, ]*\) *\{": "javascript",
    r"(?m)^func [^:{\n]*\{": "go",
}


def part_of(
    language: str, part: Literal["language", "editor", "probes", "standalone"]
) -> ModuleType:
    """A module that every language's package has. Each is imported only when it is needed."""
    return importlib.import_module(f"judge.languages.{language}.{part}")


@functools.cache
def language_named(name: str) -> Language:
    return with_bounds(part_of(name, "language").LANGUAGE)


def language_for(source: Source) -> Language:
    return language_named(source.language) if source.language else language_of(source.path)


def language_of(path: str) -> Language:
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in SUFFIXES:
        raise UserError(
            f"cannot judge a {suffix} file" if suffix else "the file's name has no suffix",
            f"Save the solution's source code as one of: {', '.join(SUFFIXES)}.",
            path,
        )
    return language_named(SUFFIXES[suffix])
