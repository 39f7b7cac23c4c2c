"""Sharing a container's memory between the judge and its children.

Once `share` is entered, no child may hold more than `room_mb`, whatever its own limit says. The
judge can then stop it and say so, before the kernel kills one of them for want of memory.
"""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path

from judge.sandbox.facts import MB

VARIABLE = "JUDGE_ROOM_MB"  # so that worker processes know it too
JUDGE_MB = 256  # kept for the judge, its worker and their helpers
LEAST_LIMIT_MB = 64  # as for a spec
COMPILER_MB = 400  # enough to compile any ordinary solution
AMPLE_MB = 4096  # enough for several compilers at once


def container_mb(process: Path = Path("/proc/self")) -> int:
    """The lowest limit of this process's cgroup and those above it, or else all of the memory."""
    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    with contextlib.suppress(OSError):
        for file in limit_files(process):
            with contextlib.suppress(OSError, ValueError):  # "max" is no limit
                limits.append(int(file.read_text()))
    return min(limits) // MB


def limit_files(process: Path) -> Iterator[Path]:
    """A container may mount only its own part of the hierarchy, or the whole of it."""
    lines = (line.split(":", 2) for line in (process / "cgroup").read_text().splitlines())
    groups = {name: Path(path) for _, names, path in lines for name in names.split(",")}
    for line in (process / "mountinfo").read_text().splitlines():
        _, _, _, part, place, *_, kind, _, options = line.split(" ")
        if kind == "cgroup2":
            group, name = groups.get("", Path(part)), "memory.max"
        elif kind == "cgroup" and "memory" in options.split(","):
            group, name = groups.get("memory", Path(part)), "memory.limit_in_bytes"
        else:
            continue
        own = group.relative_to(part) if group.is_relative_to(part) else Path()
        yield from (place / level / name for level in (own, *own.parents))


@contextlib.contextmanager
def share() -> Iterator[None]:
    total_mb = container_mb()
    os.environ[VARIABLE] = str(max(total_mb - JUDGE_MB, total_mb // 2))
    try:
        yield
    finally:
        del os.environ[VARIABLE]


def room_mb() -> float:
    """The most that a child may hold."""
    return float(os.environ.get(VARIABLE, math.inf))


def is_tight() -> bool:
    """Whether work must be done one piece at a time, with no idle process kept for later."""
    return room_mb() < AMPLE_MB


def limit_mb(wanted_mb: int, overhead_mb: float) -> int:
    """A problem's limit, lowered to what fits beside a runtime that itself takes `overhead_mb`."""
    return int(min(wanted_mb, max(room_mb() - overhead_mb, LEAST_LIMIT_MB)))


def sacrifice_first(pid: int) -> None:
    """Should memory run out even so, the kernel kills the largest of this process and its forks."""
    if is_tight():
        with contextlib.suppress(OSError):
            Path(f"/proc/{pid}/oom_score_adj").write_text("1000")
