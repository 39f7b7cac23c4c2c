"""Where a slow solution's time goes, and the mistake that this shows."""

import itertools
import math
from collections import Counter
from collections.abc import Callable
from typing import Any

from judge.explain.experiment import public_cases, rebuilt, run_cases
from judge.explain.general import Named
from judge.model import HotLine, Verdict
from judge.problem.cases import generate
from judge.problem.code import rules_of
from judge.problem.making import draw, make_case
from judge.problem.model import PUBLIC_SEED, Case, Recipe
from judge.problem.rules import Args, Invalid
from judge.runner.built import BuiltSolution
from judge.runner.session import Attempt
from judge.runner.settings import Settings
from judge.sandbox.facts import MB, Ending

PROFILE_MS = 300
MIN_SAMPLES, MIN_SHARE, MAX_LINES = 20, 0.05, 5
MOST = 0.5  # of the samples
DEEP = 4  # times that one line is on the stack
FLOOD_PER_INPUT_BYTE = 100
MAX_COST = 12
PROBE_MS = 60  # below this, even the plain solution's cost is lost in start-up noise
SMALL_PROBE_MS = 200  # the most for a first try of a case that may explode
EXPLOSION = 10  # times the cost of a like case
# A finding points at the busiest line only if that line is the mistake.
WORK_OF = {
    "debug-output": "printing",
    "list-membership": "list-search",
    "all-pairs": "comparison",
    "exhaustive-search": "path-copy",
}


class Slowness:
    """Evidence for `Rules.diagnose_slowness`."""

    def __init__(
        self, built: BuiltSolution, failure: Attempt, cancelled: Callable[[], bool], jobs: int
    ) -> None:
        self._built, self._failure, self._cancelled, self._jobs = built, failure, cancelled, jobs
        self._stacks = self._profile()
        self._work, self._work_line = self._main_work()

    def _main_work(self) -> tuple[str, int | None]:
        """What most samples were doing, and on which line."""
        if not self._stacks:
            return "", None
        for work, lines in self._built.language.hot_spots(self._built.source.text).items():
            # Printing and searching are single steps. The others take in all that they call.
            depth = 1 if work in ("printing", "list-search") else None
            hits = [stack[0] for stack in self._stacks if lines.intersection(stack[:depth])]
            if len(hits) >= MOST * len(self._stacks):
                return work, Counter(hits).most_common(1)[0][0]
        return "other", None

    def _profile(self) -> list[list[int]]:
        """A run of its own, so that sampling can never sway a verdict."""
        if not self._built.programs[0].profiled or self._failure.facts.ending is Ending.IDLE:
            return []
        with self._built.session(self._cancelled, profiled=True) as session:
            limit_ms = max(PROFILE_MS, self._failure.limit_ms / 3)
            output = session.attempt(self._failure.question.case, limit_ms, 16 * MB).facts.output
        stacks = list(filter(None, self._built.language.sampled_lines(output, self._built.source)))
        return stacks if len(stacks) >= MIN_SAMPLES else []

    def hot_lines(self) -> list[HotLine]:
        code = self._built.source.text.split("\n")
        return [
            HotLine(line, round(count / len(self._stacks), 2), code[line - 1].strip()[:200])
            for line, count in Counter(stack[0] for stack in self._stacks).most_common(MAX_LINES)
            if count >= MIN_SHARE * len(self._stacks) and 0 < line <= len(code)
        ]

    def mistake(self) -> Named | None:
        """Prints hide what else is slow, so a solution that prints is judged without them."""
        facts, case = self._failure.facts, self._failure.question.case
        quiet = _without_prints(self._built) if facts.output or self._work == "printing" else None
        if not quiet:
            return self._diagnosis()
        with quiet.session(self._cancelled) as session:
            again = quiet.decide(session, case, 0)
        if again.verdict is not Verdict.ACCEPTED and not again.verdict.exhausted:
            return None
        if too_slow := again if again.verdict.exhausted else self._first_too_slow(quiet):
            return Slowness(quiet, too_slow, self._cancelled, self._jobs)._diagnosis()
        floods = facts.output_cut > max(MB, FLOOD_PER_INPUT_BYTE * sum(map(len, case.calls)))
        return self._placed("debug-output") if floods or self._work == "printing" else None

    def _first_too_slow(self, built: BuiltSolution) -> Attempt | None:
        """Of the cases that count and hold no secret, the first to run out of time or memory."""
        settings = Settings(jobs=self._jobs, stop_after="exhaustion", output_bytes=0)
        tried = run_cases(built, public_cases(built.problem), settings, self._cancelled)
        return next((attempt for _, attempt in tried if attempt.verdict.exhausted), None)

    def _diagnosis(self) -> Named | None:
        if self._failure.facts.ending is Ending.IDLE:
            return None
        try:
            mistake = rules_of(self._built.problem.spec).diagnose_slowness(self)
        except Invalid:  # a spec's settings may forbid the cases that the rules want to try
            return None
        return self._placed(mistake) if isinstance(mistake, str) else None

    def _placed(self, mistake: str) -> Named:
        if mistake == "repeated-work" and self.recurses():
            return Named(mistake, Counter(itertools.chain(*self._stacks)).most_common(1)[0][0])
        return Named(mistake, self._work_line if WORK_OF.get(mistake) == self._work else None)

    def hot_work(self) -> str:
        return "other" if self._work == "printing" else self._work

    def recurses(self) -> bool:
        deep = sum(max(Counter(stack).values()) >= DEEP for stack in self._stacks)
        return deep > MOST * len(self._stacks)

    def draw(self, shape: str, **parameters: Any) -> Args:
        return next(draw(self._built.problem, Recipe(shape, parameters), "probe", PUBLIC_SEED))

    def cost(self, shape: str, **parameters: Any) -> float:
        case = generate(self._built.problem, Recipe(shape, parameters), "probe", PUBLIC_SEED)
        return self._cpu_ms(case, self._allowed_ms(case)) / self._built.plain_ms(case)

    def explodes(self, args: Args, beside: Args) -> bool:
        hard, easy = (make_case(self._built.problem.spec, [each]) for each in (args, beside))
        limit_ms = min(self._allowed_ms(hard), SMALL_PROBE_MS + self._built.language.warm_up_ms)
        if self._cpu_ms(hard, limit_ms) != math.inf:
            return False
        longer_ms = EXPLOSION * self._cpu_ms(easy, 3 * limit_ms)
        return longer_ms <= limit_ms or (
            math.isfinite(longer_ms) and self._cpu_ms(hard, longer_ms) == math.inf
        )

    def _allowed_ms(self, case: Case) -> float:
        return (
            max(PROBE_MS, MAX_COST * self._built.plain_ms(case)) + self._built.language.warm_up_ms
        )

    def _cpu_ms(self, case: Case, limit_ms: float) -> float:
        """Infinite if it did not finish, and NaN if it crashed or was wrong."""
        times = []
        with self._built.session(self._cancelled) as session:
            for _ in range(3 if self._built.language.warm_up_ms else 1):
                attempt = session.attempt(case, limit_ms)
                if attempt.verdict.failed:
                    return math.inf if attempt.verdict.exhausted else math.nan
                times.append(attempt.facts.cpu_ms)
        return min(times)


def _without_prints(built: BuiltSolution) -> BuiltSolution | None:
    text = built.language.without_prints(built.source.text)
    return None if text == built.source.text else rebuilt(built, text)
