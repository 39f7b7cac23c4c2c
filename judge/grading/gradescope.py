"""A candidate's record as Gradescope's results.json."""

from typing import Any

import msgspec

from judge.grading.transcript import Transcript
from judge.model import SubmissionResult
from judge.report.folder import MARK
from judge.report.terminal import describe
from judge.report.wording import tallies
from judge.report.working import working_lines


def gradescope_json(transcript: Transcript) -> bytes:
    """A test for each line of the score's working, so that they add up to it."""
    records, working = transcript.candidate, transcript.working
    lines = working_lines(working, tallies(records[0]))
    tests = [
        {
            "name": line.title,
            "score": points.earned,
            "max_score": points.possible,
            "status": "passed" if points.earned >= points.possible else "failed",
            "output": line.why,
            "visibility": "visible",
        }
        for points, line in zip(working, lines, strict=True)
    ]
    output = "\n\n".join(map(_with_working, records)) if records[1:] else describe(records[0])
    return gradescope_note(output, transcript.score or 0, tests)


def _with_working(record: SubmissionResult) -> str:
    if record.is_left_out:
        return f"{record.title}: {record.summary}"
    lines = [
        f"{line.earned:>7}{' of ' * bool(line.possible)}{line.possible}  {line.title}. {line.why}"
        for line in working_lines(record.working, tallies(record))
    ]
    return "\n".join([describe(record), "", f"{record.title}, out of 100:", *lines])


def gradescope_note(output: str, score: float, tests: list[dict[str, Any]]) -> bytes:
    results = {
        "extra_data": {"generator": MARK},
        "score": score,
        "output": output,
        "output_format": "text",  # the default is HTML
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    return msgspec.json.format(msgspec.json.encode(results), indent=1) + b"\n"
