"""The helper process that forks every child, and clears up when the judge ends, however it ends.

It has none of the judge's environment and is never told a case or an answer, so a fork of it knows
nothing. For each child the judge sends four descriptors: control, requests, replies and output.
"""

import contextlib
import gc
import json
import os
import resource
import selectors
import signal
import socket
import sys
import threading
from typing import Any, NoReturn

from judge.descriptors import close_all_but
from judge.python_harness import main as harness
from judge.sandbox import READ_ONLY_MOUNTS
from judge.sandbox.scratch import remove_tree

REQUESTS, REPLIES, CONTROL = 3, 4, 5
THREAD_STACK_BYTES = 8 * 2**20  # or each would reserve as much as the fork server's stack
# A shell's soft limits must not reach a solution. Those that a request names are set afresh.
LIFTED = (resource.RLIMIT_AS, resource.RLIMIT_DATA, resource.RLIMIT_CPU, resource.RLIMIT_NPROC)

try:
    # In this order: a jail needs only `confine`, which stays imported if `landlock` fails.
    import judge.sandbox.confine as confine
    from judge.sandbox import landlock, mounts
except (ImportError, OSError) as error:
    PROTECTIONS = []
    OBSTACLE = str(error.args[-1]) if sys.platform == "linux" else "it needs Linux"
else:
    PROTECTIONS, OBSTACLE = landlock.PROTECTIONS, ""


def serve(workspace: str, unused_packages: str) -> NoReturn:
    """Covering the folder `unused_packages` spares each child some 200 Landlock rules."""
    gc.freeze()
    gc.enable()
    os.environ.pop("LD_LIBRARY_PATH", None)  # it was for this Python, whose loader has read it
    judge = socket.socket(fileno=0)
    children: dict[int, socket.socket] = {}
    cleanup, protections, covered = contextlib.ExitStack(), list(PROTECTIONS), ""
    try:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        for kind in LIFTED:
            with contextlib.suppress(ValueError):  # macOS refuses some
                resource.setrlimit(kind, (resource.getrlimit(kind)[1],) * 2)
        os.chdir(os.path.dirname(workspace))
        if protections:
            allowed = cleanup.enter_context(mounts.read_only_but(workspace))
            protections += [READ_ONLY_MOUNTS] * allowed
            if allowed and unused_packages and mounts.cover(unused_packages):
                covered = unused_packages
        _tell(judge.fileno(), protections=protections, obstacle=OBSTACLE)
        harness.prepare_interpreter()
        _attend(judge, children, covered)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for pid in children:
            _kill(pid)
            with contextlib.suppress(ChildProcessError):
                os.waitpid(pid, 0)
        cleanup.close()
        remove_tree(os.path.basename(workspace))
        os._exit(0)


def _attend(judge: socket.socket, children: dict[int, socket.socket], covered: str) -> None:
    """Fork, kill and reap until the judge ends.

    `children` holds each pid's control socket. The folder `covered`, if any, looks empty to them.
    """
    exits, on_exit = os.pipe()
    os.set_blocking(on_exit, False)
    signal.set_wakeup_fd(on_exit)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    selector = selectors.PollSelector()
    selector.register(judge, selectors.EVENT_READ)
    selector.register(exits, selectors.EVENT_READ)
    while True:
        key = selector.select()[0][0]
        if key.fileobj is judge:
            message, descriptors, _, _ = socket.recv_fds(judge, 1, 4)
            if not message:
                return
            judge.send(b"!")  # the receipt that `ForkServer.fork` waits for
            pid = os.fork()
            if not pid:
                _become_child(descriptors, covered)
            children[pid] = socket.socket(fileno=descriptors[0])
            selector.register(children[pid], selectors.EVENT_READ, pid)
            for descriptor in descriptors[1:]:
                os.close(descriptor)
        elif key.fd == exits:
            os.read(exits, 4096)
            while children and (ended := os.wait4(-1, os.WNOHANG))[0]:
                with children.pop(ended[0]) as control:
                    with contextlib.suppress(KeyError):
                        selector.unregister(control)
                    _report_exit(control, *ended)
        else:  # the judge closed this child's control socket
            selector.unregister(key.fileobj)
            _kill(key.data)


def _report_exit(
    control: socket.socket, pid: int, status: int, usage: resource.struct_rusage
) -> None:
    with contextlib.suppress(OSError):
        os.killpg(pid, signal.SIGKILL)  # any stages that a compiler left running
    status, cpu_ms = os.waitstatus_to_exitcode(status), (usage.ru_utime + usage.ru_stime) * 1000
    with contextlib.suppress(OSError):
        _tell(control.fileno(), status=status, cpu_ms=cpu_ms, peak_kb=usage.ru_maxrss)


def _kill(pid: int) -> None:
    for send in (os.kill, os.killpg):
        with contextlib.suppress(OSError):
            send(pid, signal.SIGKILL)


def _tell(descriptor: int, **message: object) -> None:
    os.write(descriptor, json.dumps(message).encode() + b"\n")


def _become_child(descriptors: list[int], covered: str) -> NoReturn:
    control, requests, replies, output = descriptors
    try:
        signal.set_wakeup_fd(-1)
        for handled in (signal.SIGCHLD, signal.SIGTERM):
            signal.signal(handled, signal.SIG_DFL)
        os.setsid()
        # The fork server's own descriptors lie below these four, so none is overwritten unread.
        nothing = os.open(os.devnull, os.O_RDONLY)
        for new, old in enumerate((nothing, output, output, requests, replies, control)):
            os.dup2(old, new)
        control = CONTROL
        os.set_inheritable(CONTROL, False)
        close_all_but(range(CONTROL + 1))
        with open(REQUESTS, "rb", closefd=False) as file:
            setup = json.loads(file.readline())
        missing_stack = _set_limits(setup["rlimits"])
        _confine(setup, covered)
        _tell(CONTROL, pid=os.getpid())
        if not setup["resident"]:
            _execute(setup["argv"], missing_stack)
        os.close(CONTROL)
    except BaseException as error:
        with contextlib.suppress(OSError):
            _tell(control, error=f"{type(error).__name__}: {error}")
        os._exit(1)
    try:
        _run_python(setup["argv"], missing_stack)
    finally:
        os._exit(1)


def _confine(setup: dict[str, Any], covered: str) -> None:
    os.chdir(setup["scratch"])
    if setup["jail"]:
        confine.enter_jail(*setup["jail"])
    elif PROTECTIONS:
        hidden = _still_to_hide(setup["hidden"], setup["readable"], covered)
        landlock.restrict(setup["readable"], hidden, setup["scratch"])
    if setup["jail"] or PROTECTIONS:
        confine.give_up_privileges(processes=setup["processes"])
    os.environ.update(HOME=os.getcwd(), TMPDIR=os.getcwd(), **setup["environment"])


def _still_to_hide(hidden: list[str], readable: list[str], covered: str) -> list[str]:
    """A covered folder needs no rule, unless a runtime lies in it, as a Node.js from pip does."""
    if covered and any(path.startswith(covered + os.sep) for path in readable):
        mounts.uncover(covered)
        return hidden
    return [folder for folder in hidden if folder != covered]


def _set_limits(rlimits: dict[str, int]) -> int:
    """Returns the size of the stack if it must be got in another way, and otherwise 0.

    macOS lets no program that was linked with a stack size, as Python is, change that limit. It
    refuses limits on memory too, but the judge watches memory in any case.
    """
    missing_stack = 0
    for name, wanted in rlimits.items():
        kind = getattr(resource, f"RLIMIT_{name}")
        ceiling = resource.getrlimit(kind)[1]
        limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        try:
            resource.setrlimit(kind, (limit, limit))
        except ValueError:
            if PROTECTIONS:
                raise
            if name == "STACK":
                missing_stack = limit
    return missing_stack


def _execute(argv: list[str], missing_stack: int) -> NoReturn:
    if missing_stack:
        argv = ["/bin/sh", "-c", f'ulimit -s {missing_stack // 1024} && exec "$@"', "sh", *argv]
    os.execv(argv[0], argv)


def _run_python(argv: list[str], missing_stack: int) -> None:
    def run() -> None:
        threading.stack_size(THREAD_STACK_BYTES)
        harness.main(*argv)

    if missing_stack:
        threading.stack_size(missing_stack)
        (thread := threading.Thread(target=run)).start()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPROF])  # samples are of that thread
        thread.join()
    else:
        run()
