"""Counts, lists and values as they stand in a sentence."""

import json
from collections.abc import Sequence

MAX_NAMED = 5


def many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def some_of(names: Sequence[str], most: int = MAX_NAMED, separator: str = ", ") -> str:
    """Such as "a, b, c, d, e and 12 more"."""
    rest = len(names) - most
    return separator.join(names[:most]) + f" and {rest:,} more" * (rest > 0)


def compact_json(value: object) -> str:
    """As LeetCode writes a value: `[[1,2],"a"]`."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
