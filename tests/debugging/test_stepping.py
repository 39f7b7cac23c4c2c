"""`judge debug` on Python, with pdb's commands on standard input."""

import signal
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from support import save
from typed_problems import PROBLEMS, save_problem

from judge.cli import cli
from judge.debugging import stepping

TOTAL = """
    class Solution:
        def __init__(self):
            self.sum = 0

        def total(self, nums):
            for n in nums:
                self.sum += n
            return self.sum
"""
HANGS = "def total(nums):\n    n = 0\n    while True:\n        n += 1\n"


@pytest.fixture
def debug(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def debug(problem, code, typed, *options, name="mine.py", status=0):
        save(tmp_path, code, name)
        spec = str(save_problem(tmp_path / "problem", problem))
        arguments = ["debug", name, "--problem", spec, *options]
        done = CliRunner().invoke(cli, arguments, input=typed.replace("; ", "\n"))
        assert done.exit_code == status, done.output
        return done.output

    return debug


def assert_in_order(output, *parts):
    for part in parts:
        assert part in output
        output = output.partition(part)[2]


def test_it_stops_in_the_function_on_the_smallest_failing_input_despite_a_breakpoint(debug):
    code = TOTAL.replace("self.sum += n", "breakpoint()\n                self.sum += abs(n)")
    assert_in_order(
        debug("long", code, "list; where; break 9; continue; continue; p self.sum; continue"),
        *("Wrong answer", "Smallest failing input", "nums = [-1]", "Expected  -1"),
        "> mine.py(6)total()\n-> for n in nums:",
        "  7  \t            breakpoint()",
        "(Pdb) where\n> mine.py(6)total()",
        *("continue\n> mine.py(", "continue\n> mine.py(9)total()", "(Pdb) p self.sum\n1\n"),
        "Wrong answer\n    Expected  -1\n    Got       1",
    )


def test_a_file_whose_only_fault_is_a_breakpoint_is_not_said_to_fail_and_quitting_is_quiet(debug):
    code = TOTAL.replace("return", "import pdb; pdb.set_trace()\n            return")
    output = debug("long", code, "continue; quit")
    assert_in_order(output, "Accepted", "breakpoints ignored", "Nothing fails", "continue\n> mine")
    assert output.endswith("(Pdb) quit\n")


def test_a_crash_in_a_helper_is_looked_at_afterwards(debug, tmp_path):
    save(tmp_path, "def first(items):\n    return items[0]\n", "sub/tools.py")
    code = "from tools import first\ndef total(nums):\n    return first(nums)\n"
    output = debug("long", code, "continue; where; p items; continue", name="sub/mine.py")
    stack = "(Pdb) where\n  sub/mine.py(3)total()\n-> return first(nums)\n> sub/tools.py(2)first()"
    assert_in_order(output, "(Pdb) continue\nIndexError", stack, "[]\n", "Run-time error")


def test_a_stop_shows_its_own_frame_and_where_takes_a_count(debug):
    code = "def first(items):\n    return 0\ndef total(nums):\n    return first(nums)\n"
    output = debug("long", code, "break 2; continue; where 1; quit")
    stop = "> mine.py(2)first()\n-> return 0\n"
    assert f"(Pdb) continue\n{stop}(Pdb) where 1\n{stop}(Pdb)" in output


def test_the_solution_is_confined_and_reaches_the_terminal_only_as_text(debug, tmp_path):
    secret = save(tmp_path, "secret", "secret.txt")
    typed = f"p open({str(secret)!r}); print(chr(27) + '[2J'); continue"
    output = debug("long", TOTAL, typed, "--input", "[2, 3]")
    assert_in_order(output, "Your case", "PermissionError", "\\x1b[2J", "Right answer", "5")


def test_the_calls_that_left_state_behind_are_made_first(debug):
    code = "seen = []\ndef total(nums):\n    seen.extend(nums)\n    return sum(seen)\n"
    output = debug("long", code, "p len(seen); continue")
    assert_in_order(output, "which is run first", "(Pdb) p len(seen)\n1\n", "Wrong answer")


def test_a_round_trip_goes_on_in_its_second_half_and_a_class_in_its_methods(debug):
    output = debug("round-trip", PROBLEMS["round-trip"][1], "continue; continue")
    assert_in_order(output, ")serialize()", "gets only that", ")deserialize()", "Right answer")
    output = debug("class", PROBLEMS["class"][1], "return; next; continue")
    assert_in_order(output, ")__init__()", "--Call--", "Right answer")


def test_a_node_is_printed_by_its_values_and_the_solution_sees_no_change(debug):
    code = "def reverseList(head):\n    print(head)\n    head.next.next = head\n    return None\n"
    output = debug("list", code, "p head; next; next; p head.next", "--input", "[1, 2]")
    assert_in_order(output, "ListNode([1, 2])", "ListNode object at", "ListNode(2, ... cycle)")


def test_notes_and_notebooks_keep_their_lines(debug):
    note = "# Sum\n\n```python\ndef total(nums):\n    return 0\n```\n"
    assert "> note.md(5)total()" in debug("long", note, "", name="note.md")
    cells = ["def zero():\n    return 0", "def total(nums):\n    return zero()"]
    book = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    output = debug("long", nbformat.writes(book), "step; step", name="a.ipynb")
    assert_in_order(output, "a.ipynb cell 2(2)total()", "a.ipynb cell 1(2)zero()\n-> return 0")


def test_a_file_that_does_not_build_gets_its_error(debug):
    output = debug("long", "def total(nums)\n", "", status=1)
    assert_in_order(output, "SyntaxError on line 1", "There is no call to debug.")


def test_a_hang_is_paused_where_nobody_can_press_ctrl_c(debug, monkeypatch):
    monkeypatch.setattr(stepping, "PAUSE_MS", 600)  # the debugger must start within this
    output = debug("long", HANGS, "continue; p n > 0", "--input", "[]")
    assert_in_order(output, "Paused after", "total()", "True")


def test_ctrl_c_stops_in_the_loop(tmp_path):
    path = save(tmp_path, HANGS.replace("n = 0", "n = 0; print('in' + 'side')"))
    spec = save_problem(tmp_path, "long")
    arguments = [sys.executable, "-m", "judge", "debug", path, "--problem", spec, "--input", "[]"]
    with subprocess.Popen(
        arguments,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write("continue\nwhere\nquit\n")
        process.stdin.close()
        assert "inside\n" in process.stdout
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
    assert process.returncode == 0
    assert "(Pdb) where\n>" in output
    assert "Paused" not in output


def test_a_standalone_file_replaces_only_itself_and_is_no_solution(debug):
    def write(*options, status=0):
        return debug("long", TOTAL, "", "--input", "[4]", *options, status=status)

    assert "judge-debug/" in write("--write") and "-2/" not in write("--write")
    [file] = Path("judge-debug").glob("*/standalone.py")
    file.write_text(edited := f"{file.read_text()}# mine\n")
    assert "-2/standalone.py" in write("--write")
    assert "would be lost" in write("--out", str(file.parent), status=2)
    assert "holds other files" in write("--out", "problem", status=2)
    assert file.read_text() == edited
    found = CliRunner().invoke(cli, ["run", ".", "--problem", "problem/spec.yaml"]).output
    assert "mine.py" in found and "standalone" not in found
