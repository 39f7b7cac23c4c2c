"""The code in a Markdown note. Each block keeps the line numbers that it has in the note."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

from judge.errors import UserError
from judge.languages import LABELS, NAMES, SIGNS, SUFFIXES, language_for
from judge.languages.base import Source, Unbuildable

MAX_BLOCKS, MAX_HELPERS = 2000, 10
ALL_LABELS = (
    {suffix[1:]: name for suffix, name in SUFFIXES.items()}
    | {name: name for name in NAMES}
    | LABELS
)
DEFINED = r"(?m)^{}(?:public |final |static )*+(?:class|struct|def|function|func|type) +(\w+)"
ASSIGNED = r"(?<![.\w])(\w++) *+:?=(?!=)"  # as an inner function may be
ONLY_IMPORTS = re.compile(
    r"(?:\s*+(?:lazy )?(?:import |from \S+ import |#include|using )[^\n]*+)++\s*+"
)


class Block(NamedTuple):
    line: int  # counted from 0
    language: str
    code: str


class Note:
    def __init__(self, path: str, text: str) -> None:
        self._path, self._blocks = path, list(_blocks(text))
        self.codes = [block.code for block in self._blocks]
        if len(self.codes) > MAX_BLOCKS:
            cause = f"it has {len(self.codes):,} blocks of code, and the limit is {MAX_BLOCKS:,}"
            raise UserError(cause, "Split the note.", path)
        self._helpers: dict[tuple[str, str], list[Block]] = {}
        for block in self._blocks:
            names = set(re.findall(DEFINED.format(""), block.code))
            for name in [""] if ONLY_IMPORTS.fullmatch(block.code) else names:
                if "Solution" not in names:
                    self._helpers.setdefault((block.language, name), []).append(block)

    def source(self, at: int) -> Source:
        """A block, together with those that define what it uses."""
        blocks = _with_helpers(self._path, self._blocks[at], self._helpers)
        return _source(self._path, sorted(blocks))


def _blocks(text: str) -> Iterator[Block]:
    # Without the rule for HTML, a fence directly below <details> counts too.
    for token in MarkdownIt("commonmark", {"html": False}).disable("inline").parse(text):
        if token.map and token.type in ("fence", "code_block"):
            label = re.match(r"[{.\s]*([\w+#]*)", token.info.lower())
            if label and label[1]:
                language = ALL_LABELS.get(label[1])
            else:
                language = next((n for s, n in SIGNS.items() if re.search(s, token.content)), None)
            if language:
                yield Block(token.map[0] + (token.type == "fence"), language, token.content)


def _with_helpers(
    path: str, block: Block, helpers: dict[tuple[str, str], list[Block]]
) -> list[Block]:
    chosen, defined = [block], set[str]()
    for one in chosen:
        defined.update(re.findall(DEFINED.format(r"[ \t]*+"), one.code))
        defined.update(re.findall(ASSIGNED, one.code))
        used = re.findall(r"(?<![.\w])([A-Z]\w*+|\w++(?=\())", one.code)
        for name in ["", *sorted(set(used) - defined)]:
            offers = helpers.get((block.language, name), [])
            nearest = min(offers, key=lambda offer: abs(offer.line - block.line), default=block)
            is_wanted = nearest not in chosen and len(chosen) <= MAX_HELPERS
            if is_wanted and (name or nearest.line < block.line) and _parses(path, nearest):
                chosen.append(nearest)
    return chosen


def _parses(path: str, block: Block) -> bool:
    source = Source(path, block.code, language=block.language)
    return not isinstance(language_for(source).functions(source), Unbuildable)


def _source(path: str, blocks: list[Block]) -> Source:
    text = ""
    for block in blocks:
        text += "\n" * (block.line - text.count("\n")) + block.code
    return Source(path, text, language=blocks[0].language)
