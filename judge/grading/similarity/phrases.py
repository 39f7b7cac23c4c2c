"""A phrase is four tokens in a row, with every name that the author chose made the same.

Longer phrases ranked disguised copies worse, since one added statement breaks more of them.
These functions parse untrusted text, so call them through `judge.languages.bounds.read`.
"""

import itertools
import re
import zlib
from array import array
from collections.abc import Iterator, Sequence

from judge.syntax.tokens import Token, tokens

LENGTH = 4
LEAST_MARKED = 8  # tokens in a row; any two programs share shorter stretches
PUNCTUATION = re.compile(r"[ \t(){}\],;:.]*")


def fingerprint(text: str, language: str) -> Sequence[int]:
    """A hash of each different phrase."""
    found = {*_phrases(run) for run in tokens(text, language)}
    return array("q", sorted(found))


def marks(text: str, language: str, levels: dict[int, int]) -> bytearray:
    """For each character, the highest level of any phrase that it is part of, or 0."""
    marked: list[tuple[int, int, int]] = []
    for run in tokens(text, language):
        starting: list[int] = []  # the level of the phrase that starts at each token
        for _, found in itertools.groupby((levels.get(p, 0) for p in _phrases(run)), bool):
            stretch = list(found)
            starting += stretch if len(stretch) + LENGTH > LEAST_MARKED else [0] * len(stretch)
        for at, token in enumerate(run):
            level = max(starting[max(0, at - LENGTH + 1) : at + 1], default=0)
            after = PUNCTUATION.match(text, token.end)
            marked.append((level, token.start, after.end() if after else token.end))
    characters = bytearray(len(text))
    for level, start, end in sorted(marked):
        characters[start:end] = bytes([level]) * (end - start)
    return characters


def _phrases(run: list[Token]) -> Iterator[int]:
    # Python hashes numbers, unlike strings, alike in every process.
    codes = [0 if t.chosen else zlib.crc32(t.text.encode(errors="replace")) for t in run]
    return map(hash, zip(*(codes[skip:] for skip in range(LENGTH)), strict=False))
