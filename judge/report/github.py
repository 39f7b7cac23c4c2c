"""Results for GitHub Actions: annotations, and a summary of the step."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
lazy from html import escape

from judge.model import Results, SubmissionResult, Verdict
from judge.phrasing import clip
from judge.report.brief import baseline_advice, partials, standing, subject, surprise, tally, which
from judge.report.text import printable
from judge.report.wording import slow_lines, traceback
lazy from judge.report import coverage
lazy from judge.report.terminal import describe

MAX_ERRORS = 10  # for one step
OPEN_ROWS = 30  # a longer table is folded
MESSAGE_BYTES = 4096
SUMMARY_BYTES = 2**20
EXPLANATION_CHARACTERS = 6000

# The runner obeys a line that begins with `::`, or has `##[` anywhere. It may compare text in a
# way that overlooks invisible characters, so here only visible ASCII keeps the marks apart.
COMMAND = r"(?m)^[^!-~\n]*:(?=[^ -~\n]*:)|#(?=[^ -~\n]*#[^ -~\n]*\[)"


def on_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def inert(text: str) -> str:
    """On GitHub Actions, break up whatever the runner would take for a workflow command."""
    return re.sub(COMMAND, r"\g<0> ", text) if on_actions() else text


def inert_data(data: bytes) -> bytes:
    """As `inert`, for JSON or XML, which can spell the same text another way."""
    reference = "&#{};" if data.startswith(b"<") else "\\u{:04x}"

    def respelt(match: re.Match[str]) -> str:
        return match[0][:-1] + reference.format(ord(match[0][-1]))

    return re.sub(COMMAND, respelt, data.decode()).encode() if on_actions() else data


def annotations(results: Results, in_repository: Callable[[str], str]) -> list[str]:
    """Workflow commands. `in_repository` gives a path from the top of the repository."""
    errors = [
        _command(
            "error",
            _reason(result),
            file=in_repository(result.path),
            line=str(1 if result.cell else _blamed_line(result)),
            title=f"{standing(result)} ({subject(result)})",
        )
        for result in results.submissions
        if not result.as_expected
    ]
    errors += [
        _command("error", file.cause, file=in_repository(file.path), line="1", title="Not judged")
        for file in results.unjudged
        if not file.in_baseline
    ]
    if (left_out := len(errors) - MAX_ERRORS) > 0:
        more = f"GitHub shows {MAX_ERRORS} errors. The step's summary has {left_out:,} more."
        errors[MAX_ERRORS:] = [_command("warning", more, title="More failures")]
    advice = baseline_advice(results)
    return errors + [_command("notice", line, title="Baseline") for line in advice]


def _command(name: str, message: str, **properties: str) -> str:
    def escaped(text: str, special: str) -> str:
        return re.sub(f"[{special}]", lambda match: f"%{ord(match[0]):02X}", text)

    listed = ",".join(
        key + "=" + escaped(printable(value), "%\n:,") for key, value in properties.items()
    )
    text = escaped(inert(printable(message)), "%\n").encode()
    if len(text) > MESSAGE_BYTES:
        text = re.sub(rb"%.?$", b"", text[: MESSAGE_BYTES - 3]) + b"..."
    return f"::{name} {inert(listed)}::{text.decode(errors='ignore')}"


def _blamed_line(result: SubmissionResult) -> int:
    """Where it crashed, else the line of a known mistake, else the hottest, else the entry."""
    own_name = os.path.basename(result.path)
    lines = [
        *(frame.line for frame, _ in reversed(traceback(result)) if frame.file == own_name),
        *(finding.line for finding in result.findings if finding.kind == "mistake"),
        *(hot.line for hot in slow_lines(result)),
        result.entry_line,
    ]
    return next(filter(None, lines), 1)


def _reason(result: SubmissionResult) -> str:
    in_cell = f"Cell {result.cell}, line {_blamed_line(result)}." * bool(result.cell)
    lines = [in_cell, surprise(result), result.summary]
    lines += [
        f"{found.message} {found.hint}" for found in result.findings if found.kind != "advice"
    ]
    if example := result.counterexample:
        lines += [*example.earlier_calls, example.input or example.call]
        lines += [example.detail, example.why]
    return "\n".join(filter(None, map(str.strip, [*lines, result.partial])))


def step_summary(results: Results, room: int = SUMMARY_BYTES) -> str:
    """At most `room` bytes. Each block is one line of HTML, inside which Markdown is plain text."""
    ending = "<p>The rest is cut: see the log or the report.</p>\n\n"
    blocks = []
    room -= len(ending)
    for block in _blocks(results):
        blocks.append(f"{block}\n\n")
        room -= len(blocks[-1].encode())
        if room < 0:
            return "".join([*blocks[:-1], ending]) if len(blocks) > 1 else ""
    return "".join(blocks)


def _blocks(results: Results) -> Iterator[str]:
    yield f"<h3>Judge: {tally(results)}</h3>"
    notes = [*results.notes, *coverage.unsupported(results), coverage.share(results)]
    for note in filter(None, dict.fromkeys(notes + partials(results) + baseline_advice(results))):
        yield f"<p>{_html(note)}</p>"
    if results.searched:
        languages, problems = (
            _table([name, *coverage.HEADINGS], ([*map(_html, row.cells)] for row in rows(results)))
            for name, rows in [("Language", coverage.by_language), ("Problem", coverage.by_problem)]
        )
        yield f"{languages}<details><summary>By problem</summary>{problems}</details>"
    for result in results.submissions:
        if not result.as_expected:
            text = clip(describe(result), EXPLANATION_CHARACTERS)
            yield (
                f"<details open><summary>{standing(result)}: <code>{_html(result.path)}</code>"
                f"</summary><pre>{_html(text)}</pre></details>"
            )
    if results.submissions:
        table = _table(["", "Solution", "Problem", "Verdict"], map(_cells, results.submissions))
        is_long = len(results.submissions) > OPEN_ROWS
        yield f"<details><summary>Every solution</summary>{table}</details>" if is_long else table


def _cells(result: SubmissionResult) -> list[str]:
    is_amiss = result.verdict is Verdict.JUDGE_ERROR or (
        result.in_baseline and result.verdict.failed
    )
    sign = "⚠️" if is_amiss else "✅" if result.as_expected else "❌"
    path = f"<code>{_html(result.path)}</code> {_html(which(result))}".rstrip()
    return [sign, path, _html(result.problem), standing(result)]


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    body = "".join(f"<tr><td>{'</td><td>'.join(cells)}</td></tr>" for cells in rows)
    return f"<table><tr><th>{'</th><th>'.join(headings)}</th></tr>{body}</table>"


def _html(text: str) -> str:
    return escape(printable(text)).replace("\n", "&#10;")
