"""Judge interview solutions in a sandbox, and explain each failure."""

# Imported on first use, so that the command and the pytest plugin start quickly.
lazy from judge.api import judge_file, judge_paths, judge_source
lazy from judge.errors import UserError
lazy from judge.model import Results, SubmissionResult, Verdict

__version__ = "0.2.0"
__all__ = [
    "Results",
    "SubmissionResult",
    "UserError",
    "Verdict",
    "judge_file",
    "judge_paths",
    "judge_source",
]
