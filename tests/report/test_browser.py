"""The pages in Chromium."""

import pytest
from records import COUNTS_STEPS, drawn_record_saying, record_saying
from support import judge, save

from judge.model import Results
from judge.report.html import pages, submission_page

PHONE = {"width": 360, "height": 640}
MARKUP = "</pre></title></svg>\"'><img src=x onerror=alert(1)><script>alert(1)</script>{{7*7}}"
LEAST_CONTRAST = """() => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
  const luminance = colour => {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(value => value / 255)
      .map(value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ground = element => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? ground(element.parentElement) : colour;
  };
  return Math.min(...[...document.querySelectorAll("body *:not(svg, svg *)")]
    .filter(element => [...element.childNodes].some(node => node.data?.trim()))
    .map(element => luminance(getComputedStyle(element).color) / luminance(ground(element)))
    .map(ratio => Math.max(ratio, 1 / ratio)));
}"""


@pytest.fixture
def visit(browser):
    def visit(path, **options):
        page = browser.new_page(**options)
        page.goto(path.as_uri())
        return page

    yield visit
    for context in browser.contexts:
        context.close()


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    environment = {"XDG_DATA_HOME": str(folder)}
    judge("run", save(folder, COUNTS_STEPS), "--quick", cwd=folder, env=environment)
    return folder / "reports/index.html"


def page_saying(folder, text, saying=drawn_record_saying):
    return save(folder, submission_page(saying(text)), "page.html")


def test_without_scripts_a_phones_first_screen_has_the_verdict_and_the_next_step(visit, report):
    page = visit(report, viewport=PHONE, java_script_enabled=False)
    assert page.locator("h1").inner_text() == "Wrong answer"
    assert "Fix this mistake" in page.locator(".next").inner_text()
    box = page.locator(".next").bounding_box()
    assert box["y"] + box["height"] < PHONE["height"]


def test_the_counterexample_is_drawn_and_the_run_is_described(visit, report):
    page = visit(report)
    assert page.locator(".answers dd").all_inner_texts() == ["2", "1"]
    assert page.locator(".node.route").count() == 2
    assert page.locator(".line pre").all_text_contents() == COUNTS_STEPS.splitlines()
    assert {"Seed", "Suite hash", "Protections"} <= set(page.locator("#run dt").all_inner_texts())


def test_the_page_asks_for_nothing_else(visit, report):
    page, asked, complaints = visit(report), [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.reload()
    assert (asked, complaints) == ([report.as_uri()], [])


def test_the_keyboard_follows_the_next_step_and_opens_a_group(visit, report):
    page = visit(report)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_url("**#input")
    closed = page.get_by_text("uneven-meeting")
    assert not closed.is_visible()
    page.locator("summary").first.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert closed.is_visible()


def test_print_is_dark_on_white_with_every_group_open(visit, report):
    page = visit(report, color_scheme="dark")
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
    assert page.evaluate("[...document.querySelectorAll('tr')].every(row => row.checkVisibility())")


def test_both_themes_are_legible(visit, tmp_path):
    grounds = set()
    for scheme in ("light", "dark"):
        page = visit(page_saying(tmp_path, "def f(): return len('a') + 1 # b"), color_scheme=scheme)
        assert page.evaluate(LEAST_CONTRAST) >= 4.5
        grounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(grounds) == 2


@pytest.mark.parametrize("width", [320, 760, 1280])
@pytest.mark.parametrize("saying", [record_saying, drawn_record_saying])
def test_long_texts_never_make_the_page_scroll_sideways(visit, tmp_path, width, saying):
    page = visit(page_saying(tmp_path, "w" * 500, saying), viewport={"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_every_link_within_a_page_leads_somewhere(visit, tmp_path):
    page = visit(page_saying(tmp_path, "a"))
    targets = page.eval_on_selector_all("a", "links => links.map(link => link.hash)")
    assert "#line-1" in targets
    assert all(page.locator(target).count() == 1 for target in targets)


def test_markup_in_any_field_adds_no_element(visit, tmp_path):
    page = visit(page_saying(tmp_path, "a"))

    def elements(text):
        tags = []
        results = Results(submissions=[record_saying(text), drawn_record_saying(text)])
        for name, content in pages(results):
            page.goto(save(tmp_path, content, name).as_uri())
            assert text in page.locator("body").inner_text()
            tags += page.eval_on_selector_all("*:not(i)", "all => all.map(one => one.tagName)")
        return tags

    assert elements(MARKUP) == elements("plain/text")


def test_markup_from_a_real_solution_stays_text(visit, tmp_path):
    code = f"def ladderLength(a, b, c):\n    print({MARKUP!r})\n    raise ValueError({MARKUP!r})\n"
    names = ["<img src=x onerror=alert(1)>.py", "other.py"]
    judge("run", *(save(tmp_path, code, name).name for name in names), "--quick", cwd=tmp_path)
    page = visit(tmp_path / "reports/index.html")
    page.get_by_role("link", name=names[0]).click()
    page.wait_for_url("**/solutions/*")
    assert page.locator("img, script").count() == 0
    assert names[0] in page.locator(".eyebrow").inner_text()
    assert MARKUP in page.locator(".cause").inner_text()
    assert page.locator(".printed").first.inner_text().strip() == MARKUP
    page.get_by_role("link", name="All results").click()
    page.wait_for_url("**/reports/index.html")
