"""A problem's cases as a run needs them. `judge.problem.making` makes those that are not cached."""

from typing import Any

from judge import cache
from judge.errors import UserError
from judge.problem.code import rules_of
from judge.problem.model import Case, CaseSpec, Problem, Recipe
from judge.problem.rules import Args
from judge.problem.spec import Spec
from judge.values.compare import same_answer
lazy from judge.problem.making import make_apart, make_generated


def case_for(problem: Problem, case_spec: CaseSpec, seed: int) -> Case:
    if isinstance(recipe := case_spec.content, Case):
        return recipe

    def make() -> Case:
        return make_apart(problem, case_spec, seed)

    return cache.cached("cases", _key(problem, recipe, case_spec.name, seed), Case, make)


def generate(problem: Problem, recipe: Recipe, name: str, seed: int) -> Case:
    """A case that no spec lists. Raises `Invalid` if the problem's rules refuse the recipe."""

    def make() -> Case:
        return make_generated(problem, recipe, name, seed)

    return cache.cached("cases", _key(problem, recipe, name, seed), Case, make)


def is_cached(problem: Problem, case_spec: CaseSpec, seed: int) -> bool:
    recipe = case_spec.content
    return isinstance(recipe, Case) or cache.has(
        "cases", _key(problem, recipe, case_spec.name, seed)
    )


def _key(problem: Problem, recipe: Recipe, name: str, seed: int) -> str:
    return cache.digest(problem.code, recipe, name, str(seed))


def check_answer(spec: Spec, args: Args, expected: Any, actual: Any) -> str | None:
    """As `Rules.check`, which is asked only if the spec's `compare` finds the answers different."""
    assert spec.signature
    if same_answer(spec.signature, spec.compare, args, expected, actual):
        return None
    reason = rules_of(spec).check(args, expected, actual)
    if not isinstance(reason, str | None):  # True or False would be shown as the solution's fault
        hint = "Return None to accept the answer, and otherwise the reason as text."
        raise UserError(f"`check` returned {reason!r:.40}", hint, spec.rules)
    return reason
