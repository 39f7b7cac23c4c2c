"""Judge interview solutions in a sandbox, and explain each failure."""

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

TYPE_CHECKING = False  # spares each start of the command an import of typing
if TYPE_CHECKING:
    from judge.api import judge_file, judge_paths, judge_source
    from judge.errors import UserError
    from judge.model import Results, SubmissionResult, Verdict


def __getattr__(name: str) -> object:
    """The API is imported on first use, so that the command and the pytest plugin start quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
    from judge import api, errors, model

    return {**vars(errors), **vars(model), **vars(api)}[name]
