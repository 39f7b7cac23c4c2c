"""The `judge` command, also `python -m judge`."""

import atexit
import gc
import os
import signal
import sys

lazy from judge import streams
lazy from judge.cli import cli
lazy from judge.sandbox.launch import start_early


def main() -> None:
    if sys.platform == "win32":
        print(
            "judge: native Windows cannot confine or limit a solution. "
            "Install WSL (`wsl --install`) and run the judge there.",
            file=sys.stderr,
        )
        sys.exit(2)

    # While the judge starts or ends, Ctrl-C has nothing to save, and would only show a traceback.
    usual = signal.getsignal(signal.SIGINT)
    quiet = usual if usual is signal.SIG_IGN else lambda *_: os._exit(130)
    signal.signal(signal.SIGINT, quiet)

    streams.make_forgiving()
    gc.set_threshold(100_000)  # importing makes much that lasts, and little garbage
    atexit.register(gc.freeze)  # nor is any worth collecting on the way out
    # A thread that tends a solution needs Python for moments, and should not wait 5 ms for each.
    sys.setswitchinterval(0.0005)
    if sys.argv[1:2] in (["run"], ["debug"]):
        start_early()

    try:
        cli(prog_name="judge", obj=lambda: signal.signal(signal.SIGINT, usual))
    finally:
        signal.signal(signal.SIGINT, quiet)


if __name__ == "__main__":
    # `python -m` puts the working folder first, where a candidate's `random.py` may lie.
    if not sys.flags.safe_path:
        del sys.path[0]
    main()
