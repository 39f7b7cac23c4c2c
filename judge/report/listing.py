"""The source, highlighted, with findings and hot lines in place."""

import functools
import itertools
from pathlib import PurePath
from typing import NamedTuple

from markupsafe import Markup, escape
lazy from pygments.lexer import Lexer
lazy from pygments.lexers import get_lexer_by_name
lazy from pygments.util import ClassNotFound

from judge.bounded import Bounded, Overrun
from judge.errors import JudgeError
from judge.model import Finding, SubmissionResult
from judge.phrasing import clip
from judge.report import wording
from judge.report.text import printable

STYLES = {
    "Comment": "c",
    "Keyword": "k",
    "Operator.Word": "k",
    "Literal.String": "s",
    "Literal.Number": "n",
    "Name.Builtin": "n",
    "Name.Function": "f",
    "Name.Class": "f",
}
MAX_CHARACTERS, MAX_LINES, MAX_LINE_LENGTH = 20_000, 700, 300
CONTEXT = 4  # lines kept on each side of a marked one
_highlighter = Bounded(seconds=2)


class Line(NamedTuple):
    number: int
    code: Markup
    left_out: int  # lines just before this one
    share: float
    stopped: bool
    findings: list[Finding]


class Listing(NamedTuple):
    lines: list[Line]
    left_out: int  # lines at the end
    numbers: set[int]
    file_name: str  # as frames give it


def load_lexer_early(language: str) -> None:
    """That takes as long as a few hundred small cases do, and can go on beside them."""
    _highlighter.start(lambda: _lexer(language))


@functools.cache
def _lexer(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language)
    except ClassNotFound:
        return None


def list_source(result: SubmissionResult) -> Listing:
    texts = result.source.rstrip("\n").split("\n") if result.source.strip() else []
    shares = {hot.line: hot.share for hot in result.hot_lines}
    own = PurePath(result.path).name
    stops = [frame.line for frame, _ in wording.traceback(result) if frame.file == own]
    marked = [*stops[-1:], *(finding.line or 0 for finding in result.findings), *shares]
    chosen = _choose(texts, marked)

    numbers = sorted(chosen)
    runs = itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    codes = _coloured(tuple(tuple(chosen[n] for _, n in run) for _, run in runs), result.language)
    lines: list[Line] = []
    for number, code in zip(numbers, codes, strict=False):
        left_out = number - 1 - (lines[-1].number if lines else 0)
        findings = [finding for finding in result.findings[:20] if finding.line == number]
        stopped = number in stops[-1:]
        lines.append(Line(number, code, left_out, shares.get(number, 0), stopped, findings))
    return Listing(lines, len(texts) - max(chosen, default=0), set(chosen), own)


def _choose(texts: list[str], marked: list[int]) -> dict[int, str]:
    """Every line that fits: those around the marks first, then from the top."""
    near = (*range(mark - CONTEXT, mark + CONTEXT + 1) for mark in marked)
    chosen: dict[int, str] = {}
    room = MAX_CHARACTERS
    # The prose of a note has become empty lines, of which two in a row are enough.
    rest = (n for n in range(1, len(texts) + 1) if any(texts[max(n - 3, 0) : n]))
    for number in itertools.chain(near, rest):
        if room <= 0 or len(chosen) == MAX_LINES:
            break
        if 0 < number <= len(texts) and number not in chosen:
            text = printable(texts[number - 1][: MAX_LINE_LENGTH + 1])
            chosen[number] = clip(text, MAX_LINE_LENGTH)
            room -= len(chosen[number])
    return chosen


@functools.cache
def _style(token: object) -> str:
    name = str(token).removeprefix("Token.")
    return next((style for start, style in STYLES.items() if name.startswith(start)), "")


@functools.lru_cache(maxsize=16)  # a graded file is on two pages
def _coloured(runs: tuple[tuple[str, ...], ...], language: str) -> list[Markup]:
    """Code that is knotted enough to stall the lexer is shown without colours."""
    try:
        return _highlighter.call(_highlight_runs, runs, language)
    except Overrun, JudgeError, OSError:
        return _highlight_runs(runs, "")


def _highlight_runs(runs: tuple[tuple[str, ...], ...], language: str) -> list[Markup]:
    return [*_highlight("\n".join(run), language)[: len(run)] for run in runs]


def _highlight(code: str, language: str) -> list[Markup]:
    lexer = _lexer(language) if language else None
    tokens = lexer.get_tokens_unprocessed(code + "\n") if lexer else [(0, None, code)]
    parts = []
    for style, run in itertools.groupby(tokens, lambda token: _style(token[1])):
        pieces = str(escape("".join(token[2] for token in run))).split("\n")
        parts.append("\n".join(f"<i class={style}>{p}</i>" if style and p else p for p in pieces))
    return [Markup(line) for line in "".join(parts).split("\n")]
