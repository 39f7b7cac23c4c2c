"""From a spec, and those that it extends, to a checked `Problem`."""

from pathlib import Path
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge import cache
from judge.files import read_limited
from judge.problem import code, stock
from judge.problem.case_specs import RESERVED_KEYS, CaseSpecReader, read_recipe
from judge.problem.cases import case_for
from judge.problem.dependencies import files_used_by
from judge.problem.document import Document, suggest
from judge.problem.layers import Find, last_to_set, merge, read_layers
from judge.problem.model import PUBLIC_SEED, Case, CaseSpec, Problem, Recipe
from judge.problem.places import MAX_FILE_BYTES, is_bundled
from judge.problem.spec import OWN_GROUP, Group, Spec
from judge.values.bounds_faults import BadBounds, check_signature
from judge.values.codec import python_type
from judge.values.domain import is_bounded, unbounded
from judge.values.signature import Signature

CONVENTION_GROUP = "edge"
MAX_NOTES = 10


def resolve(path: Path, find: Find) -> Problem:
    sources: dict[str, str] = {}

    def read(file: Path) -> bytes:
        data = read_limited(file, MAX_FILE_BYTES)
        sources[str(file.absolute())] = cache.digest(data)
        return data

    layers = read_layers(path, read, find)
    spec = merge(layers, read)
    signature = _signature(layers, spec)
    bounded = is_bounded(signature)
    if bounded:
        spec = _with_stock_groups(layers, spec)
    sound = [reference.file for reference in spec.references]
    used = files_used_by([Path(file) for file in (*sound, spec.rules) if file])
    if not all(map(is_bundled, used)):
        code.forget()
    code_digest = cache.digest([read(file) for file in used], spec.settings, signature)
    reader = CaseSpecReader(spec, signature, read)
    case_specs = _case_specs(layers, reader, _conventions(layers, spec, signature))
    case_specs = [_settled(case_spec, spec) for case_spec in case_specs]
    if bounded:
        case_specs += _stock_cases(layers, signature, case_specs)
    groups = _groups(layers, spec, case_specs)
    rank = {name: position for position, name in enumerate(groups)}
    case_specs = sorted(
        (case_spec for case_spec in case_specs if case_spec.group in rank),
        key=lambda p: rank[p.group],
    )
    if all(groups[case_spec.group].open for case_spec in case_specs):
        lacking = " and ".join(f"`{key}`" for key in unbounded(signature))
        hint = "Add some under `cases:`" + f", or give {lacking} bounds" * bool(lacking)
        raise layers[-1].error(("cases",), "no case counts", f"{hint}.")
    if not any(
        groups[case_spec.group].weight
        for case_spec in case_specs
        if not groups[case_spec.group].open
    ):
        raise last_to_set(layers, "groups").error(("groups",), "every group's weight is 0")
    if bounded and not spec.growth and "scale" in groups:
        spec = replace(spec, growth=stock.stock_growth(signature))
    problem = Problem(
        spec=replace(spec, groups=groups, title=spec.title or spec.name),
        signature=signature,
        case_specs=case_specs,
        growth=_growth(layers, spec),
        path=str(path.resolve()),
        sources=sources,
        code=code_digest,
        suite=cache.digest(
            code_digest, spec.compare, spec.limits, groups, list(map(_identity, case_specs))
        )[:16],
        notes=_first_few(reader.notes),
    )
    _try_recipes(problem)
    return problem


def _signature(layers: list[Document], spec: Spec) -> Signature:
    if not spec.signature or not spec.references:
        raise layers[0].error(
            (),
            f"the spec has no `{'references' if spec.signature else 'signature'}`",
            "To add cases to a bundled problem, write `extends:` and its name.",
        )
    if fault := spec.signature.fault():
        raise last_to_set(layers, "signature").error(("signature", fault[0]), fault[1])
    keys = [parameter.key for parameter in spec.signature.inputs]
    for index, key in enumerate(keys):
        if key in RESERVED_KEYS or key in keys[:index]:
            raise last_to_set(layers, "signature").error(
                ("signature", "parameters", index),
                f"`{key}` already means something else in a case",
                "Choose another `key`. The parameter's `name` in code can stay.",
            )
    try:
        check_signature(spec.signature)
    except BadBounds as bad:
        owner = last_to_set(layers, "signature")
        raise owner.error(("signature", *bad.route), bad.cause, bad.hint) from None
    return spec.signature


def _with_stock_groups(layers: list[Document], spec: Spec) -> Spec:
    """What a spec says of one, such as its weight, leaves the rest of it as it was."""
    groups = dict(spec.groups)
    for name, usual in stock.GROUPS.items():
        said = {*layer.root.get("groups", {}).get(name, ()) for layer in layers}
        unsaid = {key: value for key, value in usual.items() if key not in said}
        groups[name] = replace(groups.get(name, Group()), **unsaid)
    return replace(spec, groups=groups)


def _stock_cases(
    layers: list[Document], signature: Signature, own: list[CaseSpec]
) -> list[CaseSpec]:
    """A spec's own case takes the place of one with its name."""
    taken = {case_spec.name for case_spec in own}
    place = last_to_set(layers, "signature").place(("signature",))
    return [case for case in stock.stock_cases(signature, place) if case.name not in taken]


def _conventions(layers: list[Document], spec: Spec, signature: Signature) -> dict[str, Any]:
    open_groups = [name for name, group in spec.groups.items() if group.open]
    entries = [*layer.root.get("cases", ()) for layer in layers]
    names = [str(entry.get("name")) for entry in entries if entry.get("group") in open_groups]
    conventions = {}
    for layer in layers:
        for name, answer in layer.root.get("conventions", {}).items():
            route = ("conventions", name)
            if name not in names:
                raise layer.error(route, f"`{name}` is no open case", suggest(name, names))
            conventions[name] = layer.typed(answer, python_type(signature.answer), route)
    return conventions


def _case_specs(
    layers: list[Document], reader: CaseSpecReader, conventions: dict[str, Any]
) -> list[CaseSpec]:
    case_specs: list[CaseSpec] = []
    for layer in layers:
        own: dict[str, CaseSpec] = {}
        for index, entry in enumerate(layer.root.get("cases", ())):
            case_spec = reader.case_spec(
                layer, index, conventions.get(str(entry.get("name")), UNSET)
            )
            if earlier := own.get(case_spec.name):
                raise layer.error(
                    ("cases", index),
                    f"the name `{case_spec.name}` is taken by the case at {earlier.place}",
                    "Give each case its own name.",
                )
            own[case_spec.name] = case_spec
        taken = own.keys() | {case_spec.name for case_spec in case_specs}
        case_specs = [
            _renamed(case_spec, taken) if case_spec.name in own else case_spec
            for case_spec in case_specs
        ]
        case_specs += own.values()
    return case_specs


def _renamed(inherited: CaseSpec, taken: set[str]) -> CaseSpec:
    """A spec's own names win, so that `--case` finds its cases. The other stays in the suite."""
    name = inherited.name
    while name in taken:
        name = f"{inherited.group}/{name}"
    taken.add(name)
    return replace(inherited, name=name)


def _settled(case_spec: CaseSpec, spec: Spec) -> CaseSpec:
    """An open case whose question a convention answers is an edge case like any other."""
    if case_spec.question or not spec.groups.get(case_spec.group, Group()).open:
        return case_spec
    edge = spec.groups.get(CONVENTION_GROUP)
    return replace(case_spec, group=CONVENTION_GROUP if edge and not edge.skip else OWN_GROUP)


def _groups(layers: list[Document], spec: Spec, case_specs: list[CaseSpec]) -> dict[str, Group]:
    """In running order: cheap groups first, so that a mistake is found before the big cases."""
    filled = list(dict.fromkeys(case_spec.group for case_spec in case_specs))
    for layer in layers[1:]:
        for name in layer.root.get("groups", ()):
            if name not in [*filled, *layers[0].root.get("groups", ()), OWN_GROUP]:
                cause = f"no case is in the group `{name}`"
                raise layer.error(("groups", name), cause, suggest(name, filled))
    groups = spec.groups | {name: Group() for name in filled if name not in spec.groups}
    drawn = stock.GROUPS if spec.signature and is_bounded(spec.signature) else {}
    order = sorted(groups, key=lambda name: (groups[name].open, groups[name].big, name in drawn))
    return {name: groups[name] for name in order if not groups[name].skip}


def _growth(layers: list[Document], spec: Spec) -> Recipe | None:
    if not spec.growth:
        return None
    owner = last_to_set(layers, "growth")
    if spec.growth.stop < 4 * spec.growth.start:
        raise owner.error(("growth", "stop"), "`stop` must be at least four times `start`")
    request = spec.growth.generate | {"size": spec.growth.start}
    return read_recipe(spec, owner, request, ("growth", "generate"))


def _identity(case_spec: CaseSpec) -> object:
    return (
        case_spec.name,
        case_spec.group,
        (case_spec.content.calls, case_spec.content.expected, case_spec.content.effort)
        if isinstance(case_spec.content, Case)
        else case_spec.content,
    )


def _first_few(notes: list[str]) -> list[str]:
    rest = len(notes) - MAX_NOTES
    return notes if rest <= 1 else [*notes[:MAX_NOTES], f"{rest:,} more cases were tidied."]


def _try_recipes(problem: Problem) -> None:
    """An impossible request is the spec's mistake, whatever is then judged."""
    for case_spec in problem.case_specs:
        if isinstance(case_spec.content, Recipe) and not is_bundled(Path(case_spec.place)):
            case_for(problem, case_spec, PUBLIC_SEED)
