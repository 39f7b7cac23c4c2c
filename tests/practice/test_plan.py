"""`judge next`, sittings and reviews."""

import random
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.model import Finding, Verdict
from judge.practice.days import today
from judge.practice.events import Action, Kind, PastAttempt, read_events
from judge.practice.plan import Plan
from judge.practice.sittings import replay
from judge.problem.catalog import catalog

EXTRAS = ["daily-temperatures", "kth-largest-element-in-an-array", "lru-cache"]
EXTRAS += ["trapping-rain-water"]


def test_a_newcomer_begins_with_an_easy_problem_and_is_told_of_the_other_tracks(learner):
    said = learner.type("next")
    assert "number 1 of 75 in blind-75" in said
    assert "judge start contains-duplicate" in said
    assert "--track: search, extras" in said
    assert "Choose from: search" in learner.type("next --track nope", status=2)


def test_the_track_is_the_one_last_named_or_else_the_one_most_used(learner):
    learner.solve("word-ladder")
    assert learner.pick() == ("New", "binary-tree-level-order-traversal")
    assert learner.pick("--track Extras") == learner.pick() == ("New", EXTRAS[0])
    learner.wait(days=30)
    assert learner.pick() == ("Review", "word-ladder")
    assert learner.pick("--track extras") == learner.pick("--new") == ("New", EXTRAS[0])


@pytest.mark.parametrize(
    ("sitting", "days"),
    [
        ({"minutes": 5}, 16),
        ({"minutes": 15}, 4),
        ({"minutes": 5, "failures": 1}, 4),
        ({"minutes": 5, "failures": 4}, 2),
        ({"minutes": 25}, 2),
        ({"minutes": 5, "help": ["hint"]}, 2),
        ({"minutes": 5, "help": ["hint"] * 4}, 1),
        ({"minutes": 5, "help": ["solution"]}, 1),
    ],
)
def test_time_attempts_and_help_bring_a_review_forward(learner, sitting, days):
    said = learner.solve("two-sum", **sitting)
    assert re.search("due tomorrow" if days == 1 else rf"due on \w+ {1 + days} Mar", said)
    learner.wait(days=days - 1)
    assert learner.pick()[0] == "New"
    learner.wait(days=1)
    assert learner.pick() == ("Review", "two-sum")


@pytest.mark.parametrize(("edit", "due"), [("", "Fri 5 Mar"), ("-a\n+b", "Wed 3 Mar")])
def test_seeing_the_edit_is_help_but_being_told_its_line_is_not(learner, edit, due):
    file = learner.start("two-sum")
    learner.fail("two-sum", file, findings=[Finding(id="one-edit", message="", edit=edit)])
    said = learner.run("two-sum", file)
    assert f"due on {due}" in said
    assert ("edit shown" in said) == bool(edit)


def test_the_history_of_an_untried_problem_does_not_deny_other_attempts(learner):
    learner.solve("two-sum")
    assert "No attempts at this problem yet" in learner.type("history 3sum")


def test_a_solution_is_help_only_before_an_accept_and_a_new_start_does_not_undo_it(learner):
    learner.solve("two-sum")
    assert "counts as help" not in learner.type("solution 1")
    assert "counts as help" in learner.type("solution 3sum")
    learner.start("3sum")
    assert "solution read" in learner.solve("3sum", minutes=5)
    learner.wait(days=1)
    assert learner.pick() == ("Review", "3sum")
    assert "solution read" not in learner.solve("3sum")
    learner.wait(days=3)
    assert learner.pick() == ("Review", "two-sum")
    assert "counts as help" in learner.type("solution 1")
    assert "due tomorrow" in learner.solve("two-sum")


def test_an_accepted_file_is_no_review_whether_run_again_edited_or_copied(learner):
    learner.solve("two-sum")
    learner.wait(days=5)
    assert "from memory: judge start two-sum" in learner.run("two-sum", "two_sum.py", edit=False)
    shutil.copy("two_sum.py", "copy.py")
    assert "not a review" in learner.run("two-sum", "copy.py", edit=False)
    learner.fail("two-sum", "two_sum.py")
    assert "not a review" in learner.run("two-sum", "two_sum.py")
    assert learner.pick() == ("Review", "two-sum")

    old = Path("two_sum.py").read_text()
    assert learner.start("two-sum") == learner.start("two-sum") == "two_sum_try2.py"
    assert Path("two_sum.py").read_text() == old
    assert "from memory in two_sum_try2.py" in learner.run("two-sum", "two_sum.py", edit=False)
    Path("two_sum_try2.py").write_text(old)
    assert "This sitting: solved" in learner.run("two-sum", "two_sum_try2.py", edit=False)
    assert learner.pick()[0] == "New"
    assert len(learner.type("history 1").partition("Sittings")[2].split("\n\n")[0].split("\n")) == 4


def test_a_new_file_is_a_review_without_a_start_but_only_once_a_day(learner):
    learner.solve("two-sum")
    assert "due on Fri 5 Mar" in learner.solve("two-sum", minutes=1)
    learner.wait(days=4)
    learner.run("two-sum", "afresh.py")
    assert learner.pick()[0] == "New"


def test_an_unfinished_sitting_comes_first_while_it_is_fresh_and_then_is_tried_again(learner):
    file = learner.start("two-sum", "--language java")
    learner.fail("two-sum", file)
    assert "run of every case" in learner.run("two-sum", file, partial="Only some.")
    learner.wait(days=1)
    assert "judge run two_sum.java --problem two-sum --watch" in learner.type("next")
    learner.wait(days=1)
    assert learner.pick() == ("Try again", "two-sum")
    assert "judge start two-sum --language java" in learner.type("next")
    assert "Or carry on: judge run two_sum.java" in learner.type("next")


def test_a_sitting_whose_file_is_gone_is_begun_again(learner):
    Path(learner.start("contains-duplicate")).unlink()
    assert learner.pick() == ("New", "contains-duplicate")


def test_whatever_is_skipped_comes_back_in_a_week(learner):
    learner.fail("two-sum")
    assert learner.pick("--skip") == ("New", "contains-duplicate")
    assert "Put off contains-duplicate until Mon 8 Mar" in learner.type("next --skip")
    learner.wait(days=6)
    assert learner.pick() == ("New", "valid-anagram")
    learner.wait(days=1)
    assert learner.pick() == ("Try again", "two-sum")
    assert learner.pick("--new") == ("New", "contains-duplicate")


def test_a_finished_track_leads_on_and_a_backlog_leaves_room_for_new_problems(learner):
    for problem in EXTRAS:
        learner.solve(problem, minutes=25)
    said = learner.type("next --track extras")
    assert "You have solved every problem in extras" in said
    assert "judge next --track search" in said
    assert "--minutes" in said
    assert learner.pick() == ("New", "binary-tree-level-order-traversal")
    learner.wait(days=40)
    actions = []
    for _ in range(6):
        action, problem = learner.pick()
        learner.solve(problem)
        actions.append(action)
    assert actions == ["Review"] * 3 + ["New", "Review", "New"]


def test_an_evening_that_passes_midnight_is_one_day(learner):
    learner.wait(4 * 60 + 45)
    learner.solve("two-sum", minutes=10, help=["solution"])
    learner.wait(30)
    assert learner.pick()[0] == "New"


@pytest.mark.parametrize("days", [3650, -3650])
def test_a_sitting_on_a_wrong_clock_loses_no_attempt_and_no_review(learner, days):
    file = learner.start("two-sum")
    learner.wait(days=days)
    assert "solved (1 attempt" in learner.run("two-sum", file)
    learner.wait(days=-days)
    assert learner.pick() == ("Review", "two-sum")
    learner.solve("two-sum")
    assert learner.pick()[0] == "New"
    learner.wait(days=60)
    assert learner.pick() == ("Review", "two-sum")
    assert len(read_events()) == 4


def test_three_weeks_of_three_problems_an_evening_make_progress_and_leave_no_review_long(learner):
    chance, sittings = random.Random(1), Counter()
    for _ in range(21):
        plan = Plan(catalog().headers, replay(read_events()), "", only=False)
        assert all((today() - review.due).days <= 3 for review in plan.due)
        evening = []
        for _ in range(3):
            evening.append(problem := learner.pick()[1])
            trouble = max(chance.randrange(4) - sittings[problem], 0)
            learner.solve(
                problem, 8 + 8 * trouble, trouble, [[], [], ["hint"], ["solution"]][trouble]
            )
            sittings[problem] += 1
        assert len(set(evening)) == 3
        learner.wait(days=1, minutes=-60)
    assert len(sittings) >= 25
    assert sum(count > 1 for count in sittings.values()) >= 15


def test_code_that_does_not_build_or_has_not_changed_is_no_failure(learner):
    learner.fail("two-sum")
    for _ in range(3):
        learner.fail("two-sum", edit=False)
    for _ in range(3):
        learner.run("two-sum", verdict=Verdict.COMPILE_ERROR)
    assert "due on Fri 5 Mar" in learner.run("two-sum")


def test_help_in_a_sitting_that_was_given_up_does_not_follow_to_another_day_and_file(learner):
    learner.fail("two-sum")
    assert "Your file is mine.py" in learner.type("solution two-sum")
    learner.wait(days=1)
    assert "solved (1 attempt, 0 hints)" in learner.run("two-sum", "afresh.py")


times = st.floats(0, 1e11) | st.floats(1.8e9, 1.8e9 + 1e6)
files = st.sampled_from(["/a.py", "/b.java", ""])
names = st.sampled_from([*EXTRAS[:2], "unregistered"])
verdicts = st.sampled_from([Verdict.ACCEPTED, Verdict.WRONG_ANSWER])
attempts = st.builds(
    PastAttempt, st.integers(1), times, names, files, verdicts, st.booleans(), files, st.just({})
)
actions = st.builds(Action, st.just(0), times, names, st.from_type(Kind), st.integers(0, 4), files)


@given(st.lists(attempts | actions, max_size=12))
def test_any_history_on_any_clock_has_a_step_and_reviews_all_that_was_solved_in_time(events):
    plan = Plan(catalog().headers, replay(events), "", only=False)
    assert plan.step().commands
    solved = {one.problem for one in events if isinstance(one, PastAttempt) and one.solved}
    assert solved - {"unregistered"} <= plan.reviews.keys()
    assert all((review.due - today()).days <= 61 for review in plan.reviews.values())
