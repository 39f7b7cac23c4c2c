"""What the user chose for a run."""

import os
from typing import Literal

from msgspec import Struct, field

from judge.errors import UserError
from judge.problem.model import PUBLIC_SEED, CaseSpec, Problem

OUTPUT_CHARACTERS = 60_000  # of prints that are kept, for all cases together


def usable_cores() -> int:
    return os.process_cpu_count() or 1


def trusted_by_environment() -> bool:
    """For runs of the user's own code. Grading never asks."""
    return os.environ.get("JUDGE_TRUST") == "1"


class Settings(Struct, frozen=True, kw_only=True):
    groups: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()
    quick: bool = False
    seed: int = PUBLIC_SEED
    jobs: int = field(default_factory=usable_cores)
    # The kind of result after which later cases are skipped.
    stop_after: Literal["failure", "exhaustion", "never"] = "failure"
    entry: str | None = None
    trust: bool = False
    explain: bool = True
    growth: bool = True
    shrink: bool = True  # False where only the name of a mistake is wanted
    growth_if_quick: bool = True  # False spares it for a solution that keeps up with the reference
    await_overflow: bool = True  # False where it does not matter how an endless recursion fails
    output_bytes: int = 4096  # kept of what each case prints

    def select(self, problem: Problem) -> list[CaseSpec]:
        """The cases in the named groups, and the named cases."""
        self.require_names_in(problem.case_specs, f"{problem.name} has no")
        case_specs = [
            case_spec
            for case_spec in problem.case_specs
            if not (self.groups or self.cases)
            or case_spec.group in self.groups
            or case_spec.name in self.cases
            if not (self.quick and problem.group_of(case_spec).big)
        ]
        if not case_specs:
            raise UserError("--quick leaves out every case that was chosen", "Run without it.")
        return case_specs

    def require_names_in(self, case_specs: list[CaseSpec], lacking: str) -> None:
        """`lacking` begins the error, as in "two-sum has no"."""
        for option, chosen, known in (
            ("group", self.groups, dict.fromkeys(case_spec.group for case_spec in case_specs)),
            ("case", self.cases, dict.fromkeys(case_spec.name for case_spec in case_specs)),
        ):
            if unknown := [name for name in chosen if name not in known]:
                hint = f"Choose from: {', '.join(list(known)[:60])}."
                raise UserError(f"{lacking} {option} `{unknown[0]}`", hint)

    def describe(self, chosen: list[CaseSpec], problem: Problem) -> str:
        """Empty for a run of every case."""
        if len(chosen) == len(problem.case_specs):
            return ""
        options = ["--quick"] * self.quick
        options += [f"--group {name}" for name in self.groups]
        options += [f"--case {name}" for name in self.cases]
        # Open cases are in no other count, such as that of the cases passed.
        some, every = (
            sum(not problem.group_of(case_spec).open for case_spec in case_specs)
            for case_specs in (chosen, problem.case_specs)
        )
        if some == every:
            return f"Not all of the open cases were chosen ({' '.join(options)})."
        return f"Only {some} of {every} cases were chosen ({' '.join(options)})."
