"""The commands that a learner is told to type."""

import os
import shlex
from pathlib import Path


def command(*words: str) -> str:
    return shlex.join(["judge", *words])


def short_path(path: str) -> str:
    """Relative, if it is inside the working folder."""
    return os.path.relpath(path) if Path(path).is_relative_to(Path.cwd()) else path


def watch_command(path: str, problem: str) -> str:
    return command("run", short_path(path), "--problem", problem, "--watch")
