"""The staff page, in a browser."""

import pytest
from piles import EXAMPLES, grade, make_folder


@pytest.fixture
def page(browser, graded):
    with browser.new_page() as page:
        page.goto((graded[0] / "staff/index.html").as_uri())
        yield page


def column(page, number):
    cells = page.locator(f"#ranking tbody tr:visible td:nth-child({number})").all_text_contents()
    return [cell.split()[0] for cell in cells]


def test_the_ranking_sorts_both_ways(page):
    scores = list(map(float, column(page, 3)))
    assert scores == sorted(scores, reverse=True)
    page.get_by_role("button", name="Score").click()
    assert list(map(float, column(page, 3))) == sorted(scores)
    for _ in range(2):
        page.get_by_role("button", name="Name").click()
    assert column(page, 2)[:2] == ["candidateg", "candidatef"]


def test_the_ranking_filters_by_words_verdict_and_mistake(page):
    page.get_by_label("Filter").fill("LATE")
    assert column(page, 2) == ["candidateb"]
    page.get_by_label("Filter").fill("")
    page.get_by_label("Verdict").select_option("accepted")
    assert column(page, 2) == ["candidatea", "candidateb"]
    page.locator(".common button", has_text="letter").click()
    assert column(page, 2) == ["candidated"]


def test_the_page_says_how_the_pile_was_read(page):
    assert "Found 8 people in a Canvas download." in page.inner_text("header")


def test_the_distribution_counts_everyone(page):
    counts = [int(text or 0) for text in page.locator(".spread b").all_inner_texts()]
    assert (sum(counts), counts[6], counts[10]) == (8, 1, 2)


def test_a_name_stays_text_and_leads_to_the_full_report_and_back(page):
    assert page.locator("img").count() == 0
    page.locator("#ranking").get_by_role("link", name="=1+1<img src=x>").click()
    assert "ValueError" in page.inner_text("main")
    page.locator("a.back").click()
    assert page.locator("#ranking").is_visible()


def test_late_means_the_mark_and_accents_do_not_matter(browser, tmp_path):
    names = ["slater_1_91", "jose\u0301_2_92", "s\u00f8ren_LATE_3_93"]
    make_folder(tmp_path / "pile", {f"{name}_a.pdf": "" for name in names} | {"b_4_94_a.py": "+"})
    grade(tmp_path, "pile", *EXAMPLES, "--layout=canvas")
    page = browser.new_page()
    page.goto((tmp_path / "reports/grades/pile/staff/index.html").as_uri())
    for typed, id in (
        ("late", "3"),
        ("slate", "1"),
        ("Jose", "2"),
        ("jos\u00e9", "2"),
        ("soren", "3"),
    ):
        page.get_by_label("Filter").fill(typed)
        assert page.locator("#ranking tr:visible td:nth-child(2) .muted").all_inner_texts() == [id]


def test_back_from_a_report_finds_the_filter_and_the_order(page):
    page.get_by_label("Verdict").select_option("accepted")
    for _ in range(2):
        page.get_by_role("button", name="Name").click()
    page.locator("#ranking").get_by_role("link", name="candidatea").click()
    page.go_back()
    assert column(page, 2) == ["candidateb", "candidatea"]
    assert page.get_by_label("Verdict").input_value() == "accepted"
    page.emulate_media(media="print")
    assert "Showing 2 of 8: accepted." in page.inner_text("main")


def test_on_a_phone_each_name_and_score_is_in_view(page):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for cell in page.locator("#ranking td:is(:nth-child(2), :nth-child(3))").all():
        box = cell.bounding_box()
        assert box["width"] > 40 and box["x"] + box["width"] <= 360


def test_a_staff_report_is_private_on_screen_in_print_and_by_name(page):
    page.locator("#ranking").get_by_role("link", name="candidated").click()
    assert page.url.endswith("/candidated-14.private.html") and page.title().startswith("Private")
    page.locator("#run").scroll_into_view_if_needed()
    assert page.locator("#private").bounding_box()["y"] == 0
    page.emulate_media(media="print")
    mark = "getComputedStyle(document.getElementById('private'), '::after')"
    assert page.evaluate(f"[{mark}.content, {mark}.position]") == ['"PRIVATE"', "fixed"]
    page.emulate_media(media="screen")
    page.get_by_role("link", name="Their feedback page").click()
    assert "Private" not in page.title() + page.inner_text("body")


@pytest.mark.parametrize(
    "path", ["staff/reports/candidated-14.private.html", "candidates/candidated-14.html"]
)
def test_the_points_on_a_page_add_up_to_its_score(browser, graded, path):
    page = browser.new_page()
    page.goto((graded[0] / path).as_uri())
    cells = page.locator(".working tbody td:nth-child(2)").all_inner_texts()
    total = round(sum(float(cell.replace("\u2212", "-")) for cell in cells), 2)
    assert (
        total
        == float(page.inner_text(".working tfoot td"))
        == graded[1]["rows"]["candidated"]["score"]
    )
    assert "Cap of" in page.inner_text(".working")
