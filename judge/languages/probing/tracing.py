"""Making a solution report its recursive calls, and what goes into and out of its queues."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.probing.rewriting import Rewrite, Rewriter
from judge.syntax.constructs import Call, Constructs, Loop, Routine, holds
from judge.syntax.tree import Span

PUTS = r"(?i)(heap)?(append|push|add|offer|enqueue|emplace|put)_?(left|back|front|last|first)?"
PUTS_MANY = r"extend(left)?|addAll"
# The end of a loop's heading, as in `for word in level:` but not `for _ in range(len(level)):`.
ITERATED = r"(?:\b(?:in|of|range)\s|:)\s*+(?:\w+\.)*(\w+)[\s):]*+$"
# A lambda that is passed to itself, as in `[&](auto&& self, int node)`.
OWN_PARAMETER = r"\(\s*(?:this\s+)?(?:const\s+)?auto[\s&]+(\w+)"


class Traced(Struct):
    text: str = ""
    has_queue: bool = False
    recursive: set[int] = set()  # the sites of functions that call themselves
    branching: set[int] = set()  # of those that do so in a loop, or in several places
    bulk: set[int] = set()  # of puts that may add any number of items
    fanning: set[int] = set()  # of puts in a loop of their own, as over the neighbours of an item
    removing: set[int] = set()  # of takes that never give one item twice, as `front()` may
    beside: set[int] = set()  # of takes from another container, which may hold an item's distance


def traced(language: str, text: str, entries: list[str]) -> Traced | None:
    """None if it has neither recursion nor a queue."""
    code, found = Rewriter(language, text), Traced()
    recursion = _recursion(code.constructs)
    takes = [_trace(code, loop, queues, found) for loop, queues in _searches(code.constructs)]
    if not (recursion or any(takes)):
        return None
    sites = _wrap_routines(code, recursion, entries)
    for routine, calls in recursion:
        found.recursive.add(sites[routine.span])
        if len(calls) > 1 or _is_repeated(code.constructs, routine, calls[0]):
            found.branching.add(sites[routine.span])
    rewrite = code.rewrite()
    return replace(found, text=rewrite.text, has_queue=any(takes)) if rewrite else None


def memoised(language: str, text: str, entries: list[str]) -> Rewrite | None:
    """Each recursive function remembers its results, until an entry is called anew."""
    code = Rewriter(language, text)
    _wrap_routines(code, _recursion(code.constructs), entries)
    return code.rewrite(remember=True)


def _own_names(constructs: Constructs, routine: Routine) -> set[str]:
    own = re.match(OWN_PARAMETER, constructs.text_of(routine.declared))
    return {routine.name, own[1]} if own else {routine.name}


def _recursion(constructs: Constructs) -> list[tuple[Routine, list[Call]]]:
    """Each function that can reach itself, with the calls of it that it can reach."""
    made = [
        [call for call in constructs.calls if holds(r.body, call.span)] for r in constructs.routines
    ]
    found = []
    for start, routine in enumerate(constructs.routines):
        reached = [start]
        for at in reached:
            called = {call.name for call in made[at]}
            reached += [
                n
                for n, r in enumerate(constructs.routines)
                if r.name in called and n not in reached
            ]
        names = _own_names(constructs, routine)
        calls = {call.span: call for at in reached for call in made[at] if call.name in names}
        if calls:
            found.append((routine, list(calls.values())))
    return found


def _is_repeated(constructs: Constructs, routine: Routine, call: Call) -> bool:
    around = [each.span for each in constructs.loops]
    around += [
        each.span for each in constructs.calls if each.name in ("forEach", "map", "some", "every")
    ]
    return any(holds(span, call.span) and not holds(span, routine.span) for span in around)


def _wrap_routines(
    code: Rewriter, recursion: list[tuple[Routine, list[Call]]], entries: list[str]
) -> dict[Span, int]:
    """Returns the site of each, by its span."""
    constructs, probes = code.constructs, code.probes
    varying = {routine.span: _varying(constructs, routine, calls) for routine, calls in recursion}
    sites = {}
    for routine in constructs.routines:
        if routine.span in varying or routine.name in entries:
            is_void = re.fullmatch(probes.is_void, routine.result)
            template = probes.definition or (is_void and probes.void_body) or probes.body
            span = routine.span if probes.definition else routine.body
            sites[routine.span] = span[0]
            code.wrap(
                template,
                span,
                static="static"
                * ("static" in constructs.names_in((routine.span[0], routine.body[0]))),
                result=routine.result,
                name=routine.name,
                declared=constructs.text_of(routine.declared),
                parameters=", ".join(routine.parameters),
                varying=", ".join(varying.get(routine.span, [])),
            )
    return sites


def _varying(constructs: Constructs, routine: Routine, calls: list[Call]) -> list[str]:
    """Counted from the end, since a call may leave out the first parameter, such as `self`."""
    passed = [[constructs.text_of(each) for each in reversed(call.arguments)] for call in calls]
    varying = [
        name
        for at, name in enumerate(reversed(routine.parameters))
        if any(arguments[at : at + 1] != [name] for arguments in passed)
        if name not in ("self", "cls", *_own_names(constructs, routine))
    ]
    return varying[::-1]


def _container(call: Call) -> Span | None:
    """Of `queue.add(item)`, `heappush(queue, item)` or `heapq.heappush(queue, item)`."""
    if not re.fullmatch(f"{PUTS}|{PUTS_MANY}", call.name) or not call.arguments:
        return None
    is_passed = len(call.arguments) > 1 and (not call.receiver or call.name in ("heappush", "Push"))
    return call.arguments[0] if is_passed else call.receiver


def _name_of(constructs: Constructs, container: Span | None) -> str:
    """Empty for one of many, such as `graph[node]`."""
    return "".join(re.findall(r"\w+$", constructs.text_of(container))) if container else ""


def _searches(constructs: Constructs) -> Iterator[tuple[Loop, set[str]]]:
    """The outermost loops that run on a container which they also fill, each with the names of
    that container, and of those that take its place, as the next level of a search does."""
    end = 0
    for loop in sorted(constructs.loops, key=lambda loop: loop.span):
        if loop.span[0] < end:
            continue
        heading = constructs.names_in((loop.span[0], loop.body[0]))
        names = set(heading) - set(loop.items)
        for each in constructs.operations:
            if each.operator == "=" and holds(loop.span, each.span):
                assigned = constructs.text_of(each.left).strip("[]()").split(",")
                if {name.strip() for name in assigned} & set(heading):
                    names.update(
                        re.findall(
                            r"(?:^|,)[\s\[]*(\w+)(?=[\s\]]*(?:,|$))", constructs.text_of(each.right)
                        )
                    )
        filled = {
            _name_of(constructs, _container(c))
            for c in constructs.calls
            if holds(loop.body, c.span)
        }
        if names & filled:
            end = loop.span[1]
            yield loop, names


def _trace(code: Rewriter, search: Loop, queues: set[str], found: Traced) -> list[Span]:
    """Returns the places at which it takes an item."""
    constructs, probes, filled = code.constructs, code.probes, set()
    puts: list[Span] = []
    takes: list[Span] = []

    def take(span: Span) -> None:
        code.wrap(probes.take, span)
        takes.append(span)
        if queues.isdisjoint(constructs.names_in(span)):
            found.beside.add(span[0])

    code.wrap(probes.search, search.span)
    for call in (call for call in constructs.calls if holds(search.body, call.span)):
        if container := _container(call):
            filled.add(name := _name_of(constructs, container))
            if name in queues:
                code.wrap(probes.put, container)
                puts.append(container)
            if re.fullmatch(PUTS_MANY, call.name) or "..." in constructs.text_of(call.span):
                found.bulk.add(container[0])
        elif re.search(rf"(?:{probes.takes})$", constructs.text_of(call.span)):
            take(call.span)
            if re.search("pop|poll|shift|dequeue|remove", call.name, re.I):
                found.removing.add(call.span[0])
    for loop in constructs.loops:
        over = re.search(ITERATED, constructs.code[loop.span[0] : loop.body[0]])
        if loop.items and holds(search.span, loop.span) and over and over[1] in queues:
            code.wrap(probes.each, loop.body, items=", ".join(loop.items))
            found.removing.add(loop.body[0])
            takes.append(loop.body)
    stored = {each.left for each in constructs.operations if each.operator in ("=", "+=", "-=")}
    for each in constructs.operations:
        is_read = each.operator == "[" and each.span not in stored and holds(search.body, each.span)
        if is_read and _name_of(constructs, each.left) in filled:
            take(each.span)
    for loop in constructs.loops:
        if holds(search.body, loop.span) and not any(holds(loop.span, each) for each in takes):
            found.fanning.update(put[0] for put in puts if holds(loop.body, put))
    return takes
