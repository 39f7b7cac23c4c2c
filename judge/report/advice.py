"""The one thing that a result's reader should do next."""

from typing import NamedTuple

from judge.model import SubmissionResult, Verdict
from judge.report.wording import input_of, mistakes, slow_lines, traceback


class Step(NamedTuple):
    action: str
    reason: str = ""
    section: str = ""  # of the page, where there is more


def next_step(result: SubmissionResult, *, on_page: bool = False) -> Step:
    """The one thing to do next, from the most telling evidence that the result has."""
    if result.verdict is Verdict.JUDGE_ERROR:
        if result.is_feedback:
            return Step("Ask for it to be graded again", "This says nothing about your solution.")
        return Step("Judge it again", "If that fails too, `judge doctor` checks this machine.")
    if result.is_left_out:
        return Step(
            "Check what was handed in", "If one of the files is for this problem, tell staff."
        )
    if result.verdict is Verdict.ACCEPTED:
        if result.partial and not result.is_feedback:
            return Step("Judge it on every case", "It passed those that were tried.")
        if result.follow_ups:
            return Step("Answer the interviewer's follow-up", result.follow_ups[0], "follow-ups")
        return Step("Explain it aloud", "Say why it is right, and what time and space it takes.")
    for mistake in mistakes(result):
        action = f"Fix this mistake: {mistake.title or mistake.id}"
        section = "input" if result.counterexample else "time" if result.hot_lines else "findings"
        if mistake.edit:
            section = "findings"
        elif mistake.line and result.counterexample and result.counterexample.trace:
            section = "steps"
        return Step(action, mistake.hint or mistake.message, section)
    if result.counterexample and result.verdict is Verdict.TIME_LIMIT_EXCEEDED:
        reason = (
            "It is too small to take this long. Look for a loop that waits or never ends, "
            "or for the same work done again and again."
        )
        return _step_through(result, "the failing input", reason, on_page)
    if slow_lines(result):
        hottest = result.hot_lines[0]
        reason = f"It takes {hottest.share:.0%} of the CPU time."
        return Step(f"Do less work on line {hottest.line}", reason, "time")
    if frames := traceback(result):
        frame, _ = frames[-1]
        verb = "Use less memory" if result.verdict.exhausted else "Fix the error"
        return Step(f"{verb} on line {frame.line} of {frame.file}", section="error")
    if result.verdict is Verdict.MEMORY_LIMIT_EXCEEDED and result.first_failure:
        reason = "Look for a queue, a table or a recursion that keeps growing."
        section = "input" if result.counterexample else "cases"
        return Step("Find what fills the memory", reason, section)
    if (answer := result.counterexample or result.first_failure) and (wrong := answer.wrong_type):
        wanted = wrong.wanted if wrong.wanted and not wrong.of_call else "the right type"
        action = f"Return {wanted}, whatever the input"
        if name := result.matching.changes:
            action = f"Leave {wanted} in `{name}`, whatever the input"
        return Step(action, section="input" if result.counterexample else "cases")
    if example := result.counterexample:
        if (found := example.difference) and found.unchanged:
            reason = "A new value that is returned, or assigned to its name, leaves it as it was."
            return Step(f"Change `{result.matching.changes}` itself", reason, "input")
        if found and found.call:
            reason = f"Check what the object holds after each, up to call {found.number:,}."
            return _step_through(result, "the calls", reason, on_page)
        reason = "Find the first step that surprises you."
        return _step_through(result, "the failing input", reason, on_page)
    if failure := result.first_failure:
        verb = "costs so much in" if failure.verdict.exhausted else "goes wrong in"
        return Step(f"Work out what {verb} case {failure.name}", input_of(failure), "cases")
    return Step("Get the file to load", "No case could be tried.")


def _step_through(result: SubmissionResult, what: str, reason: str, on_page: bool) -> Step:
    """It points only to what this reader has."""
    action = f"Step through {what}"
    if result.is_feedback:
        return Step(action, f"{reason} The call is ready to paste into your debugger.", "input")
    if result.counterexample and result.counterexample.trace:
        page = "This page" if on_page else "The report of `judge run`"
        means = f"{page} shows the run line by line, and `judge debug FILE` opens a debugger."
        return Step(action, f"{reason} {means}", "steps")
    return Step(action, f"{reason} `judge debug FILE` sets it up for a debugger.", "input")
