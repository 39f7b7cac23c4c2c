"""The words for each line of a score's working."""

from typing import NamedTuple

from judge.model import Points, Rule
from judge.phrasing import many
from judge.report.wording import Tally


class Line(NamedTuple):
    title: str
    why: str
    earned: str
    possible: str


def working_lines(working: list[Points], tallies: list[Tally]) -> list[Line]:
    """`tallies` tell what became of each group's cases."""
    lines, so_far = [], 0.0
    for points in working:
        is_share = points.rule in (Rule.GROUP, Rule.PROBLEM)
        earned = f"{points.earned:g}" if is_share else f"{points.earned:+g}".replace("-", "\u2212")
        possible = f"{points.possible:g}" if is_share else ""
        lines.append(Line(*_words(points, so_far, tallies), earned, possible))
        so_far = round(so_far + points.earned, 2)
    return lines


def _words(points: Points, so_far: float, tallies: list[Tally]) -> tuple[str, str]:
    match points.rule:
        case Rule.GROUP:
            return points.name, _of_group(points, tallies)
        case Rule.PROBLEM:
            return points.name, f"It scored {points.figure:g} out of 100."
        case Rule.SPEED:
            return f"Out of time or memory in {points.name}", (
                "Only the group's small written cases then count, which leaves out "
                f"{many(points.passed, 'case')} that passed."
            )
        case Rule.GUESS:
            worth = round(points.earned / (points.figure - 1), 2)
            return "Discount for a guess", (
                f"Always giving one answer would also have earned {worth:g} of these points. "
                f"Beside a wrong answer or a crash, those count {points.figure:.0%}."
            )
        case Rule.CAP:
            return f"Cap of {points.figure:g}", (
                f"With a wrong answer or a crash, the {so_far:g} points so far count "
                f"{points.figure:g}%. That keeps it below the floor for one that is only slow."
            )
        case Rule.FLOOR:
            return f"Floor of {points.figure:g}", (
                "A solution that is only slow, and passes every small written case, gets at least "
                "this."
            )
        case Rule.ROUNDING:
            return "Rounding", "To one decimal place."
        case Rule.STAFF:
            return f"Staff changed the score from {so_far:g} to {points.figure:g}", points.reason


def _of_group(points: Points, tallies: list[Tally]) -> str:
    words = f"{points.passed:,} of {many(points.cases, 'case')} passed."
    own = next((tally for tally in tallies if tally.group.name == points.name), None)
    if not own or not (untried := len(own.cases) - own.tried):
        return words
    ended = any(case.verdict.exhausted for tally in tallies for case in tally.cases)
    why = ", as the run ends once time or memory runs out" * ended
    return f"{words} {untried:,} not tried{why}."
