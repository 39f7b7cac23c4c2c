"""Compilers that stay running between builds, since they take longer to start than to compile.

Such a compiler is confined as any other is, and must never run the code that it is given. It reads
a line of JSON for each build, `[[NAME, TEXT], ...]`. It replies with the files that it made,
`[[NAME, BASE64], ...]`, or with its errors as one string.
"""

import contextlib
import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePath

import msgspec
from msgspec.structs import replace

from judge.languages import toolchain
from judge.languages.base import Unbuildable
from judge.languages.toolchain import Files
from judge.sandbox import jail, launch, memory
from judge.sandbox.child import Child
from judge.sandbox.facts import MB, Command, Ending, Facts
from judge.sandbox.scratch import MAX_FILES

KEPT_MB = 400  # one that has grown past this is not kept
NAME_BYTES = 255  # the most that a file system allows
# By fork server too: a compiler dies with it, and a fork of the judge must not share ours.
_idle: defaultdict[tuple[object, ...], list[Child]] = defaultdict(list)


def compile_with(command: Command, sources: Mapping[str, str]) -> Files | Unbuildable:
    """A compiler is used again only after a clean build, so no file can leave it broken."""
    idle = _idle[launch.fork_server(), *command.argv]
    try:
        compiler = idle.pop()
    except IndexError:
        compiler = Child(command)
    with contextlib.ExitStack() as closing:
        closing.enter_context(compiler)
        request = json.dumps(list(sources.items())).encode() + b"\n"  # ASCII: Node splits at U+2028
        facts = compiler.exchange(request, 1, replace(toolchain.BUDGET, reply_bytes=64 * MB))
        made = _outcome(facts, command)
        is_clean = not (isinstance(made, Unbuildable) or facts.output)
        has_room = facts.peak_mb < KEPT_MB and not (memory.is_tight() or jail.current())
        if is_clean and has_room:
            closing.pop_all()
            idle.append(compiler)
    return made


def _outcome(facts: Facts, command: Command) -> Files | Unbuildable:
    if facts.ending is not Ending.REPLIED:
        return toolchain.failure(facts, command)
    reply = msgspec.json.decode(facts.replies[0], type=list[tuple[str, bytes]] | str)
    if isinstance(reply, str):
        return toolchain.failure(replace(facts, ending=Ending.EXITED, output=reply), command)
    if len(reply) > MAX_FILES or not all(_is_plain(name) for name, _ in reply):
        return Unbuildable("The compiler made too many files, or one whose name cannot be used.")
    return dict(reply)


def _is_plain(name: str) -> bool:
    path = PurePath(name)
    return len(name.encode()) <= NAME_BYTES and not path.is_absolute() and ".." not in path.parts
