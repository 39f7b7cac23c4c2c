"""pdb around a solution's call. It runs in the sandbox, and is never given the terminal.

The judge writes one line of JSON at a time, and the debugger answers each within a moment:

    judge      the call's arguments, first; then a line that the user typed, or null for nothing
               new, or true for Ctrl-C
    debugger   ["running"], ["waiting"] for a line, ["quit"], or ["done", replies, breakpoints]

What pdb and the solution print goes to the judge as any solution's output does.
"""

import contextlib
import io
import json
import linecache
import os
import pdb
import queue
import signal
import sys
import threading
from types import FrameType, TracebackType
from typing import Any

from judge.python_harness import main as harness
from judge.python_harness import prelude, recursion
from judge.python_harness.driver import MODULE, Answer, Reply, encode
from judge.python_harness.nodes import SUPPLIED, Malformed, NotANode, plain
from judge.values.types import NODES, Type

ANSWER_SECONDS = 0.05
SHOWN_NODES = 50
OUTER_FRAMES, INNER_FRAMES = 5, 20  # that `where` shows of a deep stack


class Channel(io.TextIOBase):
    """pdb's input. A thread listens to the judge, so that it is heard while the solution runs."""

    def __init__(self) -> None:
        self._requests = open(harness.REQUESTS, "rb")  # noqa: SIM115
        self._typed: queue.SimpleQueue[str] = queue.SimpleQueue()
        self.events: queue.SimpleQueue[list[Any]] = queue.SimpleQueue()
        self.is_waiting = False
        self.setup = json.loads(self._requests.readline())

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.is_waiting = True
        self.events.put(["waiting"])
        line = self._typed.get()
        self.is_waiting = False
        return f"{line}\n"

    def finish(self, *event: object) -> None:
        self.events.put(list(event))
        threading.Event().wait()  # for the judge, which ends the process

    def listen(self, printed: Any) -> None:
        with open(harness.REPLIES, "w") as replies:
            while True:
                event = ["running"]
                with contextlib.suppress(queue.Empty):
                    event = self.events.get(timeout=ANSWER_SECONDS)
                with contextlib.suppress(ValueError):  # the solution may have closed it
                    printed.flush()
                replies.write(json.dumps(event) + "\n")
                replies.flush()
                if (order := json.loads(self._requests.readline())) is True:
                    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
                elif order is not None:
                    self._typed.put(order)


class Debugger(pdb.Pdb):
    """It shows only the user's own code, under the names and with the text that they know."""

    def __init__(self, channel: Channel, files: dict[str, tuple[str, str]]) -> None:
        super().__init__(stdin=channel, stdout=sys.stdout, nosigint=True, readrc=False)  # type: ignore[arg-type]
        self.use_rawinput = False
        self._channel, self._names = channel, {path: name for path, (name, _) in files.items()}
        self._awaited = ""  # the function in which to stop first
        self._is_stopped = self._has_stopped = False
        for path, (name, text) in files.items():
            lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")]
            # An entry without a time is never checked against the disk.
            linecache.cache[path] = linecache.cache[name] = (len(text), None, lines, path)

    def step_through(self, answer: Answer, args: list[Any], function: str) -> Reply:
        self._awaited = function
        sys.breakpointhook = pdb.set_trace = lambda *_, **__: self._pause(sys._getframe(1))
        signal.signal(signal.SIGINT, self._interrupt)
        reply: Reply | None = self.runcall(answer, args)
        assert reply
        return reply

    def post_mortem(self, error: BaseException) -> None:
        if self.get_stack(None, error.__traceback__)[0]:
            self.message(f"{type(error).__name__}: {error}".removesuffix(": "))
            self.message("The call ended here. Its variables can still be looked at.")
            self.reset()
            self.interaction(None, error.__traceback__)

    def breakpoints(self) -> list[tuple[str, int, str | None]]:
        files = self.get_all_breaks()
        found = (one for f in files for line in files[f] for one in self.get_breaks(f, line))
        return [
            (one.file, one.line, one.cond) for one in found if one.enabled and not one.temporary
        ]

    def show_values_of_nodes(self) -> None:
        """Only while it is stopped, since a solution may rely on what `repr` gives."""

        def written(node: Any) -> str:
            return (self._is_stopped and _with_values(node)) or object.__repr__(node)

        scope = vars(sys.modules[MODULE])
        for kind in (one for n in (*NODES, "Node") for one in (SUPPLIED[n], scope.get(n))):
            if isinstance(kind, type) and "__repr__" not in vars(kind):
                setattr(kind, "__repr__", written)  # noqa: B010

    def _pause(self, frame: FrameType | None) -> None:
        if not self._is_stopped:  # or the code runs for a command such as `p solve(3)`
            self._awaited = ""
            self.set_trace(frame)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if self._is_stopped and not self._channel.is_waiting:  # a command takes too long
            raise KeyboardInterrupt
        self._pause(frame)

    def _is_own(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename in self._names

    # What follows overrides pdb's own methods.

    def canonic(self, filename: str) -> str:
        return self._names.get(filename, filename)

    def lookupmodule(self, filename: str) -> str | None:
        for path, name in self._names.items():
            if f"/{name}".endswith((f"/{filename}", f"/{filename}.py")):
                return path
        return None

    def stop_here(self, frame: FrameType) -> bool:
        is_reached = self._awaited in ("", frame.f_code.co_name)
        return self._is_own(frame) and is_reached and super().stop_here(frame)

    def user_call(self, frame: FrameType, argument_list: None) -> None:
        if self._has_stopped:  # the first stop is on a line, and not on the `def`
            super().user_call(frame, argument_list)

    def interaction(
        self, frame: FrameType | None, tb_or_exc: TracebackType | BaseException | None
    ) -> None:
        self._awaited, self._is_stopped, self._has_stopped = "", True, True
        try:
            super().interaction(frame, tb_or_exc)
        finally:
            self._is_stopped = False

    def get_stack(
        self, f: FrameType | None, t: TracebackType | None
    ) -> tuple[list[tuple[FrameType, int]], int]:
        stack, at = super().get_stack(f, t)
        own = [entry for entry in stack if self._is_own(entry[0])]
        return own, sum(self._is_own(frame) for frame, _ in stack[: at + 1]) - 1

    def print_stack_trace(self, count: int | None = None) -> None:
        if count is not None:  # as at each stop, or after `where 3`
            super().print_stack_trace(count)
            return
        hidden = range(OUTER_FRAMES, len(self.stack) - INNER_FRAMES)
        for at, entry in enumerate(self.stack):
            if at not in hidden or at == self.curindex:
                self.print_stack_entry(entry)
            elif at == hidden.start:
                self.message(f"  ... {len(hidden):,} more calls ...")

    def do_quit(self, arg: str) -> None:
        """q(uit)\nLeave the debugger."""
        self._channel.finish("quit")  # pdb would raise an exception, which a solution may catch

    def do_run(self, arg: str) -> None:
        """restart\nQuit, and run `judge debug` again."""
        self.error("To start again, quit and run `judge debug` again.")

    def do_interact(self, arg: str) -> None:
        """interact\nNot offered: any line of Python can be typed at the prompt."""
        self.error("Type Python at this prompt. Begin with ! where it looks like a command.")

    do_q = do_exit = do_quit
    do_restart = do_run


def _with_values(node: Any) -> str:
    """A list or a tree as LeetCode writes it, or a graph's node with its neighbours."""
    name = type(node).__name__
    with contextlib.suppress(NotANode, AttributeError, TypeError):
        if hasattr(node, "neighbors"):
            return f"{name}({node.val!r}, neighbors={[other.val for other in node.neighbors]})"
        try:
            values = plain(Type("TreeNode" if hasattr(node, "left") else "ListNode"), node)
        except Malformed as fault:
            return f"{name}({node.val!r}, ... {fault})"
        return f"{name}({str(values[:SHOWN_NODES])[:-1]}{', ...' * (len(values) > SHOWN_NODES)}])"
    return ""


def main(path: str, entry: str) -> None:
    """The arguments are those of the harness that judges."""
    channel, folder = Channel(), os.path.dirname(path)
    setup = channel.setup
    harness.settle_in(folder)
    sys.modules["pdb"] = pdb
    sys.breakpointhook = pdb.set_trace = lambda *_, **__: None  # until the call that is debugged
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=channel.listen, args=[sys.stdout], daemon=True).start()
    debugger = Debugger(channel, {os.path.join(folder, f): v for f, v in setup["files"].items()})
    for file, line, condition in setup["breakpoints"]:
        debugger.set_break(file, line, cond=condition)
    replies: list[Reply] = []
    try:
        answer = harness.load(path, **json.loads(entry))
        debugger.show_values_of_nodes()
        *earlier, last = (f"{call}\n".encode() for call in setup["calls"])
        for call in earlier:
            replies.append(answer(_arguments(call)))
        replies.append(debugger.step_through(answer, _arguments(last), setup["function"]))
    except BaseException as error:
        debugger.post_mortem(error)
        replies.append(("!", encode(harness.raised(error, folder))))
    channel.finish("done", replies, debugger.breakpoints())


def _arguments(call: bytes) -> Any:
    prelude.seed_for(call)
    recursion.deepen_for(call)
    return json.loads(call)
