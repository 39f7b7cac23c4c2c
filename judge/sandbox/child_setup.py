"""What a new child is told: its limits, how to confine itself, and what to run."""

import functools
import os
import site
from pathlib import Path

import msgspec

from judge import cache
from judge.sandbox import jail, launch, libraries
from judge.sandbox.facts import MB, OPEN_FILES, RANDOM_DEVICES, Command

STAGE_SECONDS = 60
SYSTEM_FILES = [libraries.LOADER_CACHE, *RANDOM_DEVICES, *libraries.SYSTEM_FOLDERS]
_real_path = functools.lru_cache(maxsize=1024)(os.path.realpath)


def new_scratch() -> str:
    return chroot.new_scratch() if (chroot := jail.current()) else launch.new_folder()


def setup_line(command: Command, scratch: str) -> bytes:
    """For `fork_server`. Where there is a jail, what the command may read is copied into it now."""
    # A fork keeps the search path that its loader read at the start, and needs no variable.
    own_libraries = libraries.loaded_by_python() if command.resident else []
    search_path = {} if command.resident else libraries.environment_for(command.readable)
    readable = [*own_libraries, *command.readable]
    if chroot := jail.current():
        program = [] if command.resident else command.argv[:1]
        workspace = launch.fork_server().workspace
        chroot.admit([*SYSTEM_FILES, *program, *readable], _private_folders(), workspace)
        search_path = {libraries.SEARCH_PATH: jail.search_path(readable)} if program else {}
    setup = {
        "argv": command.argv,
        "resident": command.resident,
        "environment": search_path | command.environment,
        "processes": command.processes,
        "jail": chroot and (chroot.root, jail.USER),
        "readable": _landlock_paths((*SYSTEM_FILES, *readable)),
        "hidden": _private_folders(),
        "scratch": scratch,
        "rlimits": _rlimits(command),
    }
    return msgspec.json.encode(setup) + b"\n"


@functools.lru_cache(maxsize=16)  # one build starts many children
def _landlock_paths(readable: tuple[str, ...]) -> list[str]:
    """Without links or repeats, since each rule costs every child time."""
    system = set(map(_real_path, libraries.SYSTEM_FOLDERS))
    real = dict.fromkeys(map(_real_path, readable))
    return [path for path in real if os.path.dirname(path) not in system]


def _rlimits(command: Command) -> dict[str, int]:
    rlimits = {
        "CORE": 1,  # unlike 0, this also keeps a dump from the system's crash reporter
        "NOFILE": OPEN_FILES,
        "FSIZE": command.scratch_mb * MB,
        "STACK": command.stack_mb * MB,
    }
    if command.address_space_mb:
        rlimits["AS"] = command.address_space_mb * MB
    if command.writable_mb:
        rlimits["DATA"] = command.writable_mb * MB
    if command.processes:  # these could outlive a fork server that is killed
        rlimits["CPU"] = STAGE_SECONDS
    return rlimits


@functools.cache
def _private_folders() -> list[str]:
    """Never readable, even where they lie inside a runtime's own tree."""
    folders = [str(Path(__file__).parents[2]), str(cache.folder()), *site.getsitepackages()]
    shared = filter(os.path.isdir, [launch.SHARED_PACKAGES])
    return [*map(os.path.realpath, folders), *shared]
