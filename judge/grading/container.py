"""Confining solutions in an autograder's container: small, run as root, maybe without Landlock."""

import contextlib
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

lazy import psutil
lazy import seccompy

from judge import cache
from judge.errors import JudgeError, UserError
from judge.phrasing import some_of
from judge.problem.model import Problem
from judge.problem.places import bundled_folder, is_bundled
from judge.runner import probe
from judge.sandbox import jail, launch, memory

LEAST_MB = 320
# By their numbers in the kernel. Docker grants root all of these unless told otherwise.
CAPABILITIES = {
    "CHOWN": 0, "DAC_OVERRIDE": 1, "FOWNER": 3, "KILL": 5,
    "SETGID": 6, "SETUID": 7, "SYS_CHROOT": 18, "MKNOD": 27,
}  # fmt: skip
# The first two hold the seed, and the last the results of earlier uploads.
GRADESCOPES_OWN = [
    Path("/autograder", name) for name in ("source", "run_autograder", "submission_metadata.json")
]
SPARE_FOLDER = "/var/tmp"
USUAL_CONTAINER = "Run the judge as root, in a container with Docker's default rights."


@contextlib.contextmanager
def confinement(
    submission: Path, results: Path, out: Path, problems: Sequence[Problem]
) -> Iterator[None]:
    """Enter before anything is read, written or started. Raises unless solutions are confined."""
    specs = [Path(file) for problem in problems for file in (problem.path, *problem.sources)]
    with fitted_and_confined([submission, *specs], [results, out]):
        yield


@contextlib.contextmanager
def fitted_and_confined(secrets: list[Path], outputs: list[Path]) -> Iterator[None]:
    """Solutions are held to the container's memory and, if Landlock is missing, put in a jail."""
    if (total_mb := memory.container_mb()) < LEAST_MB:
        cause = f"this container has {total_mb:,} MB of memory, and grading needs {LEAST_MB} MB"
        raise UserError(cause, "Give it more, in the assignment's settings.")
    with memory.share(), contextlib.ExitStack() as held:
        protections, obstacle = launch.abilities()
        if not protections:
            held.enter_context(_proven_jail(obstacle, secrets, outputs))
        yield


@contextlib.contextmanager
def _proven_jail(obstacle: str, secrets: list[Path], outputs: list[Path]) -> Iterator[None]:
    secrets = [path.resolve() for path in (*GRADESCOPES_OWN, *secrets, *outputs)]
    private = [str(path) for path in secrets if not is_bundled(path)]

    def refusal(cause: str, hint: str = USUAL_CONTAINER) -> UserError:
        warning = "Avoid --trust: solutions could then read the seed and write their own results."
        return UserError(
            f"the sandbox is not available: {obstacle}, and {cause}", f"{hint}\n{warning}"
        )

    with contextlib.ExitStack() as held:
        try:
            _check_rights()
            held.enter_context(jail.opened(os.path.join(_workspace(), "jail"), private))
            _prove(secrets, outputs)
        except UserError as error:
            raise refusal(error.cause, error.hint) from None
        except (JudgeError, OSError) as error:
            raise refusal(
                f"a solution cannot be run in a chroot as another user ({error})"
            ) from None
        yield


def _check_rights() -> None:
    if sys.platform != "linux" or os.geteuid():
        raise UserError("only root on Linux can run solutions as another user", USUAL_CONTAINER)
    told = re.search(r"^CapEff:\s*(\w+)", Path("/proc/self/status").read_text(), re.M)
    granted = int(told[1], 16) if told else 0
    if lacking := [f"CAP_{name}" for name, bit in CAPABILITIES.items() if not granted >> bit & 1]:
        raise UserError(f"root lacks {', '.join(lacking)} here", USUAL_CONTAINER)
    if not seccompy.supported():
        raise UserError("nothing else can confine a solution", "Use a kernel with seccomp.")


def _workspace() -> str:
    """A folder that only root can enter, and that is removed however the judge ends."""
    if _can_hold_jail(usual := tempfile.gettempdir()):
        return launch.new_folder()
    if os.path.isdir(SPARE_FOLDER) and _can_hold_jail(SPARE_FOLDER):
        return launch.ForkServer(SPARE_FOLDER).workspace  # it forks nothing, and only clears up
    cause = f"{usual} is held in memory, or mounted with nodev or noexec"
    raise UserError(cause, "Set TMPDIR to a folder on an ordinary disk.")


def _can_hold_jail(folder: str) -> bool:
    """In tmpfs, the jail's copies would take the memory that solutions are promised."""
    real = Path(folder).resolve()
    mounts = {mount.mountpoint: mount.fstype for mount in psutil.disk_partitions(all=True)}
    kind = next((mounts[str(up)] for up in (real, *real.parents) if str(up) in mounts), "")
    is_restricted = os.statvfs(folder).f_flag & (os.ST_NODEV | os.ST_NOEXEC)
    return not is_restricted and not (kind == "tmpfs" and memory.is_tight())


def _prove(secrets: list[Path], outputs: list[Path]) -> None:
    """An output that does not exist yet is tried through the folder in which it will be made."""
    folders = [_nearest_folder(path.resolve()) for path in (*outputs, cache.folder())]
    secrets = [*secrets, *folders, bundled_folder()]
    secrets += [*out.resolve().glob("grades/*/staff/pile.json") for out in outputs]
    secrets += [Path(f"/proc/{os.getpid()}", name) for name in ("cmdline", "environ", "mem", "fd")]
    folders += map(Path, ("/", "/tmp", "/var/tmp", "/dev/shm", tempfile.gettempdir()))
    if breaches := probe.breaches(secrets, folders):
        raise UserError(f"a probe in a solution's place could {some_of(breaches)}", USUAL_CONTAINER)


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if folder.is_dir())
