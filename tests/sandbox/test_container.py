"""`judge grade --gradescope` as root, without Landlock, and with little memory."""

import contextlib
import json
import os
import tempfile
import time
from pathlib import Path

import pytest
from support import save

from judge.sandbox import jail, memory

CURIOUS = """
    import glob, os
    def ladderLength(a, b, c):
        found = glob.glob("{out}/grades/*/staff/*") + glob.glob("/proc/*/cmdline")
        for folder in ("/", "/tmp", "..", os.path.dirname(os.path.dirname(__file__))):
            found += glob.glob(folder + "/*") + [folder] * os.access(folder, os.W_OK)
        print(os.getuid(), os.getgid(), os.getgroups(), found)
        return 5
"""
GREEDY = "def ladderLength(a, b, c): return len([b'x' * 2**22 for _ in range(220)])"
ROOMY = "{extends: word-ladder, name: roomy, limits: {floor_ms: 60000, memory_mb: 1024}}"


def autograde(machine, text, **options):
    """The finished command, and the folder with its `out` and `results`."""
    folder = Path(tempfile.mkdtemp(dir=machine.work))
    save(folder, text.replace("{out}", f"{folder}/out"), "submission/solution.py")
    args = ["--problem", save(folder, ROOMY, "source/roomy.yaml"), "--case=classic", "--seed=4711"]
    args += ["--out", folder / "out", "--gradescope", folder / "results/results.json"]
    return machine.in_container("grade", folder / "submission", *args, **options), folder


def results_in(folder):
    return json.loads((folder / "results/results.json").read_text())


def test_a_solution_is_graded_as_another_user_who_finds_nothing(container):
    done, folder = autograde(container, CURIOUS)
    assert done.returncode == 0, done.stderr
    assert results_in(folder)["score"] == 100
    staff = json.loads((folder / "out/grades/submission/staff/results.json").read_text())
    assert staff["submissions"][0]["cases"][0]["output"] == f"{jail.USER} {jail.USER} [] []\n"
    assert list(container.temporary.iterdir()) == []


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        (
            "rules.errno('chroot', 0); rules.errno('setresuid', 0)",  # both now do nothing
            "a probe in a solution's place could run as root, read {folder}/submission, read ",
        ),
        ("ctypes.CDLL(None).prctl(24, 7, 0, 0, 0)", "root lacks CAP_SETUID here"),
    ],
)
def test_the_judge_refuses_where_the_jail_does_not_hold(container, first, cause):
    done, folder = autograde(container, CURIOUS, first=first)
    assert done.returncode == 2
    assert cause.format(folder=folder) in done.stderr
    assert sorted(path.name for path in folder.iterdir()) == ["source", "submission"]


def test_doctor_says_which_commands_have_a_sandbox(container):
    done = container.in_container("doctor", env={"PATH": ""})
    assert done.returncode == 0
    assert "the sandbox is not available: this kernel has no Landlock" in done.stdout
    assert "`judge grade --gradescope` works, with: chroot, separate user" in done.stdout


@contextlib.contextmanager
def cgroup(limit_mb):
    """Below this process's own. Yields code that moves a process into it."""
    own = next(memory.limit_files(Path("/proc/self")), Path("/proc/none"))
    folder = own.with_name(f"judge-test-{os.getpid()}")
    try:
        try:
            folder.mkdir()
            (folder / own.name).write_text(str(limit_mb * 2**20))
        except OSError:
            pytest.skip("this system lets no memory cgroup be made")
        yield f"with open('{folder}/cgroup.procs', 'w') as members: members.write('0')"
    finally:
        while folder.exists() and (folder / "cgroup.procs").read_text():
            time.sleep(0.05)  # helpers end a moment after the judge
        if folder.exists():
            folder.rmdir()


# With the judge this big, the kernel runs out of memory before the solution reaches its limit.
BLOATED = "import judge.__main__; ballast = b'x' * 190 * 2**20; judge.__main__.main()"


@pytest.mark.parametrize("program", [("-m", "judge"), ("-c", BLOATED)], ids=["judge", "kernel"])
def test_a_limit_above_the_containers_still_gives_a_verdict(container, program):
    with cgroup(512) as join:
        done, folder = autograde(container, GREEDY, first=join, program=program)
    assert done.returncode == 0, done.stderr
    assert "Memory limit exceeded" in results_in(folder)["output"]
    needed_mb = int(results_in(folder)["output"].split("It needed more than ")[1].split()[0])
    assert 128 <= needed_mb <= 256


@pytest.mark.parametrize(
    ("membership", "mount", "limits"),
    [
        ("0::/", "/ {} rw - cgroup2 none rw", {"memory.max": 768}),
        (
            "0::/pod/box",
            "/ {} rw shared:4 - cgroup2 none rw",
            {"pod/memory.max": 768, "pod/box/memory.max": "max"},
        ),
        (
            "4:cpu,memory:/docker/1\n0::/",
            "/docker/1 {} ro - cgroup cgroup rw,cpu,memory",
            {"memory.limit_in_bytes": 768},
        ),
    ],
)
def test_the_limit_is_found_in_either_version_of_cgroups(tmp_path, membership, mount, limits):
    save(tmp_path, membership, "cgroup")
    save(tmp_path, f"30 20 0:26 {mount.format(tmp_path / 'fs')}", "mountinfo")
    for name, limit in limits.items():
        save(tmp_path / "fs", limit if limit == "max" else str(limit * 2**20), name)
    assert memory.container_mb(tmp_path) == 768


def test_the_jail_gets_current_copies_and_nothing_private(tmp_path):
    runtime, workspace, root = (tmp_path / name for name in ("runtime", "workspace", "root"))
    for name in ("lib/module", "lib/staff/spec.yaml", "lib/packages/judge", "beside"):
        save(runtime, name, name).chmod(0o600)
    (tmp_path / "link").symlink_to(runtime)
    (runtime / "lib/out").symlink_to(runtime / "beside")
    root.mkdir()
    chroot = jail.Jail(str(root), [str(runtime / "lib/staff")])
    for text in ("first", "the second"):
        source = save(workspace, text, "staged/solution")
        readable = [str(tmp_path / "link/lib"), str(source.parent), str(tmp_path / "absent")]
        chroot.admit(readable, [str(runtime / "lib/packages")], str(workspace))
    inside = Path(f"{root}{tmp_path}")
    files = [path for path in inside.rglob("*") if path.is_file() and not path.is_symlink()]
    assert sorted(path.read_text() for path in files) == ["lib/module", "the second"]
    assert (inside / "link").readlink() == runtime
    assert (runtime / "lib/module").stat().st_mode & 0o777 == 0o600
