"""Reading a results record back."""

import re
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.errors import UserError
from judge.files import as_text, read_limited
from judge.model import SCHEMA, Cause, Failure, Results, SubmissionResult, WrongType
from judge.report.wording import literal

MAX_BYTES = 256 * 2**20


class Header(msgspec.Struct):
    schema: int
    grades: msgspec.Raw = msgspec.Raw()  # only a pile has them; 0.1.0 did not write `private`


def read_results(path: Path) -> Results:
    text = as_text(read_limited(path, MAX_BYTES))
    try:
        header = msgspec.json.decode(text, type=Header)
        if (schema := header.schema) == SCHEMA:
            results = msgspec.json.decode(text, type=Results)
            submissions = list(map(_upgraded, results.submissions))
            private = results.private or bool(header.grades)
            return replace(results, submissions=submissions, private=private, watch_round=0)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(
            f"this is not a results record, or it is damaged: {error}",
            "Give a results.json as the judge wrote it, or judge again.",
            str(path),
        ) from None
    raise UserError(
        f"these results have schema {schema}, and this judge reads schema {SCHEMA}",
        "Upgrade interview-judge to a newer version." if schema > SCHEMA else "Judge again.",
        str(path),
    )


def _upgraded(result: SubmissionResult) -> SubmissionResult:
    """Version 0.1.0 told of a wrong answer only in a sentence."""
    example = result.counterexample
    usual = example and re.fullmatch(r"Expected .*?, got (.*)\.", example.detail, re.DOTALL)
    if not example or example.failure or not usual:
        return result
    if usual[1].endswith("wrong type"):
        example = replace(example, wrong_type=WrongType(literal(example.actual), ""))
    elif example.actual in (None, usual[1]):
        example = replace(example, wrong_type=WrongType(usual[1], ""))
    cause = Cause.WRONG_TYPE if example.wrong_type else Cause.MISMATCH
    return replace(result, counterexample=replace(example, failure=Failure(cause)))
