"""What a submission's page shows, cut to a size that stays small whatever the input."""

from pathlib import PurePath
from typing import NamedTuple

from judge.model import CaseResult, SubmissionResult, Verdict
from judge.report import chart, graph, steps, wording
from judge.report.advice import Step, next_step
from judge.report.listing import Listing, list_source
from judge.report.text import printable
from judge.report.wording import Tally, duration, megabytes
from judge.report.working import Line, working_lines

MAX_GROUPS, MAX_ROWS, MIN_GROUP_ROWS = 30, 90, 3
MAX_PRINTS, PRINT_CHARACTERS, ALL_PRINT_CHARACTERS = 12, 6000, 16_000
STEP_CHARACTERS, LEAST_STEP_CHARACTERS = 36_000, 3000  # the source and prints take from the first


class Figure(NamedTuple):
    label: str
    value: str
    note: str


class Group(NamedTuple):
    tally: Tally
    rows: list[CaseResult]
    left_out: int
    open: bool


class Printed(NamedTuple):
    title: str
    text: str
    cut_bytes: int


class Page(NamedTuple):
    author: str  # in a graded pile, where the name is not that of the file
    step: Step
    figures: list[Figure]
    sections: dict[str, str]  # the titles of those that have content, by anchor
    graph: graph.Graph | None
    steps: steps.Table | None
    chart: chart.Chart | None
    working: list[Line]
    groups: list[Group]
    groups_left_out: int
    listing: Listing
    prints: list[Printed]
    prints_left_out: int
    facts: dict[str, str]


def build_page(result: SubmissionResult, *, graded: bool = False) -> Page:
    """Full marks need no working, unless they are a grade."""
    example, tallies = result.counterexample, wording.tallies(result)
    printed, listing = _printed(result), list_source(result)
    prints = _within_room(printed)
    taken = len(result.source) + sum(len(one.text) for one in prints)
    table = steps.table(result, max(LEAST_STEP_CHARACTERS, STEP_CHARACTERS - taken))
    working = working_lines(result.working, tallies) if graded or result.score != 100 else []
    sections = [
        ("input", "Failing input", example),
        ("error", "Error", wording.traceback(result)),
        ("time", "Time", result.hot_lines),
        ("findings", "Findings", result.findings),
        ("steps", "Step through", table),
        ("growth", "Growth", result.growth),
        ("follow-ups", "Questions", result.follow_ups or wording.questions(result)),
        ("score", "Score", working),
        ("cases", "Cases", any(tally.tried for tally in tallies)),
        ("source", "Source", listing.lines),
        ("output", "Output", prints),
        ("run", "This run", True),
    ]
    return Page(
        author="" if result.name in (result.path, PurePath(result.path).stem) else result.name,
        step=next_step(result, on_page=True),
        figures=_figures(result, tallies),
        sections={anchor: title for anchor, title, content in sections if content},
        graph=graph.lay_out(example.picture) if example and example.picture else None,
        steps=table,
        chart=chart.lay_out(result.growth) if result.growth else None,
        working=working,
        groups=_groups(result, tallies[:MAX_GROUPS]),
        groups_left_out=len(tallies[MAX_GROUPS:]),
        listing=listing,
        prints=prints,
        prints_left_out=len(printed) - len(prints),
        facts=_facts(result),
    )


def _facts(result: SubmissionResult) -> dict[str, str]:
    ran = result.verdict is not Verdict.JUDGE_ERROR and wording.closest_to_limit(result)
    facts = {
        "Problem": result.problem,
        "Entry point": result.entry,
        "Runtime": result.runtime or result.language,
        "Seed": "" if result.seed is None else str(result.seed),
        "Suite hash": result.suite,
        "Protections": ", ".join(result.protections) or ("None: it ran unconfined" if ran else ""),
    }
    return {label: value for label, value in facts.items() if value}


def _figures(result: SubmissionResult, tallies: list[Tally]) -> list[Figure]:
    figures = []
    cases = [*tally.cases for tally in tallies]
    tried = [case for case in cases if case.verdict is not Verdict.SKIPPED]
    if result.score is not None:
        figures.append(Figure("Score", f"{result.score:g}", "out of 100"))
    if tried:
        passed, skipped = sum(tally.passed for tally in tallies), len(cases) - len(tried)
        calls = wording.calls_made(result, sum(case.calls for case in tried))
        note = f"{skipped:,} not tried" if skipped else calls
        figures.append(Figure("Cases passed", f"{passed:,} of {len(cases):,}", note))
    if result.verdict is not Verdict.ACCEPTED and not result.verdict.exhausted:
        return figures  # the speed of a wrong answer is beside the point
    timed = tried if all(case.limit_ms for case in tried) else []  # hidden cases give no figures
    if case := max(timed, key=wording.limit_used, default=None):
        share = wording.limit_used(case)
        value = "over 100%" if share > 1 else f"{max(share, 0.01):.0%}"
        figures.append(
            Figure("Time limit used", value, f"of {duration(case.limit_ms)}, on {case.name}")
        )
    if (case := max(timed, key=lambda case: case.memory_mb, default=None)) and case.memory_mb:
        figures.append(Figure("Peak memory", megabytes(case.memory_mb), f"on {case.name}"))
    if result.growth:
        exponent = result.growth.exponent
        figures.append(Figure("Growth exponent", f"{exponent:.2f}", wording.growth_class(exponent)))
    elif result.why_no_growth:
        figures.append(Figure("Growth exponent", "Not measured", result.why_no_growth))
    return figures


def _groups(result: SubmissionResult, tallies: list[Tally]) -> list[Group]:
    """Where there are too many cases to list, the failed and then the slowest are kept."""
    fits = sum(len(tally.cases) for tally in tallies) <= MAX_ROWS
    room = MAX_ROWS if fits else max(MIN_GROUP_ROWS, MAX_ROWS // len(tallies))
    telling = result.first_failure or wording.closest_to_limit(result)
    groups = []
    for tally in tallies:
        rows = tally.cases
        if len(rows) > room:
            rows = sorted(rows, key=_interest, reverse=True)[:room]
        is_open = tally.verdict.failed or bool(telling and telling.group == tally.group.name)
        groups.append(Group(tally, rows, len(tally.cases) - len(rows), is_open))
    return groups


def _interest(case: CaseResult) -> float:
    return float("inf") if case.verdict.failed else wording.limit_used(case)


def _printed(result: SubmissionResult) -> list[Printed]:
    printed = [Printed("While loading", result.load_output, 0)]
    if example := result.counterexample:
        printed.append(Printed("On the failing input", example.output, example.output_cut))
    for case in sorted(result.cases, key=lambda case: not case.verdict.failed):
        printed.append(Printed(f"Case {case.name}", case.output, case.output_cut))
    return [one for one in printed if one.text]


def _within_room(printed: list[Printed]) -> list[Printed]:
    shown, room = [], ALL_PRINT_CHARACTERS
    for title, text, cut_bytes in printed[:MAX_PRINTS]:
        if room <= 0:
            break
        kept = text[: min(room, PRINT_CHARACTERS)]
        shown.append(Printed(title, kept, cut_bytes + len(text[len(kept) :].encode())))
        room -= len(printable(kept))
    return shown
