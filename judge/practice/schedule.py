"""When a problem should be solved again. The FSRS algorithm decides, from a rating of each sitting.

Nothing here is stored, so the schedule always follows from the whole history.
"""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from judge.practice.days import day_of, today
from judge.practice.sittings import Practice, Sitting

PAR_MINUTES = {"easy": 20, "medium": 30, "hard": 45, "": 30}  # what an interview allows
MANY_FAILURES = 4
SKIP = timedelta(days=7)
TIME_ZONES = timedelta(days=1)  # travel can date a sitting this far ahead; a wrong clock, further
# The defaults suit flash cards, which take seconds. A problem takes half an hour, so there are no
# steps within a day, and a review waits until the chance of recall is 85%, not 90%.
SCHEDULER = Scheduler(
    desired_retention=0.85,
    learning_steps=(),
    relearning_steps=(),
    maximum_interval=60,
    enable_fuzzing=False,  # a date that was announced must hold
)


class Review(NamedTuple):
    problem: str
    due: date
    recall: float  # the estimated chance of solving it today
    last: Sitting  # the latest that was rated
    rating: Rating

    @property
    def is_due(self) -> bool:
        return self.due <= today()

    @property
    def was_shaky(self) -> bool:
        return self.rating < Rating.Good


def rating_of(sitting: Sitting, difficulty: str) -> Rating:
    par = 60 * PAR_MINUTES[difficulty]
    if not sitting.solved or sitting.help.solution or sitting.help.approaches:
        return Rating.Again
    was_helped = sitting.help.hints or sitting.help.edit
    if was_helped or sitting.failures >= MANY_FAILURES or sitting.seconds > par:
        return Rating.Hard
    if sitting.timed and sitting.seconds <= par / 2 and not sitting.failures:
        return Rating.Easy
    return Rating.Good


def review_of(practice: Practice, difficulty: str) -> Review | None:
    """None until a sitting was solved or struggled with."""
    if not (rated := _one_a_day(practice)):
        return None
    now = today()
    believed = [sitting for sitting in rated if sitting.day <= now + TIME_ZONES]
    card = Card(card_id=0, due=_moment(now))
    for sitting in believed:
        card, _ = SCHEDULER.review_card(card, rating_of(sitting, difficulty), _moment(sitting.day))
    last = (believed or rated)[-1]
    due = max(card.due.date(), skipped_until(practice))
    recall = SCHEDULER.get_card_retrievability(card, _moment(now))
    return Review(last.problem, due, recall, last, rating_of(last, difficulty))


def skipped_until(practice: Practice) -> date:
    if practice.skipped_at is None or day_of(practice.skipped_at) > today() + TIME_ZONES:
        return date.min
    return day_of(practice.skipped_at) + SKIP


def _one_a_day(practice: Practice) -> list[Sitting]:
    """The first that was solved, or else the last. Solving it twice in a day proves no memory."""
    by_day: dict[date, Sitting] = {}
    solved = False
    for sitting in practice.sittings:
        solved = solved or bool(sitting.solved)
        # Failing with another approach, once it is solved, is no sign of having forgotten it.
        is_experiment = solved and not sitting.start
        struggled = sitting.failures or sitting.help.hints or sitting.help.solution
        counts = sitting.solved or (struggled and not is_experiment)
        if counts and not (sitting.day in by_day and by_day[sitting.day].solved):
            by_day[sitting.day] = sitting
    return [by_day[day] for day in sorted(by_day)]


def _moment(day: date) -> datetime:
    """FSRS counts whole days between moments in UTC."""
    return datetime(day.year, day.month, day.day, tzinfo=UTC)
