"""Standard streams that may be closed, as by `>&-` or `| head -1`, without ending the run."""

import io
import os
import sys
lazy from typing import Any


class _Output(io.FileIO):
    """Once the reader has gone, the rest is dropped. The reports and exit status still count."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


def make_forgiving() -> None:
    # A file that the judge opens later must not take the place of a closed stream.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.stdin = sys.stdin or open(0, closefd=False)  # noqa: SIM115
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(
            io.BufferedWriter(_Output(number, "w", closefd=False)),
            encoding=getattr(stream, "encoding", None),
            errors="backslashreplace",  # not every terminal can show every character
            line_buffering=True,
        )
        for number, stream in ((1, sys.stdout), (2, sys.stderr))
    )
