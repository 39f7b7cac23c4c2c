"""The docs' `console` blocks run as shown, and their links lead somewhere."""

import re
import runpy
import shlex
import shutil

import pytest
from support import ROOT, judge, need

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def console_lines(page):
    blocks = re.findall(r"^```console\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)
    return [line for block in blocks for line in block.splitlines()]


def commands(page):
    return [line[2:] for line in console_lines(page) if line.startswith("$ ")]


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_commands_of_a_page_run_in_order(page, tmp_path):
    shutil.copytree(ROOT / "submissions", tmp_path / "submissions")
    printed = []
    for command in commands(page):
        if ".java" in command:
            need("javac")
        program, *args = shlex.split(command, comments=True)
        done = judge(*args, cwd=tmp_path)
        status = 1 if command.endswith("# exits 1") else 0
        assert (program, done.returncode) == ("judge", status), done.stdout + done.stderr
        printed += done.stdout.splitlines()
    if page.name == "README.md":
        shown = [line for line in console_lines(page) if not line.startswith("$ ")]
        assert shown and set(shown) <= set(printed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_list_of_problems_is_current():
    """To renew it: python docs/list_problems.py"""
    script = runpy.run_path(str(ROOT / "docs/list_problems.py"))
    assert script["PAGE"].read_text() == script["current_page"]()
