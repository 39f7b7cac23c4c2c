"""One person's results for every problem, and their score once staff's decisions are applied."""

from msgspec import Struct
from msgspec.structs import replace

from judge.grading.orders import Graded
from judge.grading.people import Decision, Person
from judge.model import Points, SubmissionResult, Verdict
from judge.runner.score import Score, overruled, total


class Transcript(Struct, frozen=True):
    staff: list[SubmissionResult]
    candidate: list[SubmissionResult]  # the same, with nothing that is hidden
    score: float | None
    working: list[Points]

    @property
    def verdict(self) -> Verdict:
        """Of several, the judge's own failure comes first, and a problem that is left out last."""
        failed = [result for result in self.staff if result.verdict.failed]
        failed.sort(key=lambda one: (one.verdict is not Verdict.JUDGE_ERROR, one.is_left_out))
        return (failed or self.staff)[0].verdict


def transcript_of(person: Person, parts: dict[str, Graded]) -> Transcript:
    """`parts` go by the keys of the person's decisions."""
    staff = [_decided(graded.staff, person.decision(part)) for part, graded in parts.items()]
    candidate = [
        _decided(graded.candidate, person.decision(part)) for part, graded in parts.items()
    ]
    if len(staff) == 1:
        return Transcript(staff, candidate, staff[0].score, staff[0].working)
    score, decision = total(staff), person.decision()
    if decision.score is not None:
        score = overruled(score, decision.score, decision.reason)
    return Transcript(staff, candidate, *score)


def _decided(result: SubmissionResult, decision: Decision) -> SubmissionResult:
    if decision.file:
        note = f"Staff chose the file. {decision.reason if decision.score is None else ''}"
        result = replace(result, notes=[note.strip(), *result.notes])
    if decision.score is None:
        return result
    score = overruled(Score(result.score, result.working), decision.score, decision.reason)
    return replace(result, score=score.value, working=score.working)
