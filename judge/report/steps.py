"""A trace as the rows of a page: what each step says, and which are folded away."""

from typing import NamedTuple

from judge.model import SubmissionResult, TraceStep
from judge.phrasing import clip, many
from judge.report.text import printable
from judge.report.wording import mistakes

OPEN_FIRST, OPEN_LAST, LEAST_FOLDED = 30, 10, 10
MAX_ROWS, ROW_CHARACTERS = 250, 25  # what a row costs beside its text
MAX_CODE, MAX_VALUES, MAX_INDENT = 100, 12, 8
STYLES = {"call": "enters", "gap": "gap"}
OUTCOMES = {"return": "returns", "yield": "yields", "raise": "raises"}


class Row(NamedTuple):
    step: TraceStep
    style: str  # "enters", "gap", "suspect" for a line with a mistake, or ""
    indent: int
    code: str
    remark: str
    values: list[tuple[str, str]]
    outcome: str  # the word before the step's text, where the line returns, yields or raises


class Table(NamedTuple):
    first: list[Row]
    folded: list[Row]
    last: list[Row]
    complete: bool


def table(result: SubmissionResult, room: int) -> Table | None:
    """Of about `room` characters."""
    trace = result.counterexample and result.counterexample.trace
    if not trace or not trace.steps:
        return None
    source, rows = result.source.split("\n"), list[Row]()
    suspects = {mistake.line for mistake in mistakes(result)}
    for step in trace.steps[:MAX_ROWS]:
        rows.append(row := _row(step, source, suspects))
        texts = [row.code, step.text[:300], *(name + value for name, value in row.values)]
        room -= ROW_CHARACTERS + sum(len(printable(text)) + 4 for text in texts)
        if room <= 0:
            break
    complete = trace.complete and len(rows) == len(trace.steps)
    if len(rows) < OPEN_FIRST + LEAST_FOLDED + OPEN_LAST:
        return Table(rows, [], [], complete)
    end = len(rows) - OPEN_LAST * complete
    return Table(rows[:OPEN_FIRST], rows[OPEN_FIRST:end], rows[end:], complete)


def _row(step: TraceStep, source: list[str], suspects: set[int | None]) -> Row:
    code = source[step.line - 1].strip() if 0 < step.line <= len(source) else ""
    values = [(clip(k, 60), clip(v, 300)) for k, v in list(step.variables.items())[:MAX_VALUES]]
    remark = ""
    if step.kind == "call":
        code = f"{step.text}(…)" if values else f"{step.text}()"
        remark = f"{step.depth:,} calls deep" if step.depth > MAX_INDENT else ""
    elif step.kind == "gap" and step.turns:
        code, remark = "", f"{many(step.turns, 'more turn')} through the same lines"
    elif step.kind == "gap":
        code, remark = "", f"{many(step.skipped, 'step')} not shown"
    elif step.kind == "resume":
        remark = "continued"
    indent = max(0, min(step.depth, MAX_INDENT))
    style = STYLES.get(step.kind, "suspect" * (step.line in suspects))
    return Row(
        step, style, indent, clip(code, MAX_CODE), remark, values, OUTCOMES.get(step.kind, "")
    )
