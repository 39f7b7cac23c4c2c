import re
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace
from records import SOUND, case, growth, record
from support import ROOT, job_for, judged, save

from judge.grading.marking import first_round, second_round
from judge.model import Counterexample, Finding, Picture, Results, Sample, Trace, TraceStep, Verdict
from judge.problem.catalog import load_problem
from judge.problem.code import rules_of
from judge.report import graph
from judge.report.advice import next_step
from judge.report.html import pages, submission_page
from judge.report.terminal import describe

EXAMPLE = Counterexample(args=[1], expected=1, actual=2, call="f" * 3000)
ADVICE_FOR_THE_JUDGES_USER = r"JSON|--[a-z]+|<code>judge|Judge it"


def body(result):
    return submission_page(result).partition("<body>")[2]


def test_the_picture_marks_the_ladder_that_is_missing_and_not_the_one_returned():
    file = ROOT / "submissions/word-ladder-ii/wrong_answer/one_ladder_only.py"
    example = judged(file, explain=True, groups=("examples",)).counterexample
    [missing] = [ladder for ladder in example.expected if ladder not in example.actual]
    drawn = graph.lay_out(example.picture)
    assert {node.label for node in drawn.nodes if node.kind == "route"} == set(missing)
    assert drawn.legend["route"] == f"missing from the answer: {' → '.join(missing)}"


def test_a_refused_route_shows_its_step_that_is_no_edge():
    edges = [("a", "b"), ("b", "c")]
    picture = Picture(levels=[["a"], ["b"], ["c"]], edges=edges, path=[*"abc"], refused=[*"ac"])
    kinds = [edge.kind for edge in graph.lay_out(picture).edges]
    assert kinds == ["refused", "missing", "route", "route"]


def test_wrong_intervals_are_marked_on_one_scale(tmp_path):
    code = "def merge(intervals): return sorted(intervals)[:1]"
    result = judged(save(tmp_path, code), "merge-intervals", explain=True, groups=("examples",))
    _, expected, actual = result.counterexample.drawings
    assert [expected.spans[at] for at in expected.marked] == [
        span for span in expected.spans if span not in actual.spans
    ]
    assert "span differs" in body(result)
    assert len(set(re.findall(r'viewBox="0 0 (\d+) \d+" style', body(result)))) == 1


def test_dead_ends_are_called_so():
    picture = rules_of(load_problem("open-the-lock").spec).picture([["0001"], "0002"])
    assert graph.lay_out(picture).legend["missing"] == "a dead end"


def test_counts_agree_and_an_open_case_shows_its_input_and_cut_output_says_so(tmp_path):
    solution = save(tmp_path, f"print('x' * 5000)\nSHOWN = print('x' * 5000)\n{SOUND}")
    result = judged(solution, groups=("examples", "clarify"))
    assert result.summary.startswith("Passed 2 cases")
    assert result.partial.startswith("Only 2 of ")
    said = 'wordList = ["hot","hot","dot","dot"] it returns 3.'
    assert said in describe(result)
    assert said.replace('"', "&#34;") in body(result)
    assert re.search(r"and [\d,]+ more bytes", body(result))
    assert abs((datetime.now(UTC) - result.judged_at).days) <= 1
    cut = replace(EXAMPLE, output="x", output_cut=7)
    assert "7 more bytes" in body(record(counterexample=cut))


def test_every_page_has_its_date():
    result = record(judged_at=datetime(2026, 3, 9, 18, 5, tzinfo=UTC))
    for _, page in pages(Results(submissions=[result, result])):
        assert "9 Mar 2026, 18:05:00 +0000" in page


def test_a_reference_that_was_not_timed_at_the_solutions_size_is_given_at_its_own():
    result = record(growth=replace(growth(), samples=[Sample(30, 5, 0), Sample(60, 50, 0)]))
    for text in (body(result), describe(result)):
        assert "Buckets of words, at 250" in text


def test_a_page_without_growth_says_why(tmp_path):
    code = "def climbStairs(n):\n a = b = 1\n for _ in range(n): a, b = b, a + b\n return a"
    result = judged(save(tmp_path, code), explain=True)
    assert "no input that grows enough" in body(result)


def test_a_verified_edit_is_shown_as_text():
    finding = Finding(id="one-edit", message="", line=1, edit="- if a < b:\n+ if a <= b:")
    page = body(record(findings=[finding]))
    assert '<span class="bad">- if a &lt; b:\n</span><span class="good">+ if a &lt;= b:' in page
    assert 'href="#findings">Show me' in page


def test_the_next_step_is_the_step_through_or_else_the_debugger():
    stepped = replace(EXAMPLE, trace=Trace([TraceStep("line", 1)], complete=True))
    assert next_step(record(counterexample=stepped)).section == "steps"
    assert "`judge debug FILE`" in next_step(record(counterexample=EXAMPLE)).reason


@pytest.mark.parametrize(
    "fields",
    [
        {"counterexample": EXAMPLE},
        {"counterexample": EXAMPLE, "verdict": Verdict.TIME_LIMIT_EXCEEDED},
        {"verdict": Verdict.JUDGE_ERROR},
        {"verdict": Verdict.ACCEPTED, "partial": "Only some of the cases were chosen."},
        {"cases": [case(f"{n}", group=f"{n % 40}", output="x") for n in range(400)]},
    ],
)
def test_a_feedback_page_advises_nothing_that_a_candidate_lacks(fields):
    assert re.search(ADVICE_FOR_THE_JUDGES_USER, body(record(**fields)))
    assert not re.search(ADVICE_FOR_THE_JUDGES_USER, body(record(**fields, seed=None)))


def test_a_candidate_with_two_functions_is_not_told_of_an_option(tmp_path):
    job = job_for(save(tmp_path, "def f(n): return 1\ndef g(n): return 2"), "climbing-stairs")
    graded = second_round(job, first_round(job))
    assert "--entry: f, g" in body(graded.staff)
    assert "the solution: f, g. Keep one" in body(graded.candidate)
    assert "--entry" not in body(graded.candidate)
    assert not re.search(ADVICE_FOR_THE_JUDGES_USER, body(graded.candidate))
