import importlib.util
import subprocess
import sys

from support import job_for, judged, need, save

from judge.runner.submission import prepare_confined

FIRST_CHILDREN = """
import sys
from concurrent.futures import ThreadPoolExecutor
from judge.sandbox import child, facts, launch

def status(_):
    with child.Child(facts.Command(argv=sys.argv[1:], readable=sys.argv[1:])) as started:
        budget = facts.Budget(cpu_ms=5000, idle_ms=5000, memory_mb=100)
        return started.exchange(b"", 1, budget).status

launch.abilities()
sys.setswitchinterval(1e-6)
print(*ThreadPoolExecutor(6).map(status, range(6)))
"""


STOPPED_FORK_SERVER = """
import os, signal, threading
from judge.sandbox import launch

launch.abilities()
pid = launch.fork_server()._process.pid
os.kill(pid, signal.SIGSTOP)
os.waitpid(pid, os.WUNTRACED)
descriptors = [os.open(os.devnull, os.O_RDWR) for _ in range(4)]
(sending := threading.Thread(target=launch.fork_server().fork, args=[descriptors])).start()
sending.join(0.1)
print(sending.is_alive())
os.kill(pid, signal.SIGKILL)
sending.join()
"""


def test_descriptors_are_held_until_the_fork_server_has_them_or_is_dead():
    command = [sys.executable, "-c", STOPPED_FORK_SERVER]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_the_first_children_may_start_at_the_same_moment():
    command = [sys.executable, "-c", FIRST_CHILDREN, need("true")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout.split() == ["0"] * 6, done.stderr


def test_a_child_inherits_no_descriptor_of_another(tmp_path):
    listing = """
        import os
        for descriptor in range(200):
            try: os.fstat(descriptor); print(descriptor)
            except OSError: pass
        def ladderLength(a, b, c): return 5
    """
    built = prepare_confined(job_for(save(tmp_path, listing), "word-ladder"))
    with built.session() as first, built.session() as second, built.session() as third:
        first.load()
        second.load()
        first.close()  # leaves a gap below the descriptor that the fork server holds for `second`
        assert third.load().facts.output.split() == ["0", "1", "2", "3", "4"]


def test_the_modules_that_need_shared_libraries_can_be_imported(tmp_path):
    wanted = ["_bz2", "_ctypes", "_decimal", "_hashlib", "_lzma", "_sqlite3", "_ssl", "zlib"]
    names = ", ".join(filter(importlib.util.find_spec, wanted))
    path = save(tmp_path, f"def ladderLength(a, b, c):\n    import {names}\n    return 5")
    result = judged(path, "word-ladder", cases=("classic",))
    assert result.verdict == "accepted", result.summary
