"""What to practise now: an unfinished sitting, a review that is due, or else a new problem."""

import itertools
import os
from collections import Counter
from typing import NamedTuple

from judge.languages import SUFFIXES
from judge.phrasing import many
from judge.practice import overview
from judge.practice.commands import command, watch_command
from judge.practice.days import on_day, today
from judge.practice.schedule import PAR_MINUTES, Review, review_of, skipped_until
from judge.practice.sittings import Practice
from judge.problem.model import Header

REVIEWS_IN_A_ROW = 3  # then comes a new problem, so that a backlog does not stop all progress


class Step(NamedTuple):
    action: str  # such as "Review"
    problem: Header
    reason: str
    commands: dict[str, str]  # by what each is for; the first is the one to type


class Plan:
    """New problems come from `track`. With `only`, so does everything else that is offered."""

    def __init__(
        self, problems: list[Header], practices: dict[str, Practice], track: str, *, only: bool
    ) -> None:
        self.tracks = overview.by_track(problems, overview.track_names(problems))
        self.practices, self._only = practices, only
        self.track = track if track and track in self.tracks else self._likeliest_track()
        self._scope = f" in {track}" * only
        self.problems = {one.name: one for one in (self.tracks[track] if only else problems)}
        found = (
            review_of(practice, self.problems[name].difficulty)
            for name, practice in practices.items()
            if name in self.problems
        )
        soonest = sorted(filter(None, found), key=lambda review: (review.due, review.recall))
        self.reviews = {review.problem: review for review in soonest}
        # The likeliest to be forgotten comes first.
        self.due = sorted((one for one in soonest if one.is_due), key=lambda one: one.recall)

    def step(self, *, new: bool = False) -> Step | None:
        """None only if every problem was skipped, or `new` is asked for and none is left."""
        if new:
            return self._new()
        change = self._new() if self._reviews_in_a_row() >= REVIEWS_IN_A_ROW else None
        if change and self.due:
            waiting = f"After {REVIEWS_IN_A_ROW} reviews in a row, the rest can wait."
            change = change._replace(reason=f"{waiting} {change.reason}")
        return self._carry_on() or change or self._review() or self._new() or self._early_review()

    def solved(self, problems: list[Header]) -> int:
        return sum(self.practices[p.name].solved for p in problems if p.name in self.practices)

    def outlook(self) -> str:
        """A sentence on how many reviews are due, or when the next one is."""
        if count := len(self.due):
            return f"{many(count, 'review')}{self._scope} {'is' if count == 1 else 'are'} due."
        soonest = next(iter(self.reviews.values()), None)
        return f"The next review{self._scope} is due {on_day(soonest.due)}." if soonest else ""

    def _likeliest_track(self) -> str:
        """The one with most of the learner's problems, or else the longest."""
        begun = {name for name, practice in self.practices.items() if practice.sittings}
        tried = Counter(t for t, members in self.tracks.items() for p in members if p.name in begun)
        return max(filter(None, self.tracks), key=lambda t: (tried[t], len(self.tracks[t])))

    def _carry_on(self) -> Step | None:
        """Only the latest sitting, and only while it is fresh. Any other comes back as a review."""
        latest = next((one for one in reversed(self.practices.values()) if one.sittings), None)
        if not (latest and (sitting := latest.unfinished)) or latest.skipped_at is not None:
            return None
        name = sitting.problem
        is_fresh = abs((today() - sitting.day).days) <= 1
        if not (is_fresh and name in self.problems and os.path.isfile(sitting.file)):
            return None
        commands = {
            "Carry on": watch_command(sitting.file, name),
            "If stuck": command("solution" if sitting.help.approaches else "hint", name),
            "Put it off": self._skip(),
        }
        reason = f"You worked on it {on_day(sitting.day)}, and this sitting has no accept yet"
        reason += f" ({sitting.effort})." if sitting.attempts else "."
        return Step("Finish", self.problems[name], reason, commands)

    def _review(self) -> Step | None:
        if not self.due:
            return None
        review = self.due[0]
        was_due = f"It {'is' if review.due == today() else 'was'} due {on_day(review.due)}."
        return self._again(review, f"{was_due} {review.last.report}.")

    def _early_review(self) -> Step | None:
        """With nothing else to do, the one that is due soonest."""
        for review in self.reviews.values():
            if not self._is_skipped(review.problem):
                minutes = PAR_MINUTES[self.problems[review.problem].difficulty]
                no_more = self._no_more(self.track if self._only else "")
                reason = (
                    f"{no_more} No review{self._scope} "
                    f"is due. Rest, or take the one due {on_day(review.due)} as a mock interview."
                )
                step = self._again(review, reason, "--minutes", str(minutes))
                commands = step.commands | self._other_track()
                return step._replace(action="Optional", commands=commands)
        return None

    def _again(self, review: Review, reason: str, *options: str) -> Step:
        action = "Review" if self.practices[review.problem].solved else "Try again"
        return self._begin(action, self.problems[review.problem], reason, *options)

    def _new(self) -> Step | None:
        for track in [self.track] if self._only else [self.track, *self.tracks]:
            for number, problem in enumerate(self.tracks[track], 1):
                if self._is_new(problem):
                    place = f"It is number {number} of {len(self.tracks[track])} in {track}."
                    reasons = [
                        f"No review{self._scope} is due." * bool(self.reviews and not self.due),
                        self._no_more(self.track) * (track != self.track),
                        place if track else "It is in no track.",
                    ]
                    return self._begin("New", problem, " ".join(filter(None, reasons)))
        return None

    def _is_new(self, problem: Header) -> bool:
        return problem.name not in self.reviews and not self._is_skipped(problem.name)

    def _is_skipped(self, name: str) -> bool:
        return name in self.practices and skipped_until(self.practices[name]) > today()

    def _no_more(self, track: str) -> str:
        members = self.tracks[track] if track else list(self.problems.values())
        done = "solved" if self.solved(members) == len(members) else "tried or put off"
        return f"You have {done} every problem{f' in {track}' if track else ''}."

    def _other_track(self) -> dict[str, str]:
        for track, members in self.tracks.items():
            if track and track != self.track and self.solved(members) < len(members):
                return {"Or go on": command("next", "--track", track)}
        return {}

    def _reviews_in_a_row(self) -> int:
        """Among the problems that were worked on today, from the latest back."""

        def was_reviewed(practice: Practice) -> bool:
            return practice.sittings[0].day < practice.sittings[-1].day == today()

        begun = (practice for practice in reversed(self.practices.values()) if practice.sittings)
        return len(list(itertools.takewhile(was_reviewed, begun)))

    def _begin(self, action: str, problem: Header, reason: str, *options: str) -> Step:
        commands = {"Begin": command("start", problem.name, *self._language_option(), *options)}
        left = self.practices.get(problem.name, Practice()).unfinished
        if left and os.path.isfile(left.file):
            commands["Or carry on"] = watch_command(left.file, problem.name)
        return Step(action, problem, reason, commands | {"Put it off": self._skip()})

    def _skip(self) -> str:
        return command("next", *["--track", self.track] * self._only, "--skip")

    def _language_option(self) -> list[str]:
        """For the language of the latest sitting."""
        files = [sitting.file for one in self.practices.values() for sitting in one.sittings[-1:]]
        language = SUFFIXES.get(os.path.splitext(files[-1])[1].lower()) if files else None
        return [] if language in (None, "python") else ["--language", str(language)]
