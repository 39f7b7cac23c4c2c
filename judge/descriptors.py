"""Closing the files that a fork has inherited."""

import contextlib
import os
import sys
from collections.abc import Container

OPEN_NOW = "/proc/self/fd" if sys.platform == "linux" else "/dev/fd"


def close_all_but(kept: Container[int]) -> None:
    """`os.closerange` tries each number in turn on conda's Pythons and macOS, which takes 10 ms."""
    for descriptor in map(int, os.listdir(OPEN_NOW)):
        if descriptor not in kept:
            with contextlib.suppress(OSError):  # the listing's own is closed already
                os.close(descriptor)
