"""Looking back over the recorded attempts."""

from collections import defaultdict
from typing import NamedTuple

from judge.practice.events import UNWRITTEN, Event, PastAttempt


class Standing(NamedTuple):
    problem: str
    attempts: int
    solved_on: int  # which attempt was first accepted on every case, or 0
    seconds: float | None  # until then, from `judge start` or else from the first attempt


class Habit(NamedTuple):
    """A mistake that recurs."""

    id: str
    title: str  # problems may word one mistake differently: the latest wordings
    attempts: int
    problems: list[str]  # the latest first
    last_at: float


def attempts_in(events: list[Event]) -> list[PastAttempt]:
    return [event for event in events if isinstance(event, PastAttempt)]


def standings(events: list[Event]) -> list[Standing]:
    found: dict[str, Standing] = {}
    began: dict[str, float] = {}
    for event in events:
        name = event.problem
        if isinstance(event, PastAttempt):
            _, count, solved_on, seconds = found.get(name) or Standing(name, 0, 0, None)
            if event.solved and not solved_on:
                solved_on = count + 1
                if name in began and began[name] <= event.at:  # unless the clock went back
                    seconds = event.at - began[name]
            began.setdefault(name, event.at)
            found[name] = Standing(name, count + 1, solved_on, seconds)
        elif event.kind == "start":
            began[name] = event.at
    return sorted(found.values())


def recurring(events: list[Event]) -> list[Habit]:
    """Those of two attempts or more, the commonest first."""
    made: dict[str, list[PastAttempt]] = defaultdict(list)
    for attempt in reversed(attempts_in(events)):
        for mistake in attempt.mistakes.keys() - {UNWRITTEN}:
            made[mistake].append(attempt)
    habits = []
    for mistake, attempts in made.items():
        titles = list(dict.fromkeys(attempt.mistakes[mistake] for attempt in attempts))
        problems = list(dict.fromkeys(attempt.problem for attempt in attempts))
        if len(attempts) > 1:
            title = "; ".join(titles[:2]) + "; …" * (len(titles) > 2)
            habits.append(Habit(mistake, title, len(attempts), problems, attempts[0].at))
    return sorted(habits, key=lambda habit: (-habit.attempts, habit.id))
