"""Choosing the function to call, by the same rules in every language."""

import re
from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from judge.errors import UserError
from judge.languages.base import Function, Unbuildable
from judge.values.signature import Signature


def plain_name(name: str) -> str:
    """As names are compared: `ladder_length` is `ladderLength`."""
    return name.replace("_", "").lower()


def is_named_for(name: str, signature: Signature) -> bool:
    return plain_name(name) in map(plain_name, [signature.name, *signature.aliases])


def is_version_of(name: str, signature: Signature) -> bool:
    """As `solve2` and `solve_bfs` are of `solve`."""
    return plain_name(name).startswith(plain_name(signature.name)) or is_named_for(
        re.sub(r"_?v?\d+$", "", name), signature
    )


def is_callable_as(function: Function, signature: Signature) -> bool:
    """A variable's name must be the very one, or it must be seen to wrap a function:
    `ladder_length = main()` holds an answer."""
    named = function.name == signature.name or (
        bool(function.arities) and is_named_for(function.name, signature)
    )
    return len(signature.passed) in function.arities or (function.assigned and named)


def choose_entry(
    functions: list[Function], signature: Signature, wanted: str | None = None
) -> tuple[Function, list[str]] | Unbuildable:
    """The function that LeetCode would call, and how `--entry` names the other versions."""
    if signature.round_trip:
        return _choose_halves(functions, signature)
    if signature.methods:
        return _choose_class(functions, signature, wanted)
    fitting = [function for function in functions if is_callable_as(function, signature)]
    written = [function for function in functions if not function.assigned]
    if wanted:
        return _pick(fitting, wanted, signature), []
    versions = [function for function in fitting if is_version_of(function.name, signature)]
    misfit = next((f for f in written if is_named_for(f.name, signature)), None)
    if not versions and (misfit or not fitting):
        return _no_entry(signature, misfit)
    plain = [function for function in fitting if not function.assigned] or fitting
    choices = versions or [function for function in plain if not function.helper] or plain
    best = _likeliest(choices, signature)
    if len({function.label for function in best}) > 1 and not versions:
        names = ", ".join(_names(choices).values())
        summary = f"More than one function could be the solution: {names}."
        return Unbuildable(
            f"{summary} Keep one, or call it {signature.name}.",
            notes=[f"To choose without changing the file, use --entry: {names}."],
        )
    chosen = _last_named(best[-1].label, fitting)
    return chosen, [name for function, name in _names(choices).items() if function != chosen]


def equal_versions(functions: list[Function], signature: Signature) -> list[Function]:
    """Those that have an equal claim to be the solution, as `solve1` and `solve2` do."""
    if signature.round_trip:
        return []
    if signature.methods:
        functions, signature = classes_for(functions, signature), replace(signature, methods=[])
    fitting = [function for function in functions if is_callable_as(function, signature)]
    versions = [function for function in fitting if is_version_of(function.name, signature)]
    best = {function.label: function for function in _likeliest(versions, signature)}
    return list(best.values()) if len(best) > 1 else []


def _choose_halves(
    functions: list[Function], signature: Signature
) -> tuple[Function, list[str]] | Unbuildable:
    """Both take one argument, so only their names can tell which is which."""
    halves = []
    for half in signature.halves:
        versions = [function for function in functions if is_version_of(function.name, half)]
        choice = choose_entry(versions, replace(half, class_name=signature.class_name))
        if isinstance(choice, Unbuildable):
            return choice
        halves.append(choice[0])
    first = halves[0]
    return Function(first.name, first.owner, first.line, first.arities, members=tuple(halves)), []


def classes_for(functions: list[Function], signature: Signature) -> list[Function]:
    """An entry for each class that has every method. Its constructor is the harness's to check."""
    members: dict[str, dict[str, Function]] = {}
    arities = {plain_name(method.function): len(method.parameters) for method in signature.methods}
    for function in functions:
        if function.owner and arities.get(plain_name(function.name)) in function.arities:
            members.setdefault(function.owner, {})[plain_name(function.name)] = function
    constructor = range(len(signature.parameters), len(signature.parameters) + 1)
    return [
        Function(
            owner,
            "",
            min(f.line for f in own.values()),
            constructor,
            members=tuple(map(own.__getitem__, arities)),
        )
        for owner, own in members.items()
        if len(own) == len(arities)
    ]


def _choose_class(
    functions: list[Function], signature: Signature, wanted: str | None
) -> tuple[Function, list[str]] | Unbuildable:
    classes = classes_for(functions, signature)
    is_begun = any(is_named_for(function.owner, signature) for function in functions)
    if not classes or (is_begun and not any(is_version_of(c.name, signature) for c in classes)):
        methods = ", ".join(
            f"{method.function}({', '.join(p.code_name for p in method.parameters)})"
            for method in signature.methods
        )
        return Unbuildable(f"No entry point. Define class {signature.name}, with {methods}.")
    return choose_entry(classes, replace(signature, methods=[]), wanted)


def _likeliest(functions: list[Function], signature: Signature) -> list[Function]:
    preferences: list[Callable[[Function], bool]] = [
        lambda function: function.name == signature.name,
        lambda function: is_named_for(function.name, signature),
        lambda function: is_version_of(function.name, signature),
        lambda function: function.owner == (signature.class_name or "Solution"),
        lambda function: not function.helper,
    ]
    for prefers in preferences:
        functions = list(filter(prefers, functions)) or functions
    return functions


def _last_named(label: str, functions: list[Function]) -> Function:
    """A later definition replaces an earlier one, however unfinished it is."""
    return next(function for function in reversed(functions) if function.label == label)


def _names(functions: list[Function]) -> dict[Function, str]:
    labels = Counter(function.label for function in functions)
    return {f: f"{f.label}:{f.line}" if labels[f.label] > 1 else f.label for f in functions}


def _pick(fitting: list[Function], wanted: str, signature: Signature) -> Function:
    name, _, line = wanted.strip().replace("()", "").partition(":")
    placed = [function for function in fitting if line in ("", str(function.line))]
    matches = [function for function in placed if name == function.label] or [
        function for function in placed if name in (function.name, function.owner)
    ]
    best = _likeliest(matches, signature)
    if len({function.label for function in best}) != 1:
        raise UserError(
            f"--entry {wanted} names {'several functions' if matches else 'no function'} "
            "with the right number of parameters",
            f"The choices: {', '.join(_names(fitting).values()) or 'none'}.",
        )
    return _last_named(best[0].label, matches)


def _no_entry(signature: Signature, misfit: Function | None) -> Unbuildable:
    names = ", ".join(parameter.code_name for parameter in signature.passed)
    if misfit:
        return Unbuildable(
            f"{misfit.label} on line {misfit.line} must take "
            f"{len(signature.passed)} arguments: {names}."
        )
    return Unbuildable(f"No entry point. Define {signature.name}({names}).")
