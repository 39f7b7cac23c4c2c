"""A copy of the judge in a folder of its own, to be run as root or as an ordinary user."""

import contextlib
import json
import os
import shutil
import site
import subprocess
import sys
import tempfile
from pathlib import Path

import landlockpy
import pytest
from support import ROOT, lacking, need, save

from judge import cache

NOBODY = 65534
# Makes Landlock as absent as on an old kernel, for this process and all that it starts.
WITHOUT_LINUX = """
import errno, seccompy, judge.sandbox.process_stats, judge.__main__
rules = seccompy.Filter(default=seccompy.Action.ALLOW)
rules.errno("landlock_create_ruleset", errno.ENOSYS)
rules.load()
judge.sandbox.process_stats.HAS_PROC = False
judge.__main__.main()
"""
# As in a container, or on Ubuntu 24.04, where the disks cannot be made read-only.
WITHOUT_NAMESPACES = """
import errno, seccompy, judge.__main__
rules = seccompy.Filter(default=seccompy.Action.ALLOW)
rules.errno("unshare", errno.EPERM)
rules.load()
judge.__main__.main()
"""
# Docker's default, on a kernel without Landlock. The code in `first` may change `rules`.
CONTAINER = """
import ctypes, errno, seccompy
for capability in set(range(41)) - {0, 1, 3, 4, 5, 6, 7, 8, 10, 13, 18, 27, 29, 31}:
    ctypes.CDLL(None).prctl(24, capability, 0, 0, 0)  # PR_CAPBSET_DROP
rules = seccompy.Filter(default=seccompy.Action.ALLOW)
rules.errno("landlock_create_ruleset", errno.ENOSYS)
rules.errno("unshare", errno.EPERM)
rules.errno("mount", errno.EPERM)
%s
rules.load()
import os, sys
os.umask(0o077)
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
"""
SPEC = """
    extends: word-ladder
    name: patient
    limits: {floor_ms: %d, memory_mb: 200}
"""


class Installation:
    def __init__(self, folder, user, kinds):
        self.folder, self._user = folder, user
        for part in ("judge", "problems/ladders", "problems/word-ladder"):
            shutil.copytree(ROOT / part, folder / "installed" / part)
        for kind in kinds:  # saves building each harness again
            if (kept := cache.folder() / kind).exists():
                shutil.copytree(kept, folder / "cache" / cache.folder().name / kind)
        self.work, self.temporary = folder / "work", folder / "tmp"
        self.temporary.mkdir()
        save(self.work, SPEC % 60_000, "patient.yaml")
        save(self.work, SPEC % 300, "brisk.yaml")
        self._environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.pathsep.join([str(folder / "installed"), *site.getsitepackages()]),
            "HOME": str(folder),
            "JUDGE_EDIT_SECONDS": "0",
            "TMPDIR": str(self.temporary),
            "XDG_CACHE_HOME": str(folder / "cache"),
        }
        self._python, self._identity = [sys.executable], {}
        if user == "ordinary" and os.geteuid() == 0:
            self._become_ordinary()

    def _become_ordinary(self):
        identity = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        for python in (sys.executable, os.path.realpath(sys.executable)):
            with contextlib.suppress(OSError, subprocess.CalledProcessError):
                tried = [python, "-c", "import msgspec.json"]
                subprocess.run(tried, env=self._environment, check=True, cwd="/", **identity)
                self._python, self._identity = [python], identity
                return
        # Only root can reach this Python, so keep root's files and give up all else.
        self._python = [need("unshare"), f"--map-user={NOBODY}", sys.executable]

    def as_on_older_kernel(self, abi):
        """An environment in which Landlock is told to use no more than this version."""
        copy = self.folder / f"abi-{abi}" / "landlockpy"
        shutil.copytree(Path(landlockpy.__file__).parent, copy, dirs_exist_ok=True)
        with open(copy / "_syscall.py", "a") as calls:
            calls.write(f"\nabi_version = lambda: {abi}\n")
        return {"PYTHONPATH": os.pathsep.join([str(copy.parent), self._environment["PYTHONPATH"]])}

    def hand_over(self):
        for path in [self.folder, *self.folder.rglob("*")] if self._identity else ():
            os.lchown(path, NOBODY, NOBODY)

    def spawn(self, argv, env=None, **options):
        self.hand_over()
        environment = self._environment | (env or {})
        return subprocess.Popen(argv, cwd=self.work, env=environment, **self._identity, **options)

    def start(self, *args, confined=True, namespaces=True, first="", **options):
        """Without confinement, the code in `first` runs before the judge."""
        program = ["-m", "judge"] if namespaces else ["-c", WITHOUT_NAMESPACES]
        program = program if confined else ["-c", first + WITHOUT_LINUX]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return self.spawn([*self._python, *program, *map(str, args)], **pipes, **options)

    def call(self, *args, **options):
        with self.start(*args, **options) as process:
            printed = process.communicate(timeout=600)
        return subprocess.CompletedProcess(args, process.returncode, *printed)

    def in_container(self, *args, first="", program=("-m", "judge"), **options):
        argv = [*self._python, "-c", CONTAINER % first, *program, *map(str, args)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with self.spawn(argv, **pipes, **options) as process:
            printed = process.communicate(timeout=600)
        return subprocess.CompletedProcess(args, process.returncode, *printed)

    def judge(self, text, suffix="py", *more, spec="patient.yaml", **options):
        """The result for one solution on one case, whose answer is 5."""
        path = save(self.work, text, f"solution.{suffix}")
        chosen = ["--problem", spec, "--case", "classic"]
        done = self.call("run", path, *chosen, "--json", "-", *more, **options)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)["submissions"][0]


@contextlib.contextmanager
def installed(user, kinds=("built", "calibration", "tools", "npm")):
    if sys.platform != "linux":
        lacking("the sandbox needs Linux")
    if user == "root" and os.geteuid():
        pytest.skip("the tests are not run as root")
    with tempfile.TemporaryDirectory(prefix="judge-contained-") as folder:
        yield Installation(Path(folder).resolve(), user, kinds)


@pytest.fixture(scope="session", params=["root", "ordinary"])
def machine(request):
    with installed(request.param) as installation:
        yield installation


@pytest.fixture(scope="session")
def container():
    """For Python alone."""
    with installed("root", kinds=["calibration"]) as installation:
        yield installation


@pytest.fixture(scope="session")
def old_machine():
    """For runs without confinement, which must never be root's."""
    with installed("ordinary") as installation:
        yield installation
