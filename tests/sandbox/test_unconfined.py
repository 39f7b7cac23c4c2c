"""Machines without Landlock or /proc, and Windows."""

import subprocess
import sys

import pytest
from solutions import PROGRAMS
from support import need, save

RIGHT = "def ladderLength(a, b, c): return 5"


def test_the_judge_refuses_and_says_how_to_go_on(old_machine):
    marker = old_machine.work / "ran"
    path = save(old_machine.work, f"open({str(marker)!r}, 'w')\n{RIGHT}")
    done = old_machine.call("run", path, confined=False)
    assert done.returncode == 2
    assert "no Landlock" in done.stderr
    assert "--trust" in done.stderr
    assert not marker.exists()


def test_the_variable_is_enough_for_run_but_not_for_grade(old_machine):
    options = {"confined": False, "env": {"JUDGE_TRUST": "1"}}
    result = old_machine.judge(RIGHT, **options)
    assert (result["verdict"], result["protections"]) == ("accepted", [])
    pile = save(old_machine.work, RIGHT, "pile/one.py").parent
    done = old_machine.call("grade", pile, **options)
    assert done.returncode == 2
    assert "--trust" in done.stderr


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("while True: pass", "time_limit_exceeded"),
        ("import time; time.sleep(600)", "time_limit_exceeded"),
        ("return [b'x' * 2**22 for _ in range(400)]", "memory_limit_exceeded"),
        ("import os; os._exit(0)", "run_time_error"),
    ],
)
def test_the_limits_still_hold(old_machine, body, verdict):
    text = f"def ladderLength(a, b, c):\n {body}"
    result = old_machine.judge(text, "py", "--trust", spec="brisk.yaml", confined=False)
    assert result["verdict"] == verdict


# As macOS does for Python and its forks, but not for the programs that they start.
STACK_REFUSED = """
import resource
def refuse(kind, limits, usual=resource.setrlimit):
    if kind == resource.RLIMIT_STACK:
        raise ValueError("current limit exceeds maximum limit")
    usual(kind, limits)
resource.setrlimit = refuse
"""
DEEP = {
    "py": """
        def ladderLength(a, b, c):
            down = lambda n: n and min(map(down, [n - 1]))
            return down(40_000) + 5
    """,
    "js": """
        const down = (n) => (n ? down(n - 1) + 0 : 5);
        function ladderLength(a, b, c) { return down(150000); }
    """,
}


@pytest.mark.parametrize("suffix", DEEP)
def test_recursion_goes_as_deep_where_the_stacks_limit_cannot_be_set(old_machine, suffix):
    need(PROGRAMS.get(suffix, "sh"))
    in_fork_server = (
        f"from judge.sandbox import launch as it; it.BOOT = {STACK_REFUSED!r} + it.BOOT"
    )
    first = STACK_REFUSED + in_fork_server
    result = old_machine.judge(DEEP[suffix], suffix, "--trust", confined=False, first=first)
    assert result["verdict"] == "accepted", result["summary"]


def test_doctor_says_that_nothing_is_in_force(old_machine):
    done = old_machine.call("doctor", confined=False, env={"PATH": ""})
    assert done.returncode == 0
    assert "the sandbox is not available: this kernel has no Landlock" in done.stdout


def test_native_windows_is_pointed_to_wsl():
    code = "import sys, judge.__main__ as entry; sys.platform = 'win32'; entry.main()"
    done = subprocess.run([sys.executable, "-c", code, "run"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "wsl --install" in done.stderr


def test_a_file_in_a_closed_folder_is_not_called_missing(old_machine):
    path = save(old_machine.work, "", "closed/solution.py")
    path.parent.chmod(0)
    done = old_machine.call("run", path)
    path.parent.chmod(0o700)
    assert done.returncode == 2
    assert "no permission to open a folder that holds it" in done.stderr
