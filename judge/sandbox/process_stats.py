"""What the kernel says of a running child. Each reading raises OSError once the child is gone."""

import contextlib
import math
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

lazy import psutil

HAS_PROC = os.path.exists("/proc/self/task")


class ProcessStats(Protocol):
    def cpu_ms(self) -> float:
        """User and system time of all threads."""

    def peak_mb_and_threads(self) -> tuple[float, int]: ...

    def asleep(self) -> bool:
        """Whether it is idle by its own choice, and not waiting for a core or the disk."""

    def deleted_bytes(self, scratch: str) -> float:
        """The size of the files that it holds open or mapped, though no folder lists them."""

    def close(self) -> None: ...


def stats_for(pid: int, *, family: bool = False) -> ProcessStats:
    """With `family`, the processes that it starts count too."""
    if family:
        return FamilyStats(pid)
    return LinuxStats(pid) if HAS_PROC else PortableStats(pid)


class LinuxStats:
    def __init__(self, pid: int) -> None:
        self._clock = (~pid << 3) | 2  # what clock_getcpuclockid(3) returns
        self._tasks = Path(f"/proc/{pid}/task")
        self._status = os.open(f"/proc/{pid}/status", os.O_RDONLY)

    def cpu_ms(self) -> float:
        return time.clock_gettime(self._clock) * 1000

    def peak_mb_and_threads(self) -> tuple[float, int]:
        status = os.pread(self._status, 8192, 0)
        if b"\nVmRSS:" not in status:
            status = (self._live_task() / "status").read_bytes()
        held_kb = _field(status, b"\nVmRSS:") + _field(status, b"\nVmSwap:")
        # gVisor keeps no peak (VmHWM), so there only what is held at a tick counts.
        return max(_field(status, b"\nVmHWM:"), held_kb) / 1024, _field(status, b"\nThreads:")

    def _live_task(self) -> Path:
        """Once the first thread has ended, only the others show the process's memory and files."""
        for task in self._tasks.iterdir():
            with contextlib.suppress(OSError):
                if b"\nVmRSS:" in (task / "status").read_bytes():
                    return task
        raise ProcessLookupError

    def asleep(self) -> bool:
        stats = ((task / "stat").read_bytes() for task in self._tasks.iterdir())
        return not any(stat.rpartition(b") ")[2][:1] in b"RD" for stat in stats)

    def deleted_bytes(self, scratch: str) -> float:
        task = self._live_task()
        sizes: dict[int, float] = {}
        for descriptor in (task / "fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                if not (file := descriptor.stat()).st_nlink:
                    sizes[file.st_ino] = file.st_size
        own = os.fsencode(os.path.basename(scratch) + os.sep)
        for line in (task / "maps").read_bytes().splitlines():
            if line.endswith(b" (deleted)") and own in line:
                # Of a file that is closed as well, only root could learn the size.
                sizes.setdefault(int(line.split()[4]), math.inf)
        return sum(sizes.values())

    def close(self) -> None:
        os.close(self._status)


def _field(status: bytes, name: bytes) -> int:
    start = status.find(name)
    return int(status[start : start + 40].split()[1]) if start >= 0 else 0


class PortableStats:
    """For macOS, which has no /proc."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._peak_mb = self._cpu_when_asked = 0.0

    def _read(self) -> tuple[float, float, int]:
        try:
            process = psutil.Process(self._pid)
            times, memory = process.cpu_times(), process.memory_info()
            return (times.user + times.system) * 1000, memory.rss / 2**20, process.num_threads()
        except psutil.Error as error:
            raise ProcessLookupError(self._pid) from error

    def cpu_ms(self) -> float:
        return self._read()[0]

    def peak_mb_and_threads(self) -> tuple[float, int]:
        _, memory_mb, threads = self._read()
        self._peak_mb = max(self._peak_mb, memory_mb)
        return self._peak_mb, threads

    def asleep(self) -> bool:
        before, self._cpu_when_asked = self._cpu_when_asked, self.cpu_ms()
        return self._cpu_when_asked - before < 1

    def deleted_bytes(self, scratch: str) -> float:
        return 0

    def close(self) -> None:
        """It holds nothing."""


class FamilyStats:
    """For a compiler, whose driver only waits while the stages that it starts do the work."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._members = {pid: stats_for(pid)}
        self._cpu_ms: dict[int, float] = {}

    def _read[T](self, reading: Callable[[ProcessStats], T]) -> dict[int, T]:
        readings = {}
        for pid, stats in self._members.items():
            with contextlib.suppress(OSError):
                readings[pid] = reading(stats)
        return readings

    def cpu_ms(self) -> float:
        for pid in _every_pid():
            with contextlib.suppress(OSError):
                if pid not in self._members and os.getpgid(pid) == self._pid:
                    self._members[pid] = stats_for(pid)
        self._cpu_ms |= self._read(lambda stats: stats.cpu_ms())
        return sum(self._cpu_ms.values())

    def peak_mb_and_threads(self) -> tuple[float, int]:
        readings = self._read(lambda stats: stats.peak_mb_and_threads()).values()
        return sum(peak for peak, _ in readings), sum(threads for _, threads in readings)

    def asleep(self) -> bool:
        return all(self._read(lambda stats: stats.asleep()).values())

    def deleted_bytes(self, scratch: str) -> float:
        return 0

    def close(self) -> None:
        self._read(lambda stats: stats.close())


def _every_pid() -> list[int]:
    if HAS_PROC:
        return [int(name) for name in os.listdir("/proc") if name.isdigit()]
    return psutil.pids()
