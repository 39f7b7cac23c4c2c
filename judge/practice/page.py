"""The page of a learner's progress: what is due, how each topic stands, and recurring mistakes."""

import time
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from judge.practice import overview, summary
from judge.practice.days import day_of, on_day, today
from judge.practice.events import Event
from judge.practice.plan import Plan
from judge.practice.schedule import Review
from judge.problem.model import Header
from judge.report.html import environment

TEMPLATES = Path(__file__).with_name("templates")
SHOWN_ROWS = 6  # of a longer list, the rest are folded


class Row(NamedTuple):
    problem: Header
    state: str  # "solved", "shaky", "tried" or "new"
    review: Review | None


class Progress(Struct, frozen=True):
    """Of a topic or a track."""

    name: str
    rows: list[Row]

    def count(self, *states: str) -> int:
        return sum(row.state in states for row in self.rows)


def progress_page(plan: Plan, events: list[Event]) -> str:
    rows = {name: _row(problem, plan) for name, problem in plan.problems.items()}
    begun_first = sorted(rows.values(), key=lambda row: row.state == "new")
    topics = [
        Progress(topic, [row for row in begun_first if topic in row.problem.topics])
        for topic in overview.topic_names(list(plan.problems.values()))
    ]
    sittings = [*one.sittings for one in plan.practices.values()]
    days = {day_of(attempt.at) for attempt in summary.attempts_in(events)}
    template = environment(TEMPLATES).get_template("progress.html")
    return template.render(
        made=time.strftime("%d %b %Y, %H:%M"),
        plan=plan,
        step=plan.step(),
        whole=Progress("", list(rows.values())),
        days_this_week=sum(0 <= (today() - day).days < 7 for day in days),
        due=[rows[review.problem] for review in plan.due],
        coming=[rows[review.problem] for review in plan.reviews.values() if not review.is_due],
        topics=sorted(topics, key=lambda topic: topic.count("new") == len(topic.rows)),
        tracks=[
            Progress(track, [rows[problem.name] for problem in members])
            for track, members in plan.tracks.items()
            if track
        ],
        habits=summary.recurring(events),
        sittings=sorted(sittings, key=lambda sitting: -sitting.last_at)[:SHOWN_ROWS],
        title_of=lambda name: rows[name].problem.title if name in rows else name,
        on_day=on_day,
        day_of=day_of,
        shown=SHOWN_ROWS,
    )


def _row(problem: Header, plan: Plan) -> Row:
    practice, review = plan.practices.get(problem.name), plan.reviews.get(problem.name)
    if practice and practice.solved:
        return Row(problem, "shaky" if review and review.was_shaky else "solved", review)
    tried = review or (practice and any(sitting.attempts for sitting in practice.sittings))
    return Row(problem, "tried" if tried else "new", review)
