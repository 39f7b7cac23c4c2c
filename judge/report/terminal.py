"""A result as terminal text."""

import os
import re
import textwrap
from collections.abc import Iterator
from typing import Any, TextIO
lazy import shutil

import click

from judge.model import Finding, Frame, SubmissionResult, Verdict
from judge.phrasing import clip, many
from judge.report import wording
from judge.report.advice import next_step
from judge.report.brief import standing, subject, surprise
from judge.report.text import printable
from judge.report.wording import duration, literal, megabytes
lazy from judge.report.sketch import sketches

MAX_WIDTH = 100
SHOWN_LINES = 12
SHOWN_ITEMS = 8
SHOWN_CALL, SHOWN_CALL_LINES = 2000, 30
MARKS = {Verdict.ACCEPTED: "✓", Verdict.SKIPPED: "·", Verdict.JUDGE_ERROR: "!"}
COLOURS = {Verdict.ACCEPTED: "green", Verdict.SKIPPED: None, Verdict.JUDGE_ERROR: "yellow"}
DIFF_COLOURS = {"-": "red", "+": "green"}
Lines = Iterator[str]


class Pen:
    """Makes lines in which anyone's text stays text. With a `width` of 0, none is wrapped."""

    def __init__(self, colour: bool = False, width: int = 0) -> None:
        self.colour, self.width = colour, width

    @classmethod
    def for_stream(cls, stream: TextIO) -> Pen:
        if not stream.isatty():
            return cls()
        colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return cls(colour, min(shutil.get_terminal_size().columns, MAX_WIDTH))

    def ink(self, text: str, **style: Any) -> str:
        text = printable(text).replace("\n", " ")
        return click.style(text, **style) if self.colour and style else text

    def heading(self, text: str, aside: str = "", **style: Any) -> str:
        aside = aside and "  " + self.ink(aside, dim=True)
        return "  " + self.ink(text, bold=True, **style) + aside

    def prose(self, text: str, indent: int = 4, bullet: str = "", **style: Any) -> Lines:
        text, room = self.ink(text), max(self.width - indent - len(bullet), 20)
        lines = textwrap.wrap(text, room, break_on_hyphens=False) if self.width else [text]
        for line in filter(None, lines):
            yield " " * indent + bullet + self.ink(line, **style)
            bullet = " " * len(bullet)

    def code(self, text: str, **style: Any) -> Lines:
        """Never wrapped, so that it can be pasted. Only code may begin a line, and no verdict."""
        lines = re.split(r"\n(?= *[\w\[{}/])", text)
        return ("    " + self.ink(line, **style) for line in lines)

    def quoted(self, text: str, cut_bytes: int = 0, most: int | None = SHOWN_LINES) -> Lines:
        lines = text.removesuffix("\n").split("\n")
        for line in lines[:most]:
            yield f"    {self.ink('│', dim=True)} {self.ink(clip(line, 200) if most else line)}"
        if left := cut_bytes + sum(len(line.encode()) + 1 for line in lines[most or len(lines) :]):
            yield from self.prose(f"… and {many(left, 'more byte')}", dim=True)

    def table(self, rows: list[list[str]], align: str, indent: int = 4) -> Lines:
        """The first row is the header. `align` has < or > for each column."""
        rows = [[self.ink(cell) for cell in row] for row in rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            cells = (f"{c:{side}{w}}" for c, side, w in zip(row, align, widths, strict=True))
            line = "  ".join(cells).rstrip()
            yield " " * indent + (self.ink(line, dim=True) if row is rows[0] else line)

    def mark(self, verdict: Verdict, label: str = "") -> str:
        text = f"{MARKS.get(verdict, '✗')} {label}".rstrip()
        return self.ink(text, fg=COLOURS.get(verdict, "red"), bold=True)


def headline(result: SubmissionResult, pen: Pen) -> str:
    verdict = pen.mark(result.verdict, standing(result))
    return f"{verdict}  {pen.ink(result.path)}  {pen.ink(subject(result), dim=True)}"


def describe(
    result: SubmissionResult,
    *,
    colour: bool = False,
    width: int = 0,
    prints: bool = True,
    next_step: bool = True,
) -> str:
    """The verdict and its whole explanation. `prints` adds what the failing call printed."""
    pen = Pen(colour, width)
    sections = [_verdict, _groups, _input, _error, _load_output, _prints, _time, _growth, _findings]
    sections += [_questions, _follow_ups] + [_next] * next_step
    shown = (section for section in sections if prints or section is not _prints)
    return "\n\n".join(filter(None, ("\n".join(section(result, pen)) for section in shown)))


def describe_for(
    stream: TextIO, result: SubmissionResult, *, prints: bool = True, next_step: bool = True
) -> str:
    """Coloured and wrapped for a terminal, and plain for anything else."""
    pen = Pen.for_stream(stream)
    return describe(result, colour=pen.colour, width=pen.width, prints=prints, next_step=next_step)


def sequel(shown: SubmissionResult, result: SubmissionResult, pen: Pen) -> str:
    """What `result` adds to one that was described without its next step."""
    notes = (*pen.prose(note, 2) for note in result.notes[len(shown.notes) :])
    found = (*_finding(one, pen) for one in result.findings[len(shown.findings) :])
    return "\n".join([*notes, *found, *_next(result, pen)])


def _verdict(result: SubmissionResult, pen: Pen) -> Lines:
    yield headline(result, pen)
    yield from pen.prose(result.summary, 2)
    if failure := result.first_failure:
        yield from pen.prose(wording.input_of(failure), 2, dim=True)
    yield from pen.prose(surprise(result), 2, fg="yellow")
    yield from pen.prose(result.partial, 2, fg="yellow")
    for note in result.notes[:SHOWN_ITEMS]:
        yield from pen.prose(note, 2)


def _groups(result: SubmissionResult, pen: Pen) -> Lines:
    tallies = wording.tallies(result)
    if sum(len(tally.cases) for tally in tallies) < 2 or not any(t.tried for t in tallies):
        return
    untried = [tally.group.name for tally in tallies if not tally.tried]
    tallies = [tally for tally in tallies if tally.tried]
    name_width = max(len(tally.group.name) for tally in tallies)
    outcome_width = max(len(tally.outcome) for tally in tallies)
    for tally in tallies:
        failed = [case for case in tally.cases if case.verdict.failed]
        slowest = max(tally.cases, key=wording.limit_used)
        aside = ""
        if failed:
            aside = clip(", ".join(case.name for case in failed[:60]), 60)
        elif slowest.limit_ms:
            aside = f"at most {max(wording.limit_used(slowest), 0.01):.0%} of the time limit"
        text = f"{tally.group.name:{name_width}}  {tally.outcome:{outcome_width}}"
        aside = aside and pen.ink(aside, dim=True)
        yield f"  {pen.mark(tally.verdict)} {pen.ink(text)}  {aside}".rstrip()
    if untried:
        yield from pen.prose(f"not tried: {', '.join(untried)}", 2, "· ", dim=True)
    if result.score is not None and result.verdict.failed:
        yield f"  Score: {result.score:g} of 100"


def _input(result: SubmissionResult, pen: Pen) -> Lines:
    if not (example := result.counterexample):
        return
    yield pen.heading("Smallest failing input" if example.minimal else "Failing input")
    for call in example.earlier_calls[-SHOWN_ITEMS:]:
        yield from pen.code(clip(call, SHOWN_CALL))
    yield from pen.code(_first_lines(example.call or literal(example.args)), fg="cyan")
    if example.call != _first_lines(example.call):
        yield from pen.prose("The whole input is in the JSON results.", dim=True)
    if example.earlier_calls:
        yield from pen.prose("The last call fails only after what comes before it.", dim=True)
    if example.input:
        yield "    Input     " + pen.ink(clip(example.input, SHOWN_CALL))
    expected, got = wording.answers(example)
    yield "    Expected  " + pen.ink(expected, fg="green")
    yield "    Got       " + pen.ink(got, fg="red")
    yield from pen.prose(wording.fault(example), 14)
    yield from pen.prose(example.why)
    if (counts := wording.what_counts(result.matching)) not in result.summary:
        yield from pen.prose(counts, dim=True)
    if example.drawings:
        lines = sketches(example.drawings, pen.ink, (pen.width or MAX_WIDTH) - 4)
        yield from (line and f"    {line}" for line in lines)


def _first_lines(call: str) -> str:
    return "\n".join(clip(call, SHOWN_CALL).split("\n")[:SHOWN_CALL_LINES])


def _error(result: SubmissionResult, pen: Pen) -> Lines:
    if frames := wording.traceback(result):
        yield pen.heading("Where it stopped")
        for frame, times in frames[-SHOWN_ITEMS:]:
            yield from _frame(frame, times, pen)


def _load_output(result: SubmissionResult, pen: Pen) -> Lines:
    if result.load_output.strip() and result.verdict.failed and not result.first_failure:
        yield pen.heading("Output while loading")
        yield from pen.quoted(result.load_output, most=2 * SHOWN_LINES)


def _frame(frame: Frame, times: int, pen: Pen) -> Lines:
    place = f"{frame.file}:{frame.line}" + (f" in {frame.function}" if frame.function else "")
    yield from pen.prose(place + f" ({times} times)" * (times > 1), dim=True)
    if frame.code:
        yield from pen.quoted(frame.code)


def _prints(result: SubmissionResult, pen: Pen) -> Lines:
    example, failure = result.counterexample, result.first_failure
    if example and example.output:
        yield pen.heading("Printed on that input")
        yield from pen.quoted(example.output, example.output_cut)
    elif failure and failure.output:
        yield pen.heading(f"Printed in case {failure.name}")
        yield from pen.quoted(failure.output, failure.output_cut)


def _time(result: SubmissionResult, pen: Pen) -> Lines:
    if result.hot_lines:
        yield pen.heading("Where the time went")
    for hot in result.hot_lines[:SHOWN_ITEMS]:
        share = pen.ink(f"{hot.share:4.0%}", fg="red" if hot is result.hot_lines[0] else None)
        line = pen.ink(f"line {hot.line:<3}", dim=True)
        yield f"    {share}  {line}  {pen.ink(clip(hot.code.strip(), 120))}"


def _growth(result: SubmissionResult, pen: Pen) -> Lines:
    if not (growth := result.growth):
        return
    trend = wording.growth_class(growth.exponent)
    yield pen.heading(f"Time grows {trend}", f"as n^{growth.exponent:.2f}")
    size, contenders = wording.contenders(growth)
    rows = [
        [curve.name, duration(at.cpu_ms), megabytes(at.memory_mb), f"n^{curve.exponent:.2f}"]
        for curve, at in contenders
        if at
    ]
    if rows:
        yield from pen.table([[f"n = {size:,} {growth.unit}", "CPU", "memory", ""], *rows], "<>>>")


def _findings(result: SubmissionResult, pen: Pen) -> Lines:
    for index, finding in enumerate(wording.findings(result)):
        if index:
            yield ""
        yield from _finding(finding, pen)


def _finding(finding: Finding, pen: Pen) -> Lines:
    title = finding.kind.capitalize() + (f": {finding.title}" if finding.title else "")
    aside = f"[{finding.id}]" + (f" line {finding.line}" if finding.line else "")
    yield pen.heading(title, aside, fg="red" if finding.kind == "mistake" else "yellow")
    yield from pen.prose(finding.message)
    for line in finding.edit.split("\n") if finding.edit else ():
        yield f"    {pen.ink('│', dim=True)} {pen.ink(line, fg=DIFF_COLOURS.get(line[:1]))}"
    yield from pen.prose(finding.hint, bullet="Hint: ")


def _questions(result: SubmissionResult, pen: Pen) -> Lines:
    if result.verdict is Verdict.ACCEPTED and (cases := wording.questions(result)):
        yield pen.heading("Ask the interviewer", "these never count")
        for case in cases[:SHOWN_ITEMS]:
            yield from pen.prose(f"{case.question} {wording.reply(case)}", bullet="- ")


def _follow_ups(result: SubmissionResult, pen: Pen) -> Lines:
    if result.follow_ups:
        yield pen.heading("The interviewer's follow-ups")
    for question in result.follow_ups:
        yield from pen.prose(question, bullet="- ")


def _next(result: SubmissionResult, pen: Pen) -> Lines:
    """A mistake's hint has said it already."""
    if result.verdict.failed and not wording.mistakes(result):
        step = next_step(result)
        yield from pen.prose(f"{step.action}. {step.reason}".strip(), 2, bullet="Next: ")
