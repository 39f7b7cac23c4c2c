"""Colour, live progress and `--watch`, on a pseudo-terminal."""

import json
import os
import select
import signal
import subprocess
import sys

import pytest
from records import COUNTS_STEPS, NO_LADDER_VALUE, SOUND
from support import save

PATIENCE_SECONDS = 120
WAITING = "Waiting for a save"
SLEEPY = "import time\n" + SOUND.replace("        while", "        time.sleep(0.7)\n        while")


class Terminal:
    def __init__(self, folder, arguments, environment):
        self._screen, side = os.openpty()
        self._unread = b""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "judge", "run", *arguments],
            cwd=folder,
            env=os.environ | {"TERM": "xterm", "JUDGE_EDIT_SECONDS": "0"} | environment,
            stdin=subprocess.DEVNULL,
            stdout=side,
            stderr=side,
        )
        os.close(side)

    def until(self, text):
        """What is shown next, up to `text`."""
        while text.encode() not in self._unread:
            assert select.select([self._screen], [], [], PATIENCE_SECONDS)[0], self._unread
            shown = os.read(self._screen, 65536)
            assert shown, self._unread
            self._unread += shown
        before, _, self._unread = self._unread.partition(text.encode())
        return before.decode()

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._screen)


@pytest.fixture
def run(tmp_path, request):
    def run(*arguments, **environment):
        terminal = Terminal(tmp_path, arguments, environment)
        request.addfinalizer(terminal.close)
        return terminal

    return run


def verdicts(folder):
    saved = json.loads((folder / "reports/results.json").read_text())
    return {result["path"]: result["verdict"] for result in saved["submissions"]}


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_told_otherwise(tmp_path, run, no_color, coloured):
    save(tmp_path, SOUND)
    shown = run("solution.py", "--case", "classic", NO_COLOR=no_color).until("Report:")
    assert ("\x1b[0m" in shown) == coloured


def test_progress_names_the_case_and_is_wiped_before_the_verdict(tmp_path, run):
    save(tmp_path, SLEEPY)
    shown = run("solution.py", "--group", "examples", NO_COLOR="1").until("✓ Accepted")
    assert "1/2  solution  examples/end-not-listed" in shown
    assert shown.endswith("\r\x1b[K")


def test_watching_tries_the_last_failure_first_and_survives_bad_saves(tmp_path, run):
    solution = save(tmp_path, NO_LADDER_VALUE)
    terminal = run("solution.py", "--watch", "--group", "examples", "--group", "edge")
    assert "Case end-not-listed" in terminal.until(WAITING)

    solution.unlink()
    assert "judge: solution.py" in terminal.until(WAITING)
    save(tmp_path, "def ladderLength(")
    assert "Compile error" in terminal.until(WAITING)

    # This fails the first case too. It is saved by renaming, as many editors do.
    save(tmp_path, COUNTS_STEPS.replace("return 0", "return -1"), "draft").replace(solution)
    shown = terminal.until(WAITING)
    assert "Case end-not-listed" in shown
    assert "Only the case that failed last time was tried." in shown
    assert shown.count("✗ Wrong answer") == 1

    save(tmp_path, SOUND)
    assert "failed last time" not in terminal.until(WAITING)
    assert verdicts(tmp_path) == {"solution.py": "accepted"}
    terminal.process.send_signal(signal.SIGINT)
    assert terminal.process.wait(PATIENCE_SECONDS) == 0


def test_watching_a_folder_passes_over_a_dialect_that_is_not_run(tmp_path, run):
    save(tmp_path, "def ladderLength(begin, end, words):\n    return len(xrange(5))", "old.py")
    save(tmp_path, SOUND)
    shown = run(".", "--watch", "--case", "classic").until(WAITING)
    assert "the judge does not run Python 2" in shown
    assert "error" not in shown
    assert verdicts(tmp_path) == {"solution.py": "accepted"}


def test_a_newer_save_drops_the_run_under_way(tmp_path, run):
    save(tmp_path, SLEEPY)
    terminal = run("solution.py", "--watch", "--group", "edge")
    terminal.until("edge/")
    save(tmp_path, COUNTS_STEPS)
    shown = terminal.until(WAITING)
    assert "starting over" in shown
    assert "Accepted" not in shown
    assert verdicts(tmp_path) == {"solution.py": "wrong_answer"}


def test_in_a_folder_only_what_changed_is_judged_again(tmp_path, run):
    save(tmp_path, SOUND, "one.py")
    save(tmp_path, SOUND, "two.py")
    terminal = run(".", "--watch", "--case", "classic")
    terminal.until(WAITING)
    save(tmp_path, COUNTS_STEPS, "three.py")
    shown = terminal.until(WAITING)
    assert ("three.py" in shown, "one.py" in shown) == (True, False)
    assert verdicts(tmp_path) == {
        "one.py": "accepted",
        "two.py": "accepted",
        "three.py": "wrong_answer",
    }


def test_a_module_is_watched_from_the_save_that_first_imports_it(tmp_path, run):
    save(tmp_path, SOUND)
    terminal = run("solution.py", "--watch", "--case", "classic")
    terminal.until(WAITING)
    save(tmp_path, "ANSWER = 4", "helper.py")
    save(tmp_path, "import helper\ndef ladderLength(a, b, c): return helper.ANSWER")
    assert "Wrong answer" in terminal.until(WAITING)
    save(tmp_path, "ANSWER = 5", "helper.py")
    assert "Accepted" in terminal.until(WAITING)


def test_a_changed_spec_is_judged_against_but_changed_problem_code_ends_the_watch(tmp_path, run):
    spec = """
        extends: word-ladder
        name: mine
        references: [{name: Mine, file: reference.py}]
        cases: [{name: own, begin: a, end: b, words: [WORD]}]
    """
    save(tmp_path, SOUND, "reference.py")
    save(tmp_path, NO_LADDER_VALUE)
    save(tmp_path, spec.replace("WORD", "b"), "spec.yaml")
    terminal = run("solution.py", "--watch", "--problem", "spec.yaml", "--case", "own")
    assert "Accepted" in terminal.until(WAITING)
    save(tmp_path, spec.replace("WORD", "c"), "spec.yaml")
    assert "Wrong answer" in terminal.until(WAITING)
    save(tmp_path, COUNTS_STEPS, "reference.py")
    assert "reference.py" in terminal.until("the problem's own code has changed")
    assert terminal.process.wait(PATIENCE_SECONDS) == 2


def test_the_report_is_opened_once_while_watching(tmp_path, run):
    browser = save(tmp_path, '#!/bin/sh\necho "opened $1"\n', "browser")
    browser.chmod(0o755)
    save(tmp_path, SOUND)
    terminal = run("solution.py", "--watch", "--open", "--case", "classic", BROWSER=str(browser))
    assert f"opened {(tmp_path / 'reports/index.html').as_uri()}" in terminal.until(WAITING)
    save(tmp_path, COUNTS_STEPS)
    assert "opened" not in terminal.until(WAITING)
    page = tmp_path / "reports/index.html"
    assert "<script>" in page.read_text()
    terminal.process.send_signal(signal.SIGINT)
    assert terminal.process.wait(PATIENCE_SECONDS) == 1
    assert "<script>" not in page.read_text()
    assert "Wrong answer" in page.read_text()


def test_watching_shows_the_line_of_a_slip_and_a_save_calls_the_search_off(tmp_path, run):
    hopeless = "def climbStairs(n):\n" + "    time.sleep(n * 0 + 0.01)\n" * 20 + "    return -n"
    save(tmp_path, hopeless)
    options = ["--watch", "--group", "examples", "--show-edit", "--edit-seconds", "3600"]
    terminal = run("solution.py", *options)
    assert "Wrong answer" in terminal.until("Trying small edits")
    assert verdicts(tmp_path) == {"solution.py": "wrong_answer"}
    save(
        tmp_path, "def climbStairs(n):\n a = b = 1\n for _ in range(n): a, b = b, a + b\n return b"
    )
    shown = terminal.until(WAITING)
    assert "starting over" in shown
    assert shown.count("[one-edit]") == 1
    assert 'class="edit"' in (tmp_path / "reports/index.html").read_text()
