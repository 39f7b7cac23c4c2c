"""Running pdb on a call. The solution stays confined: the judge carries text to it and back."""

import os
import re
import sys
from pathlib import Path
from typing import Any, Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import judge
from judge.debugging.target import Target
from judge.languages import toolchain
from judge.languages.base import STAGED_STEM, Function, Source, cell_name
from judge.model import Cause, Failure, Verdict
from judge.runner.verdict import Allowance, Ruling, rule, rule_on_reply
from judge.sandbox.child import Child
from judge.sandbox.facts import MB, Budget, Command, Ending, Facts

BOOT = """
import sys
sys.path.append(sys.argv[1])
from judge.python_harness.debugger import main
main(*sys.argv[2:])
"""
PAUSE_MS = 10_000  # of CPU time without a stop
HINT_MS = 1000
SHOWN_BYTES = 2**16  # in each exchange, so that endless prints cannot flood the terminal


class Console(Protocol):
    """The user's terminal."""

    interrupts: int  # how often Ctrl-C was pressed since the last prompt

    def show(self, text: str) -> None:
        """What the solution or pdb printed."""

    def say(self, text: str) -> None:
        """The judge's own words."""

    def ask(self) -> str | None:
        """A line, or None at the end of the input."""


class Event(Struct, array_like=True):
    """See `judge.python_harness.debugger`."""

    kind: str
    replies: list[tuple[str, str]] = []
    breakpoints: list[tuple[str, int, str | None]] = []


def step_through(target: Target, console: Console) -> Ruling | None:
    """How the call ended, or None if the user left before it did."""
    built, question = target.built, target.question
    calls = [msgspec.json.encode(args).decode() for args in [*target.earlier, target.args]]
    halves = built.entry.members if built.declared.round_trip else [built.entry]
    breakpoints: list[tuple[str, int, str | None]] = []
    for entry, program in zip(halves, built.programs, strict=True):
        setup = {
            "calls": calls,
            "function": _first_function(entry, built.source),
            "files": _files(built.source),
            "breakpoints": breakpoints,
        }
        ended = _converse(program.command, setup, target, console)
        if not isinstance(ended, Event):
            return ended
        breakpoints, (mark, text) = ended.breakpoints, ended.replies[-1]
        if entry is halves[-1] or mark == "!":
            break
        # Only the text travels to the second half of a round trip, which has a process of its own.
        if mark != "=" or not text.startswith(('"', "null")):
            shown = text.rpartition("\t")[2].strip('"')[:400]
            return Ruling(Verdict.WRONG_ANSWER, failure=Failure(Cause.NOT_TEXT, message=shown))
        texts = [text.partition("\t")[0] for _, text in ended.replies]
        calls = [f"[{text}]" for text in texts]
        console.say(f"{entry.name} returned {texts[-1]:.400}. {halves[-1].name} gets only that.")
    line = b"%b %b" % (question.token, f"{mark} {text}".encode(errors="replace"))
    return rule_on_reply(line, 0, question)


def _first_function(entry: Function, source: Source) -> str:
    """Where to stop first. Without a name, that is the first of the user's lines to run."""
    texts = [source.text, *source.companions.values()]
    return entry.name * any(re.search(rf"\bdef\s+{entry.name}\b", text) for text in texts)


def _files(source: Source) -> dict[str, tuple[str, str]]:
    """By the name of its copy in the sandbox: what the user calls each file, and its text."""

    def shown(name: str) -> str:
        beside = os.path.join(os.path.dirname(source.path), name)
        return f"{source.path} {name}" if source.cell else beside

    own = shown(cell_name(source.cell)) if source.cell else source.path
    others = {name: (shown(name), text) for name, text in source.companions.items()}
    return {f"{STAGED_STEM}.py": (own, source.text)} | others


def _under_debugger(command: Command) -> Command:
    """A new interpreter, since the fork server has not imported pdb, and a copy of the harness,
    since a child cannot read the judge's own folder."""
    package = Path(judge.__file__).parent
    needed = [*package.glob("python_harness/*.py"), package / "values/types.py"]
    harness = toolchain.stage({str(f.relative_to(package.parent)): f.read_bytes() for f in needed})
    python = os.path.realpath(sys.executable)
    return replace(
        command,
        argv=[python, "-SP", "-c", BOOT, str(harness), *command.argv],
        resident=False,
        readable=[*command.readable, python, str(harness)],
    )


def _converse(
    command: Command, setup: dict[str, Any], target: Target, console: Console
) -> Event | Ruling | None:
    memory_mb = target.built.problem.spec.limits.memory_mb
    budget = Budget(
        cpu_ms=3 * PAUSE_MS,  # the debugger answers at once, unless built-in code keeps it waiting
        idle_ms=3 * PAUSE_MS,
        memory_mb=2 * memory_mb,  # room to pause at the limit, and to look at what filled it
        reply_bytes=64 * MB,
        output_bytes=SHOWN_BYTES,
    )
    order: object = setup
    busy_ms, room_mb, is_pausing = 0.0, float(memory_mb), False
    with Child(_under_debugger(command), lambda: console.interrupts > 1) as child:
        while console.interrupts < 2:
            facts = child.exchange(msgspec.json.encode(order) + b"\n", 1, budget)
            console.show(facts.output)
            if facts.output_cut:
                console.say(f"… and {facts.output_cut:,} more bytes")
            if facts.ending is not Ending.REPLIED:
                return _ruling_on_death(facts, budget, target)
            order, event = None, _event(facts.replies[0])
            if event.kind == "done" and event.replies:
                return event
            if event.kind == "waiting" and (order := console.ask()) is not None:
                busy_ms, is_pausing = 0, False
                continue
            if event.kind != "running":
                return None
            if busy_ms < HINT_MS <= (busy_ms := busy_ms + facts.cpu_ms):
                console.say("Still running. Ctrl-C stops it where it is.")
            reasons = {
                "": console.interrupts > 0,
                f"Paused after {PAUSE_MS // 1000} s of CPU time.": busy_ms > PAUSE_MS,
                f"Paused: it has passed the limit of {memory_mb} MB.": facts.peak_mb > room_mb,
            }
            if not is_pausing and any(reasons.values()):
                console.say(next(reason for reason in reasons if reasons[reason]))
                order = is_pausing = True
                room_mb = room_mb if facts.peak_mb <= room_mb else budget.memory_mb
    return None


def _event(line: bytes) -> Event:
    """The solution can write on the debugger's channel too."""
    try:
        return msgspec.json.decode(line, type=Event)
    except ValueError, RecursionError:
        return Event("done", [("", "")])


def _ruling_on_death(facts: Facts, budget: Budget, target: Target) -> Ruling | None:
    allowance = Allowance(
        cpu_ms=budget.cpu_ms,
        call_ms=budget.cpu_ms,
        memory_mb=budget.memory_mb,
        hoard_mb=budget.memory_mb,
    )
    ruling = rule(replace(facts, replies=[]), target.question, allowance)
    return None if facts.ending is Ending.CANCELLED else ruling
