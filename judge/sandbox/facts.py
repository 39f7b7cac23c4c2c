"""What the sandbox is asked to run, and what it reports."""

from enum import Enum, auto

from msgspec import Struct

MB = 2**20
OPEN_FILES = 64
RANDOM_DEVICES = ["/dev/random", "/dev/urandom"]  # without both, Java takes seconds to make a UUID


class Command(Struct, frozen=True, kw_only=True):
    """A program that reads requests on descriptor 3 and writes replies on descriptor 4."""

    argv: list[str]
    readable: list[str]  # files and trees, beside the system's shared libraries
    resident: bool = False  # give `argv` to `judge.python_harness`; start no new program
    environment: dict[str, str] = {}
    processes: bool = False  # only for compilers
    address_space_mb: int | None = None
    writable_mb: int | None = None  # instead, for runtimes that reserve far more than they use
    stack_mb: int = 8
    scratch_mb: int = 16


class Budget(Struct, frozen=True, kw_only=True):
    """What one exchange may use before the child is stopped."""

    cpu_ms: float
    reply_cpu_ms: float = float("inf")  # between one reply and the next
    idle_ms: float
    memory_mb: float
    reply_bytes: int = MB
    output_bytes: int = 4096


class Ending(Enum):
    REPLIED = auto()
    EXITED = auto()
    OUT_OF_CPU = auto()
    OUT_OF_MEMORY = auto()
    IDLE = auto()
    TOO_MANY_THREADS = auto()
    SCRATCH_FULL = auto()
    REPLY_TOO_LONG = auto()
    STARVED = auto()  # ready to run, but the machine gave it no time
    CANCELLED = auto()


class Facts(Struct, frozen=True, kw_only=True):
    ending: Ending
    replies: list[bytes]
    cpu_ms: float
    peak_mb: float  # since the child began
    output: str
    output_cut: int
    status: int | None = None  # after EXITED; a signal's number is negative
