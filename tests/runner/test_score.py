import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from records import record

from judge.model import CaseResult, Rule, Verdict
from judge.problem.catalog import load_problem
from judge.problem.model import Case
from judge.runner.score import scored

OK, WRONG, SLOW = Verdict.ACCEPTED, Verdict.WRONG_ANSWER, Verdict.TIME_LIMIT_EXCEEDED


@functools.cache
def problem():
    return load_problem("word-ladder")


def score(problem, cases):
    """Whatever the score, its working adds up to it."""
    result = scored(problem, record(cases=cases))
    assert round(sum(line.earned for line in result.working), 2) == result.score
    assert round(sum(line.possible for line in result.working), 2) == 100
    assert all(abs(line.earned) < 0.1 for line in result.working if line.rule is Rule.ROUNDING)
    return result.score


def cases(verdict_of):
    """Every generated case has an answer of its own here."""
    return [
        CaseResult(
            name=case_spec.name,
            group=case_spec.group,
            verdict=verdict_of(case_spec),
            expected=case_spec.content.expected[0]
            if isinstance(case_spec.content, Case)
            else case_spec.name,
        )
        for case_spec in problem().case_specs
    ]


def with_failures(verdict, names):
    return score(problem(), cases(lambda p: verdict if {p.name, p.group} & set(names) else OK))


def test_groups_count_by_their_weights():
    assert with_failures(SLOW, []) == 100
    assert with_failures(SLOW, ["large"]) == 80
    assert with_failures(SLOW, ["scale", "large"]) == 50


def test_a_spec_can_change_the_weights():
    groups = problem().spec.groups
    heavier = groups | {"large": replace(groups["large"], weight=120)}
    changed = replace(problem(), spec=replace(problem().spec, groups=heavier))
    assert score(changed, cases(lambda case_spec: SLOW if case_spec.group == "large" else OK)) == 40


@pytest.mark.parametrize("group", ["random", "scale"])
def test_it_does_not_matter_which_cases_were_just_in_time(group):
    names = [case_spec.name for case_spec in problem().case_specs if case_spec.group == group]
    assert {with_failures(SLOW, names[start:]) for start in range(len(names))} == {70}


def test_open_cases_never_count():
    assert with_failures(Verdict.SKIPPED, ["clarify"]) == 100


def test_a_solution_that_never_answers_earns_nothing():
    assert score(problem(), cases(lambda p: SLOW if p.name == "classic" else Verdict.SKIPPED)) == 0


@given(st.integers(0, 6))
def test_a_constant_earns_next_to_nothing(constant):
    answers = [
        replace(c, verdict=OK) if c.expected == constant else c for c in cases(lambda _: WRONG)
    ]
    assert score(problem(), answers) < 1


@given(st.data())
def test_any_wrong_answer_scores_below_any_solution_that_is_only_slow(data):
    counted = [
        case_spec for case_spec in problem().case_specs if not problem().group_of(case_spec).open
    ]
    generated = [case_spec.name for case_spec in counted if not isinstance(case_spec.content, Case)]
    missed = data.draw(
        st.sets(st.sampled_from([case_spec.name for case_spec in counted]), min_size=1)
    )
    late = data.draw(st.sets(st.sampled_from(generated)))
    failure = data.draw(st.sampled_from([WRONG, Verdict.RUN_TIME_ERROR]))
    assert 0 <= with_failures(failure, missed) < with_failures(SLOW, late) <= 100
    assert with_failures(failure, missed) <= with_failures(failure, sorted(missed)[:1])


def adjustments(verdict, names):
    listed = cases(lambda p: verdict if {p.name, p.group} & set(names) else OK)
    working = scored(problem(), record(cases=listed)).working
    return {p.rule: p for p in working if p.rule not in (Rule.GROUP, Rule.ROUNDING)}


def test_the_working_has_each_rule_that_applied_and_no_other():
    assert adjustments(SLOW, []) == adjustments(SLOW, ["large"]) == {}
    assert adjustments(SLOW, ["random", "scale", "large"])[Rule.FLOOR].figure == 35
    wrong = adjustments(WRONG, ["classic"])
    assert (set(wrong), wrong[Rule.CAP].figure) == ({Rule.GUESS, Rule.CAP}, 30)
    scale = [case_spec.name for case_spec in problem().case_specs if case_spec.group == "scale"]
    [lost] = adjustments(SLOW, scale[:1]).values()
    assert (lost.rule, lost.name, lost.passed) == (Rule.SPEED, "scale", len(scale) - 1)
