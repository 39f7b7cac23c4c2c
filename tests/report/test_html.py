import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from records import case, record, record_saying
from support import judge

from judge import cache
from judge.languages import NAMES
from judge.model import Finding, HotLine, Results, Trace, TraceStep, Verdict
from judge.report.folder import OWN_START, results_json
from judge.report.html import pages, submission_page
from judge.report.listing import list_source
from judge.report.text import UNSAFE, printable

LIMIT = 500_000


def test_one_solution_is_one_page_and_several_get_a_page_each():
    assert list(dict(pages(Results(submissions=[record()])))) == ["index.html"]
    same_names = dict(
        pages(Results(submissions=[record(name="../../词"), record(name="../../词")]))
    )
    assert sorted(same_names) == [
        "index.html",
        "solutions/1-solution.html",
        "solutions/2-solution.html",
    ]
    assert all(OWN_START.search(page.encode()[:512]) for page in same_names.values())


def test_a_run_without_solutions_says_why():
    [(_, page)] = pages(Results(submissions=[], notes=["No solution has changed."]))
    assert "Nothing was judged" in page
    assert "No solution has changed." in page


@pytest.mark.parametrize("count", [1, 2])
def test_a_run_of_some_cases_says_so_on_every_page(count):
    result = record(verdict=Verdict.ACCEPTED, partial="Only 2 of 9 cases were chosen.")
    assert all(result.partial in p for _, p in pages(Results(submissions=[result] * count)))


def test_what_a_record_withholds_is_left_out():
    page = submission_page(record(seed=None, suite=""))
    body = page[page.index("<body>") :]
    assert not re.search("None|Seed|Suite|Protections|Source|Cases", body)


def test_a_graded_page_names_the_person_and_the_score_even_without_cases():
    page = submission_page(record(name="Candidate 7", path="solution.py", score=0))
    assert "Candidate 7</b>" in page
    assert "<b>0</b>out of 100" in page


def test_visible_cases_alone_give_no_figure_for_the_whole_run():
    hidden = case("hidden", Verdict.TIME_LIMIT_EXCEEDED, cpu_ms=0, limit_ms=0)
    result = record(verdict=hidden.verdict, score=50, cases=[case("visible"), hidden])
    assert "Time limit used" not in submission_page(result)


def test_an_unconfined_run_says_so():
    assert "it ran unconfined" in submission_page(record(cases=[case("a")]))
    assert "unconfined" not in submission_page(record(cases=[case("a")], protections=["Landlock"]))


@pytest.mark.parametrize("unit", ['"', "1,", "\u202e", "'' 1 \n"])
def test_a_page_stays_small_whatever_the_record_holds(unit):
    short, result = unit * 500, record_saying(unit * 200_000)
    cases = [
        case(f"case-{n}", Verdict.WRONG_ANSWER, f"group-{n % 40}", detail=short, output=short)
        for n in range(10_000)
    ]
    trace = Trace([TraceStep("return", 1, 9, unit * 20, {unit: unit * 20})] * 5000, True)
    result = replace(
        result,
        cases=cases,
        source=(unit * 100 + "\n") * 5000,
        counterexample=replace(result.counterexample, trace=trace),
    )
    assert len(submission_page(result).encode()) < LIMIT


def test_among_many_cases_the_failed_and_the_slowest_are_listed():
    cases = [case(f"case-{n}") for n in range(10_000)]
    cases[7000] = case("the-failure", Verdict.WRONG_ANSWER)
    cases[9000] = case("the-slowest", cpu_ms=200)
    page = submission_page(record(cases=cases))
    for text in ("the-failure", "the-slowest", "9,999 passed, 1 failed", "9,910 more cases"):
        assert text in page


def test_a_huge_source_keeps_its_marked_lines_with_their_numbers():
    result = record(
        source="".join(f"x = {n}\n" for n in range(1, 50_001)),
        hot_lines=[HotLine(40_000, 0.5, "")],
        findings=[
            Finding(id="a", message="", line=30_000),
            Finding(id="b", message="", line=10**9),
        ],
    )
    listing = list_source(result)
    lines = {line.number: line for line in listing.lines}
    assert (lines[40_000].share, lines[40_000].code.striptags()) == (0.5, "x = 40000")
    assert [finding.id for finding in lines[30_000].findings] == ["a"]
    assert len(lines) + sum(line.left_out for line in listing.lines) + listing.left_out == 50_000


PIECES = ['"""', "'", "/*", "*/", "#", "\n", "def ", "é", "class ", "<b>", "&lt;", "`", "\\", "\f"]


@pytest.mark.parametrize("language", [*NAMES, "unknown"])
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25))
def test_highlighting_keeps_every_character_on_its_line(language, pieces):
    source = f"\n{''.join(pieces)}x"
    lines = list_source(record(source=source, language=language)).lines
    shown = {n.number: html.unescape(re.sub("</?i( class=.)?>", "", n.code)) for n in lines}
    texts = printable(source).split("\n")  # of which a run of empty ones may be left out
    assert [shown.get(number, "") for number in range(1, len(texts) + 1)] == texts


def test_names_beyond_ascii_are_highlighted():
    [line] = list_source(record(source="def 长度(): pass")).lines
    assert "<i class=f>长度</i>" in line.code


def test_controls_are_spelt_out_everywhere():
    for _, page in pages(Results(submissions=[record_saying("a\x1b\0\u202eb")] * 2)):
        assert not UNSAFE.search(page)
        assert r"a\x1b\x00\u202eb" in page


def test_damaged_compiled_templates_are_made_again(tmp_path):
    (tmp_path / "saved.json").write_bytes(results_json(Results(submissions=[record_saying("a")])))
    own_cache = {"XDG_CACHE_HOME": str(tmp_path)}
    judge("report", "saved.json", "--out", "first", cwd=tmp_path, env=own_cache)
    compiled = list((tmp_path / cache.folder().name / "templates").iterdir())
    assert compiled
    for file in compiled:
        file.write_bytes(file.read_bytes()[:-20])
    judge("report", "saved.json", "--out", "again", cwd=tmp_path, env=own_cache)
    first, again = ((tmp_path / name / "index.html").read_text() for name in ("first", "again"))
    assert first == again
