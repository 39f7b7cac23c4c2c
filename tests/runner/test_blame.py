"""An error is blamed on the line that caused it, or on none."""

import pytest
from solutions import Solution, signature, source_of, words_for
from support import judged, save

from judge.model import Results
from judge.report import github
from judge.report.html import submission_page
from judge.report.terminal import describe

WALK = signature("int", "string")
# The stack runs out in `busy`, which recurses too but always ends. Lines 3 and 4 never do.
ENDLESS = {
    "py": """
        def busy(n): return n and 1 + busy(n - 1)
        def solve(how): return ping(how) if how == "mutual" else alone(how)
        def alone(how): return busy(20) + alone(how)
        def ping(how): return busy(20) + pong(how)
        def pong(how): return ping(how) + 1
    """,
    "js": """
        const busy = (n) => n && 1 + busy(n - 1);
        const solve = (how) => (how === "mutual" ? ping(how) : alone(how));
        const alone = (how) => busy(20) + alone(how);
        const ping = (how) => busy(20) + pong(how);
        const pong = (how) => ping(how) + 1;
    """,
    "java": """
        class Solution { int busy(int n) { return n == 0 ? 0 : 1 + busy(n - 1); }
        int solve(String how) { return how.equals("mutual") ? ping(how) : alone(how); }
        int alone(String how) { return busy(20) + alone(how); }
        int ping(String how) { return busy(20) + pong(how); }
        int pong(String how) { return ping(how) + 1; } }
    """,
    "cpp": """
        struct S { volatile int v; int busy(int n) { if (n) v = busy(n - 1); return v; }
        int solve(string how) { return how == "big" ? big() : how[0] == 'm' ? ping(how) : alone(how); }
        int alone(string how) { busy(20); return v = alone(how); }
        int ping(string how) { busy(20); return v = pong(how); }
        int pong(string how) { return v = ping(how); }
        [[gnu::noinline]] int big() { volatile char c[90 << 20]; c[v] = 1; return c[v]; } };
    """,  # noqa: E501
}


def lines_of(ruling):
    return [line for _, line, _ in ruling.raised.frames]


@pytest.mark.parametrize("suffix", ENDLESS)
def test_a_stack_overflow_is_blamed_on_the_recursive_call(suffix):
    with Solution(source_of(suffix, ENDLESS[suffix]), WALK) as solution:
        alone, mutual = (solution.call(how).ruling for how in ("alone", "mutual"))
    assert (alone.verdict, lines_of(alone)[-1:]) == ("run_time_error", [3])
    assert lines_of(mutual)[-2:] == [4, 5]
    assert 1 not in lines_of(alone) + lines_of(mutual)
    assert " on line 3: " in words_for(alone)


def test_a_local_array_that_overflows_the_stack_is_not_called_a_recursion():
    with Solution(source_of("cpp", ENDLESS["cpp"]), WALK) as solution:
        assert "line 6: the stack overflowed: the local var" in words_for(
            solution.call("big").ruling
        )


def test_every_output_blames_the_recursive_call_and_not_the_wrapper_around_it(tmp_path):
    text = """
        def logged(function):
            return lambda *args: function(*args)
        @logged
        def depth(word):
            longer = word.upper()
            return 1 + depth(word)
        def ladderLength(begin, end, words):
            return depth(begin)
    """
    result = judged(save(tmp_path, text), cases=("classic",))
    assert result.summary.startswith("Case classic: RecursionError on line 6:")
    assert [frame.line for frame in result.traceback] == [8, 2, 6]
    assert "Next: Fix the error on line 6" in describe(result)
    assert 'id="line-6" class="line marked"' in submission_page(result)
    assert ",line=6," in github.annotations(Results(submissions=[result]), str)[0]


@pytest.mark.parametrize(
    "stop",
    [
        "breakpoint()",
        "import pdb; pdb.set_trace()",
        "from pdb import set_trace as pause; pause()",
        "import doctest, pdb; pdb.Pdb; pdb.set_trace(header='here')",
    ],
)
def test_a_breakpoint_is_blamed_on_its_own_line(stop):
    text = f"def solve(how):\n try:\n  {stop}\n  return 1\n except Exception:\n  return 2"
    with Solution(source_of("py", text), WALK) as solution:
        ruling = solution.call("").ruling
    assert words_for(ruling).startswith("Breakpoint on line 3: only `judge debug` can stop here")


def test_a_line_of_another_file_is_not_given_as_the_solutions_own():
    beside = {"tools.py": "def first(text):\n    return text[0]"}
    source = source_of("py", "import tools\nsolve = lambda how: tools.first(how)", **beside)
    with Solution(source, WALK) as solution:
        assert words_for(solution.call("").ruling).startswith("IndexError in tools.py, line 2: ")


def test_running_out_of_memory_is_blamed_only_on_a_line_that_asks_for_too_much_at_once():
    text = """
        class Solution { int solve(String how) {
            if (how.equals("at once")) return new long[1 << 28].length;
            for (var kept = new LinkedList<long[]>(); ; ) {
                kept.add(new long[1000]);
            }
        } }
    """
    with Solution(source_of("java", text), WALK, memory_mb=256) as solution:
        sudden, gradual = (solution.call(how).ruling for how in ("at once", "bit by bit"))
    assert sudden.verdict == gradual.verdict == "memory_limit_exceeded"
    assert lines_of(sudden) == [2]
    assert (gradual.raised, words_for(gradual)) == (None, "It needed more than 256 MB of memory.")


def test_a_loop_that_fills_memory_is_too_slow_though_a_recursion_would_follow(tmp_path):
    text = """
        def ladderLength(begin, end, words):
            hoard = b"x" * 30_000_000
            while time.process_time() < 1:
                pass
            return endless()
        def endless():
            return endless()
    """
    assert judged(save(tmp_path, text), cases=("classic",)).verdict == "time_limit_exceeded"


def test_an_endless_recursion_is_an_error_though_time_runs_out_before_the_stack(tmp_path):
    text = """
        def ladderLength(begin, end, words, depth=0):
            while depth == 50_000 and time.process_time() < 0.6:
                pass
            return ladderLength(begin, end, words, depth + 1)
    """
    result = judged(save(tmp_path, text), cases=("classic",))
    assert result.verdict == "run_time_error"
    assert result.summary.startswith("Case classic: RecursionError on line 4")
