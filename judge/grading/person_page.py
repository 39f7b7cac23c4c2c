"""A person's two pages: their feedback, and staff's report on them."""

from judge.grading.people import Person
from judge.grading.staff_page import TEMPLATES
from judge.grading.transcript import Transcript
from judge.report.html import environment
from judge.report.page import build_page
from judge.report.working import working_lines


def person_page(person: Person, transcript: Transcript, *, private: bool) -> str:
    results = transcript.staff if private else transcript.candidate
    is_total = len(results) > 1
    parts = [
        (f"p{number}-" * is_total, result, build_page(result, graded=True))
        for number, result in enumerate(results, 1)
    ]
    return (
        environment(TEMPLATES)
        .get_template("person.html")
        .render(
            person=person,
            private=private,
            parts=parts,
            is_total=is_total,
            score=transcript.score,
            lines=working_lines(transcript.working, []) if is_total else [],
        )
    )
